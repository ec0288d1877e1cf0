import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Chicken, LogoCow } from "../../../art/mascots";
import { useJunior } from "../../../junior";
import { t } from "../../../text";
import { classes } from "../../../ui";
import type { Clue } from "../../../wire";
import "./board.css";
import { Answer, CardRow, SuitCard } from "../cards";
import { type BoardSize, PUBLISHED } from "../size";
import { DraftRow, PencilButton } from "./DraftRow";
import type { Draft } from "./draft";

export const GUESSES = PUBLISHED.guesses;

const EmptyRow = ({ places }: { places: number }) => (
  <span class="cc-cards">
    {Array.from({ length: places }, (_, place) => (
      <SuitCard key={place} suit={null} />
    ))}
  </span>
);

interface BoardProps {
  size?: BoardSize;
  /** The hidden row, if this viewer may see it. Otherwise the barn's doors are shut. */
  hidden: string | null;
  rows: readonly Clue[];
  /** The row being entered, either as the hidden row or as the next guess. */
  draft?: Draft;
  draftIn?: "barn" | "guess";
  /** Marks the row that the guesser is working on. */
  guessing?: boolean;
  /** Shown over the empty rows. */
  children?: ComponentChildren;
}

/** The barn that hides a row, and the guesses under it. It fills `--room` by `--span`. */
export function Board(props: BoardProps) {
  const { size = PUBLISHED, hidden, rows, draft, draftIn, guessing, children } = props;
  const { places, suits, guesses } = size;
  // Guesses that were there when the board appeared are not animated.
  const laidBefore = useRef(rows.length);
  laidBefore.current = Math.min(laidBefore.current, rows.length);
  const hiding = draft && draftIn === "barn";
  const open = hidden || hiding;
  const junior = useJunior();
  const long = junior || guesses > PUBLISHED.guesses || suits > PUBLISHED.suits;
  const needed = Math.min(guesses, rows.length + (draft || guessing ? 1 : 0));
  const list = useLatestInView(needed);
  const empty = <EmptyRow places={places} />;

  return (
    <div
      class={classes("cc-board", long && "long", suits > PUBLISHED.suits && "many-suits")}
      style={{ "--places": places, "--guesses": guesses }}
    >
      <div class={classes("cc-barn", open && "open")}>
        <span class="sr-only">{t(open ? "board-barn-open" : "board-barn-shut")}</span>
        <div class="cc-stall">
          {hiding ? <DraftRow draft={draft} /> : hidden ? <CardRow row={hidden} /> : empty}
          <span class="cc-door" />
          <span class="cc-door" />
          {!size.repeats && !open && <b class="cc-sign">{t("board-no-repeats")}</b>}
        </div>
        <LogoCow class="cc-cow" />
        <Chicken class="cc-hen" />
      </div>
      <div class="cc-field">
        <ol
          class="cc-rows"
          ref={list}
          tabIndex={long ? 0 : undefined}
          aria-label={t("board-guesses")}
        >
          {Array.from({ length: guesses }, (_, index) => {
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
                  clue?.red === places && "found",
                )}
                aria-hidden={!clue && !laying}
              >
                <span class="cc-number">{index + 1}</span>
                {clue ? (
                  <CardRow row={clue.guess} notes={draft?.notes} />
                ) : laying ? (
                  <DraftRow draft={draft} />
                ) : (
                  empty
                )}
                {laying && draft.notesKey && !junior && <PencilButton draft={draft} />}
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

/** On a board whose guesses scroll, keeps row number `needed` in view. */
function useLatestInView(needed: number) {
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    const row = list.children[Math.max(0, needed - 1)] ?? list;
    const observer = new ResizeObserver(() => {
      list.scrollTop += row.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
    });
    for (const each of [list, row]) observer.observe(each);
    return () => observer.disconnect();
  }, [needed]);
  return ref;
}
