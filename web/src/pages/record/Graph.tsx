import { t } from "../../text";

interface GraphProps {
  title: string;
  /** Oldest first. */
  values: number[];
  /** If given, the values are dots, and the line is their mean over this many. */
  meanOf?: number;
  format: (value: number) => string;
}

const [WIDTH, HEIGHT] = [300, 70];

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One figure, game by game. */
export function Graph({ title, values, meanOf = 1, format }: GraphProps) {
  if (values.length === 0) return null;
  const line = values.map((_, at) => mean(values.slice(Math.max(0, at + 1 - meanOf), at + 1)));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [format(line[0] ?? 0), format(line.at(-1) ?? 0)];
  const point = (value: number, at: number) => {
    const height = most > least ? (value - least) / (most - least) : 0.5;
    return `${((WIDTH * at) / (values.length - 1)).toFixed(1)} ${(HEIGHT * (1 - height)).toFixed(1)}`;
  };
  return (
    <figure class="trend">
      <figcaption class="wrap spread">
        <h3>{title}</h3> <b>{last}</b>
      </figcaption>
      {values.length > 1 && (
        <div
          class="trend-plot sunk"
          role="img"
          aria-label={t("record-graph", { first, last, games: values.length })}
        >
          <span class="trend-scale soft">
            <span>{format(most)}</span> <span>{format(least)}</span>
          </span>
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
            {meanOf > 1 && (
              <path
                class="trend-dots"
                d={values.map((value, at) => `M${point(value, at)}h.01`).join("")}
              />
            )}
            <path d={`M${line.map(point).join("L")}`} />
          </svg>
        </div>
      )}
    </figure>
  );
}
