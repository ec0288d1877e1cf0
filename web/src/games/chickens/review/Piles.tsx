import { LOCALE, t } from "../../../text";
import { classes } from "../../../ui";
import type { AnswerCount, GuessReview } from "../../../wire";
import { Answer, CardRow } from "../cards";
import "./piles.css";

const MOST_DOTS = 50;
/** Where not every possible row can be shown, a few are enough to give the idea. */
const EXAMPLES = 6;

const largestOf = (piles: AnswerCount[]) => Math.max(...piles.map(({ count }) => count));

/** Shows the possible rows, and how the player's guess and the coach's guess each split them. */
export function Piles({ review }: { review: GuessReview }) {
  const { guess, best, before, exact, possible = [], split = [], best_split = [] } = review;
  const all = possible.length === before;
  const stride = all ? 1 : Math.ceil(possible.length / EXAMPLES);
  const perDot = Math.ceil(largestOf([...split, ...best_split]) / MOST_DOTS);
  return (
    <div class="cc-piles stack">
      <p>{t(all ? "replay-possible" : "replay-possible-some", { count: before })}</p>
      <div class="cc-possible wrap">
        {possible.map((row, index) => index % stride === 0 && <CardRow key={row} row={row} />)}
      </div>
      <p>{t("replay-piles")}</p>
      <Sorted title={t("replay-piles-guess")} {...{ guess, perDot }} piles={split} got={review} />
      {best !== guess && (
        <Sorted
          title={t(exact ? "replay-piles-best" : "replay-piles-solver")}
          guess={best}
          piles={best_split}
          perDot={perDot}
        />
      )}
      <p class="soft">
        {t("replay-piles-dot", { rows: perDot })} {t("replay-piles-ringed")}
      </p>
    </div>
  );
}

interface SortedProps {
  title: string;
  guess: string;
  piles: AnswerCount[];
  perDot: number;
  /** The answer that the guess got. */
  got?: { red: number; blue: number };
}

function Sorted({ title, guess, piles, perDot, got }: SortedProps) {
  return (
    <figure class={classes("cc-sorted stack", !got && "advised")}>
      <figcaption class="cluster spread">
        <b>{title}</b>
        <CardRow row={guess} />
      </figcaption>
      <ul class="wrap">
        {[...piles]
          .sort((a, b) => b.count - a.count)
          .map(({ red, blue, count }) => {
            const held = red === got?.red && blue === got.blue;
            return (
              <li key={`${red} ${blue}`} class={classes(held && "held")} aria-current={held}>
                <span class="cc-dots">
                  {Array.from({ length: Math.ceil(count / perDot) }, (_, index) => (
                    <i key={index} />
                  ))}
                </span>
                <b>{count.toLocaleString(LOCALE)}</b>
                <Answer red={red} blue={blue} />
              </li>
            );
          })}
      </ul>
      <p>{t("replay-piles-sum", { piles: piles.length, largest: largestOf(piles) })}</p>
    </figure>
  );
}
