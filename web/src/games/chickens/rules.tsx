import { t } from "../../text";
import { Answer, CardRow } from "./cards";
import "./rules.css";

export { default as book } from "../../rulebook/chickens.json";

/** A hidden row, or a guess with its answer as in `CSDC=1,1`. */
export function Picture({ notation }: { notation: string }) {
  const [row = "", red, blue] = notation.split(/[=,]/);
  return (
    <span class="cluster">
      <CardRow row={row} />
      {red ? <Answer red={Number(red)} blue={Number(blue)} /> : t("rules-hidden-row")}
    </span>
  );
}
