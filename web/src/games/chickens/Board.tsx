import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Chicken, LogoCow } from "../../art/mascots";
import { classes } from "../../ui";
import type { Clue } from "../../wire";
import "./board.css";
import type { Draft } from "./draft";
import { DraftRow } from "./Keys";
import { useLook } from "./look";
import { Answer, AnswerPiece, CardRow, SuitCard } from "./pieces";
import { ROW_LENGTH } from "./suits";

export const GUESSES = 7;
const ROW_INDEXES = Array.from({ length: GUESSES }, (_, index) => index);

const NoCards = () => (
  <span class="cc-cards">
    {Array.from({ length: ROW_LENGTH }, (_, place) => (
      <SuitCard key={place} suit={null} />
    ))}
  </span>
);

interface BoardProps {
  /** The hidden row, if this viewer may see it. Otherwise the barn's doors are shut. */
  hidden: string | null;
  rows: readonly Clue[];
  /** A row being laid, in the barn or as the next guess. */
  draft?: Draft;
  draftIn?: "barn" | "guess";
  /** Marks the row that the guesser is working on. */
  guessing?: boolean;
  /** Shown over the empty rows. */
  children?: ComponentChildren;
}

/** The barn that hides a row, and the seven guesses under it. It is sized by `--row`. */
export function Board({ hidden, rows, draft, draftIn, guessing, children }: BoardProps) {
  useLook();
  // Only what is laid while we watch is animated.
  const laidBefore = useRef(rows.length);
  laidBefore.current = Math.min(laidBefore.current, rows.length);
  const hiding = draft && draftIn === "barn";

  return (
    <div class="cc-board">
      <div class={classes("cc-barn", (hidden || hiding) && "open")}>
        <span class="sr-only">{hidden || hiding ? "The hidden row:" : "The row is hidden."}</span>
        <div class="cc-stall">
          {hiding ? <DraftRow draft={draft} /> : hidden ? <CardRow row={hidden} /> : <NoCards />}
          <span class="cc-door" />
          <span class="cc-door" />
        </div>
        <LogoCow class="cc-cow" />
        <Chicken class="cc-hen" />
      </div>
      <div class="cc-field">
        <ol class="cc-rows" aria-label="Guesses">
          {ROW_INDEXES.map((index) => {
            const clue = rows[index];
            const next = index === rows.length;
            const laying = next && draft && draftIn === "guess";
            return (
              <li
                key={index}
                class={classes(
                  "cc-row",
                  next && (guessing || laying) && "next",
                  clue && index >= laidBefore.current && "fresh",
                  clue?.red === ROW_LENGTH && "found",
                )}
                aria-hidden={!clue && !laying}
              >
                <span class="cc-number">{index + 1}</span>
                {clue ? (
                  <CardRow row={clue.guess} />
                ) : laying ? (
                  <DraftRow draft={draft} />
                ) : (
                  <NoCards />
                )}
                {clue && <Answer red={clue.red} blue={clue.blue} />}
              </li>
            );
          })}
        </ol>
        {children && <div class="cc-note">{children}</div>}
      </div>
    </div>
  );
}

export function Legend() {
  return (
    <p class="cc-legend">
      <span>
        <AnswerPiece back="red" />
        <span class="sr-only">Red:</span> right place
      </span>
      <span>
        <AnswerPiece back="blue" />
        <span class="sr-only">Blue:</span> wrong place
      </span>
    </p>
  );
}
