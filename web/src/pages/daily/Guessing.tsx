import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../games/chickens/board/Board";
import { useDraft } from "../../games/chickens/board/draft";
import { Keypad } from "../../games/chickens/board/Keypad";
import { Layout } from "../../games/chickens/Layout";
import { rowName } from "../../games/chickens/names";
import { GuessPictures } from "../../games/chickens/PromptPictures";
import { Junior } from "../../junior";
import { useOwnJunior } from "../../junior/setting";
import { sound } from "../../sound";
import { readOut, useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { announce, Button, Sheet } from "../../ui";
import type { AttemptState } from "../../wire";
import "./daily.css";

const PAUSE_BEFORE_RESULT = 1200;

interface GuessingProps {
  attempt: AttemptState;
  /** A name that is unique to the puzzle, under which its pencil notes are stored. */
  name: string;
  head: ComponentChildren;
  /** Makes a guess, and resolves to the updated attempt. */
  onGuess: (row: string) => Promise<AttemptState>;
  /** Whether another sheet is open, which the result must not cover. */
  covered?: boolean;
  /** The result, for a sheet that opens at the end. */
  children: ComponentChildren;
}

/** One person guesses at one row. */
export function Guessing({ attempt, name, head, onGuess, covered, children }: GuessingProps) {
  const { board, rows, review } = attempt;
  const [showing, setShowing] = useState(false);
  const draft = useDraft(`${name}/${rows.length}`, board, review ? undefined : name);

  useEffect(() => {
    if (!review || covered) return setShowing(false);
    const timer = setTimeout(() => setShowing(true), PAUSE_BEFORE_RESULT);
    return () => clearTimeout(timer);
  }, [review === null]);

  async function guess(row: string) {
    const next = await onGuess(row);
    const { red = 0, blue = 0 } = next.rows[rows.length] ?? {};
    announce(t("daily-answer", { row: rowName(row), red, blue }));
    // Others in the room may have this row still to play, so only the answer is read out.
    readOut("", t("board-answer", { red, blue }));
    sound(next.review ? (next.review.found ? "win" : "lose") : "flip");
  }

  const verdict = t(review?.found ? "daily-found" : "daily-missed", { guesses: rows.length });
  const prompt = review ? verdict : t("daily-guesses-left", { left: board.guesses - rows.length });
  useSpokenPrompt(prompt, prompt);
  return (
    <Junior on={useOwnJunior()}>
      <Layout
        head={head}
        board={
          <Board
            size={board}
            hidden={review?.hidden ?? null}
            rows={rows}
            draft={review ? undefined : draft}
            draftIn="guess"
          />
        }
        prompt={prompt}
        pictures={!review && <GuessPictures />}
        now
        draft={draft}
      >
        {review ? (
          <Button class="cc-next" tone="gold" large onClick={() => setShowing(true)}>
            {t("daily-result")}
          </Button>
        ) : (
          <Keypad draft={draft} action={t("daily-guess")} made={rows} onSend={guess} />
        )}
      </Layout>
      {review && showing && !covered && (
        <Sheet title={verdict} onClose={() => setShowing(false)}>
          {children}
        </Sheet>
      )}
    </Junior>
  );
}
