import { percent, t } from "../../../text";
import type { CowbellReview } from "../../../wire";

const [WIDTH, HEIGHT, LEFT, LANE] = [300, 110, 34, 22];
const COLOURS = ["#d4482f", "#3a84dc", "#35944f", "#a567d6"];
/** Lines differ by dash as well as by colour. */
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];

interface ChanceGraphProps {
  review: CowbellReview;
  players: string[];
  step: number;
}

/** Graphs each player's chance of winning, above a lane for each that shows who had the bell. */
export function ChanceGraph({
  review: { chances, bell, decisions },
  players,
  step,
}: ChanceGraphProps) {
  const x = (at: number) => LEFT + (at * (WIDTH - LEFT - 4)) / Math.max(1, chances.length - 1);
  const y = (chance = 0) => 6 + (1 - chance) * (HEIGHT - 12);
  const lane = (seat: number) => HEIGHT + 35 + seat * LANE;
  const bottom = lane(players.length - 1) + 6;
  const holder = bell[step];
  return (
    <figure class="graph">
      <svg viewBox={`0 0 ${WIDTH} ${bottom}`} role="img" aria-label={t("replay-graph")}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="graph-grid" d={`M${LEFT} ${y(chance)}H${WIDTH}`} />
            <text x={LEFT - 4} y={y(chance) + 3} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        <text x={LEFT + 3} y={HEIGHT + 14}>
          {t("replay-graph-bell")}
        </text>
        {players.map((name, seat) => (
          <g key={seat} style={{ color: COLOURS[seat] }}>
            <polyline
              stroke-dasharray={DASHES[seat]}
              points={chances.map((all, at) => `${x(at)},${y(all[seat])}`).join(" ")}
            />
            <text x={LEFT + 3} y={lane(seat) - 6}>
              {name}
            </text>
            <path class="graph-grid" d={`M${LEFT} ${lane(seat)}H${WIDTH}`} />
            <path
              class="graph-trail"
              d={bell
                .map((held, at) => (held === seat ? `M${x(at)} ${lane(seat)}H${x(at + 1)}` : ""))
                .join("")}
            />
          </g>
        ))}
        {decisions.map(({ step: at, seat, mistake }) => (
          <circle
            key={at}
            style={{ color: COLOURS[seat] }}
            cx={x(at)}
            cy={y(chances[at]?.[seat])}
            r={mistake ? 4 : 2.5}
          />
        ))}
        <path class="graph-now" d={`M${x(step)} 0V${bottom}`} />
      </svg>
      <figcaption class="cluster">
        {players.map((name, seat) => (
          <span key={seat} class="row">
            <svg viewBox="0 0 22 6" style={{ color: COLOURS[seat] }} aria-hidden="true">
              <polyline points="0,3 22,3" stroke-dasharray={DASHES[seat]} />
            </svg>
            <bdi>{name}</bdi>
            <b>{percent(chances[step]?.[seat] ?? 0)}</b>
            {holder === seat && <span class="sr-only"> {t("replay-has-bell")}</span>}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
