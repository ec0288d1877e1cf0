import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Chicken, LogoCow } from "../../art/mascots";
import { t } from "../../text";
import { classes } from "../../ui";
import type { Clue } from "../../wire";
import "./board.css";
import { Answer, CardRow, SuitCard } from "./cards";
import type { Draft } from "./draft";
import { DraftRow } from "./Keypad";
import { ROW_LENGTH } from "./suits";

export const GUESSES = 7;

const EmptyRow = () => (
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
  // Guesses that were there when the board appeared are not animated.
  const laidBefore = useRef(rows.length);
  laidBefore.current = Math.min(laidBefore.current, rows.length);
  const hiding = draft && draftIn === "barn";
  const open = hidden || hiding;

  return (
    <div class="cc-board">
      <div class={classes("cc-barn", open && "open")}>
        <span class="sr-only">{t(open ? "board-barn-open" : "board-barn-shut")}</span>
        <div class="cc-stall">
          {hiding ? <DraftRow draft={draft} /> : hidden ? <CardRow row={hidden} /> : <EmptyRow />}
          <span class="cc-door" />
          <span class="cc-door" />
        </div>
        <LogoCow class="cc-cow" />
        <Chicken class="cc-hen" />
      </div>
      <div class="cc-field">
        <ol class="cc-rows" aria-label={t("board-guesses")}>
          {Array.from({ length: GUESSES }, (_, index) => {
            const clue = rows[index];
            const next = index === rows.length;
            const laying = next && draft && draftIn === "guess";
            return (
              <li
                key={index}
                class={classes(
                  "cc-row row",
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
                  <EmptyRow />
                )}
                {clue && <Answer red={clue.red} blue={clue.blue} />}
              </li>
            );
          })}
        </ol>
        {children && <div class="cc-note message">{children}</div>}
      </div>
    </div>
  );
}
