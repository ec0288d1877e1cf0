import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pointer, useJunior } from "../../../junior";
import { t } from "../../../text";
import { Button, classes, Sheet, toast, useStore, useWorking } from "../../../ui";
import type { Clue } from "../../../wire";
import { SuitCard } from "../cards";
import { markedName } from "../names";
import { options } from "../options";
import { type Suit, suitsOn } from "../suits";
import type { Draft } from "./draft";
import type { Notes } from "./notes";
import { suitForKey } from "./typing";

interface KeypadProps {
  draft: Draft;
  /** The word on the button that sends the row. */
  action: string;
  /** Why no row can be entered now, if that is so. */
  refusal?: string;
  /** The round's guesses so far. Repeating one must be confirmed. */
  made: readonly Clue[];
  busy?: boolean;
  /** Nothing more is sent while a returned promise is pending. */
  onSend: (row: string) => unknown;
}

/** The board's suits, an eraser and the button that sends, by tap or by keyboard. */
export function Keypad({ draft, action, refusal, made, onSend, ...props }: KeypadProps) {
  const [sending, run] = useWorking();
  const busy = props.busy || sending;
  const { typing } = useStore(options);
  const { cursor, noting } = useStore(draft);
  const junior = useJunior();
  const marks: Notes[number] = (cursor !== null && draft.notes[cursor]) || {};
  const suits = suitsOn(draft.size);
  const ref = useRef<HTMLFieldSetElement>(null);
  const allowed = (act: () => void) => () => (refusal ? toast(refusal) : act());
  const [confirming, setConfirming] = useState<Draft | null>(null);
  const earlier = () => made.findIndex(({ guess }) => guess === draft.row) + 1;
  const press = (suit: Suit) => (noting ? draft.mark(suit) : draft.lay(suit));
  const erase = () => (noting ? draft.clearMarks() : draft.erase());
  const send = allowed(() => {
    if (noting) draft.toggleNoting();
    else if (!draft.row) toast(t("board-row-unfinished", { places: draft.size.places }));
    else if (earlier()) setConfirming(draft);
    else if (!busy) sendNow();
  });

  const canSend = !refusal && (noting || (!busy && draft.row !== null));
  const sendLabel = noting ? t("board-notes-done") : action;

  function sendNow() {
    setConfirming(null);
    run(() => draft.row && onSend(draft.row));
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const { key } = event;
      const target = event.target as Element;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!typing || refusal || target.closest("dialog:not(.retry), input, textarea, select"))
        return;
      const suit = suitForKey(event, suits);
      if (suit) press(suit);
      else if (draft.notesKey && key.toLowerCase() === t("board-notes-key")) draft.toggleNoting();
      else if (key === "Backspace" || key === "Delete") erase();
      else if (key === "ArrowLeft" || key === "ArrowRight")
        draft.step(key === "ArrowLeft" ? -1 : 1);
      else if (key === "Enter" && !target.closest("button, a")) send();
      else return;
      event.preventDefault();
      // Enter should send the row next, and not press whichever button was last tapped.
      ref.current?.querySelector<HTMLElement>(".cc-send")?.focus({ preventScroll: true });
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <fieldset
      class={classes("cc-keys", refusal && "idle", noting && "noting")}
      style={{ "--columns": Math.ceil(suits.length / 2) }}
      ref={ref}
      aria-label={t("board-keypad")}
    >
      {suits.map((suit, index) => (
        <button
          key={suit}
          type="button"
          class="cc-key"
          data-key={typing ? index + 1 : undefined}
          aria-label={markedName(suit, marks[suit])}
          aria-disabled={!!refusal}
          onClick={allowed(() => press(suit))}
        >
          <SuitCard suit={suit} mark={marks[suit]} />
          {!refusal && !noting && cursor !== null && <Pointer />}
        </button>
      ))}
      <Button
        class="cc-erase"
        icon="erase"
        label={t(noting ? "board-notes-clear" : "board-erase")}
        disabled={!!refusal}
        onClick={erase}
      />
      <Button
        class="cc-send"
        tone={noting ? "plain" : "gold"}
        label={sendLabel}
        icon="tick"
        disabled={!canSend}
        onClick={send}
      >
        {!junior && <span class="cc-send-words">{sendLabel}</span>}
        {junior && canSend && <Pointer />}
      </Button>
      {confirming === draft && (
        <Sheet title={t("board-repeat-title")} onClose={() => setConfirming(null)}>
          <p>{t("board-repeat-text", { number: earlier() })}</p>
          <Button tone="gold" icon="erase" autofocus onClick={() => setConfirming(null)}>
            {t("board-repeat-change")}
            <Pointer />
          </Button>
          <Button icon="tick" disabled={busy} onClick={sendNow}>
            {t("board-repeat-send")}
            <Pointer />
          </Button>
        </Sheet>
      )}
    </fieldset>
  );
}
