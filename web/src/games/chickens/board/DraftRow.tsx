import { t } from "../../../text";
import { classes, Icon, useStore } from "../../../ui";
import { SuitCard } from "../cards";
import { markedName } from "../names";
import type { Draft } from "./draft";
import "./notes.css";
import { options } from "../options";
import { suitsOn } from "../suits";

/** A row being entered. Tapping a card selects it, so that the next suit replaces it. */
export function DraftRow({ draft }: { draft: Draft }) {
  const { cards, cursor } = useStore(draft);
  useStore(options); // The labels name suits or colours.
  return (
    <span class="cc-cards cc-draft">
      {cards.map((suit, place) => {
        const mark = suit ? draft.notes[place]?.[suit] : undefined;
        return (
          <button
            key={place}
            type="button"
            class={classes(place === cursor && "picked")}
            aria-label={t("board-place", {
              number: place + 1,
              suit: suit ? markedName(suit, mark) : "none",
            })}
            aria-pressed={place === cursor}
            onClick={() => draft.pick(place)}
          >
            <SuitCard suit={suit} mark={mark} />
            {!suit && <SuitsLeft draft={draft} place={place} />}
          </button>
        );
      })}
    </span>
  );
}

/** Over an empty place that has notes: the suits that are not crossed out. */
function SuitsLeft({ draft, place }: { draft: Draft; place: number }) {
  const marks = draft.notes[place] ?? {};
  if (Object.keys(marks).length === 0) return null;
  const left = suitsOn(draft.size).filter((suit) => marks[suit] !== "crossed");
  return (
    <span class={classes("cc-left layer", left.length > 4 && "many")}>
      {left.map((suit) => (
        <SuitCard key={suit} suit={suit} />
      ))}
    </span>
  );
}

/** The button for pencil notes, which sits where the row's answer will go. */
export function PencilButton({ draft }: { draft: Draft }) {
  return (
    <button
      type="button"
      class="cc-pencil centre"
      aria-label={t("board-notes")}
      title={t("board-notes")}
      aria-pressed={useStore(draft).noting}
      onClick={() => draft.toggleNoting()}
    >
      <Icon name="edit" />
    </button>
  );
}
