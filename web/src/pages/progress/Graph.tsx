import { t } from "../../text";

interface GraphProps {
  title: string;
  /** One value for each game, oldest first. */
  line: number[];
  /** If the line is a mean: each game's own value, where it has one. */
  dots?: (number | null)[];
  format: (value: number) => string;
}

const [WIDTH, HEIGHT] = [300, 70];

export function Graph({ title, line, dots = [], format }: GraphProps) {
  if (line.length === 0) return null;
  const values = [...line, ...dots.flatMap((dot) => dot ?? [])];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [format(line[0] ?? 0), format(line.at(-1) ?? 0)];
  const point = (value: number, at: number) => {
    const height = most > least ? (value - least) / (most - least) : 0.5;
    return `${((WIDTH * at) / (line.length - 1)).toFixed(1)} ${(HEIGHT * (1 - height)).toFixed(1)}`;
  };
  const marks = dots.map((dot, at) => (dot === null ? "" : `M${point(dot, at)}h.01`)).join("");
  return (
    <figure class="trend">
      <figcaption class="wrap spread">
        <h3>{title}</h3> <b>{last}</b>
      </figcaption>
      {line.length > 1 && (
        <div
          class="trend-plot sunk"
          role="img"
          aria-label={t("progress-graph", { first, last, games: line.length })}
        >
          <span class="trend-scale soft">
            <span>{format(most)}</span> <span>{format(least)}</span>
          </span>
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
            {marks && <path class="trend-dots" d={marks} />}
            <path d={`M${line.map(point).join("L")}`} />
          </svg>
        </div>
      )}
    </figure>
  );
}
