import { Card } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { t } from "../../text";
import { Button, classes, useStore } from "../../ui";
import type { CowbellView } from "../../wire";
import { options } from "./options";
import { canPlay, effectOf, isCalling, type Namer, prompt } from "./words";

/** Says whose turn it is and what they face. */
export function Prompt({ view, name }: { view: CowbellView; name: Namer }) {
  const [headline, advice] = prompt(view, name);
  return (
    <p class={classes("cb-prompt", name(view.turn) === null && "yours")}>
      <b class="name">{headline}</b> <span>{advice}</span>
    </p>
  );
}

interface ConfirmProps {
  view: CowbellView;
  card: string;
  onPlay: () => void;
}

/** Takes the prompt's place while a card is lifted. */
export function Confirm({ view, card, onPlay }: ConfirmProps) {
  return (
    <div class="cb-confirm">
      <Card card={card} />
      <p>
        <b class="name">{cardTitle(card)}</b>{" "}
        <span>{effectOf(card, view) ?? t("cowbell-tap-again")}</span>
      </p>
      <Button tone="gold" label={`Play ${cardTitle(card)}`} onClick={onPlay}>
        Play
      </Button>
    </div>
  );
}

interface MainProps {
  view: CowbellView;
  pointed: string | null;
  onMove: (move: string) => void;
  onCall: () => void;
}

/** The one move that isn't a card. It is always there, so that it never drops the focus. */
export function MainButton({ view, pointed, onMove, onCall }: MainProps) {
  const calling = isCalling(view) && view.legal.length > 0;
  const move = view.legal.includes("done") ? "done" : "draw";
  const allowed = calling || view.legal.includes(move);
  // A short deck may hold less than the penalty, and the advice has the true count.
  const owed = allowed && view.phase === "milk" ? view.advice?.args?.count : undefined;
  const draw = owed === 0 ? "Pass" : owed ? `Draw ${owed}` : "Draw";
  const done = view.phase === "turn" || view.phase === "cover" ? "Pass" : "End turn";
  return (
    <Button
      tone={allowed && !canPlay(view) ? "gold" : "plain"}
      class={classes("cb-main", allowed && pointed === move && "cb-pointed")}
      disabled={!allowed}
      onClick={calling ? onCall : () => onMove(move)}
    >
      {calling ? "Call a scene" : { draw, done }[move]}
    </Button>
  );
}

export function SortButton() {
  const next = useStore(options).order === "scene" ? "cow" : "scene";
  return (
    <Button
      tone="quiet"
      icon="sort"
      class="cb-sort"
      label={`Sort by ${next}`}
      onClick={() => options.patch({ order: next })}
    >
      <span>by {next}</span>
    </Button>
  );
}
