import { LOCALE, t } from "../../text";
import type { Option } from "../../wire";
import "./chances.css";

export const percentText = (share: number): string =>
  share.toLocaleString(LOCALE, { style: "percent" });

/** Formats a chance from 1% to 99%, as an estimate must never look like a certainty. */
export const chanceText = (chance: number): string =>
  percentText(Math.min(Math.max(chance, 0.01), 0.99));

type MoveName = (move: string) => string;

/** Names a move and the rest of the turn that its chance assumes. */
export const optionName = ({ move, then }: Option, moveName: MoveName): string =>
  [move, ...then].map((each) => moveName(each)).join(" → ");

interface ChancesProps {
  options: Option[];
  moveName: MoveName;
  played?: string;
}

/** The best few moves, each on a bar as long as its chance of winning. */
export function Chances({ options, moveName, played }: ChancesProps) {
  return (
    <ol class="chances" aria-label={t("table-chances")}>
      {options.map((option) => (
        <li key={option.move} class="row spread" style={{ "--chance": `${100 * option.chance}%` }}>
          <span>
            {optionName(option, moveName)}{" "}
            {option.move === played && <i>{t("table-chances-played")}</i>}
          </span>{" "}
          <span>{chanceText(option.chance)}</span>
        </li>
      ))}
    </ol>
  );
}

interface ReasonsProps {
  best: Option | undefined;
  other: Option | undefined;
  moveName: MoveName;
}

/** The search's reasons for preferring the best move. There may be none. */
export function Reasons({ best, other, moveName }: ReasonsProps) {
  if (!best || !other?.facts.length) return null;
  return (
    <p>
      <b>{t("table-chances-why", { best: moveName(best.move), other: moveName(other.move) })}</b>{" "}
      {other.facts.join(" ")}
    </p>
  );
}
