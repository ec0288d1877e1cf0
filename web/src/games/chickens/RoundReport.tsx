import { rich, t } from "../../text";
import type { RoundReview } from "../../wire";
import { Answer, CardRow } from "./cards";
import "./report.css";
import { Sentence } from "./Sentence";

/** The coach's verdict on each guess of a round. */
export function RoundReport({ round }: { round: RoundReview }) {
  return (
    <div class="cc-report stack">
      <ol class="stack">
        {round.guesses.map(({ guess, red, blue, before, after, grade, text }, index) => (
          <li key={index}>
            <div class="cc-report-row">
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
      <div class="cc-report-row">
        {rich("board-row-was", { row: <CardRow row={round.hidden} /> })}
      </div>
      <p>{round.text}</p>
    </div>
  );
}
