import type { RoundReview } from "../../wire";
import { Answer, CardRow } from "./pieces";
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
              <span class={`grade ${grade}`}>{grade}</span>
            </div>
            <p class="soft">
              Rows left: {before} to {after}. <Sentence text={text} />
            </p>
          </li>
        ))}
      </ol>
      <div class="cc-report-row">
        <CardRow row={round.hidden} /> was the row
      </div>
      <p>{round.text}</p>
    </div>
  );
}
