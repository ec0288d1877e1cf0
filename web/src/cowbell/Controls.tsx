import { Card } from "../art/Card";
import { cardTitle, readCard } from "../art/cards";
import { Button, classes, useStore } from "../ui";
import type { CowbellView } from "../wire";
import { options } from "./options";
import { canPlay, EFFECTS, isCalling, type Namer, prompt } from "./words";

/** Says whose turn it is and what they face. */
export function Prompt({ view, name }: { view: CowbellView; name: Namer }) {
  const [headline, advice] = prompt(view, name);
  return (
    <p class={classes("cb-prompt", name(view.turn) === null && "yours")}>
      <b class="name">{headline}</b> <span>{advice}</span>
    </p>
  );
}

/** Takes the prompt's place while a card is lifted. */
export function Confirm({ card, onPlay }: { card: string; onPlay: () => void }) {
  return (
    <div class="cb-confirm">
      <Card card={card} />
      <p>
        <b class="name">{cardTitle(card)}</b>{" "}
        <span>{EFFECTS[readCard(card).kind] ?? "Tap it again to play it."}</span>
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
  const draw = allowed && view.penalty > 0 ? `Draw ${view.penalty}` : "Draw";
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
