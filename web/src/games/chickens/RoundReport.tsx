import { rich, t } from "../../text";
import type { RoundReview } from "../../wire";
import { Answer, CardRow } from "./cards";
import "./report.css";
import { Sentence } from "./Sentence";

/** The coach's verdict on each guess of a round. */
export function RoundReport({ round }: { round: RoundReview }) {
  return (
    <div class="stack tight">
      <ol class="stack">
        {round.guesses.map(({ guess, red, blue, before, after, grade, text }, index) => (
          <li key={index}>
            <div class="cc-report-row cluster">
              <CardRow row={guess} />
              <Answer red={red} blue={blue} />
              <span class={`grade ${grade}`}>{t(`board-grade-${grade}`)}</span>
            </div>
            <p class="soft">
              {t("board-rows-left", { before, after })} <Sentence text={text} />
            </p>
          </li>
        ))}
      </ol>
      <div class="cc-report-row cluster">
        {rich("board-row-was", { row: <CardRow row={round.hidden} /> })}
      </div>
      <p>{round.text}</p>
    </div>
  );
}
