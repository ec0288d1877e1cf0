import { Pointer } from "../../junior";
import { t } from "../../text";
import { Button } from "../../ui";
import type { ChickensView } from "../../wire";
import type { RematchOfferProps } from "../interface";
import { lastChoice } from "./choice";
import "./outcome.css";
import { roundShortNote, scoreNote } from "./score";

interface OutcomeProps {
  view: ChickensView;
  names: string[];
}

/** For the scores sheet: how a tie was broken. */
export function Outcome({ view, names }: OutcomeProps) {
  const note = scoreNote(view, names);
  if (!note) return null;
  const used = names.map((name, seat) =>
    t("board-guesses-used", { name, count: view.guesses_used[seat] ?? 0 }),
  );
  return <p class="soft">{[note, ...used].join(" ")}</p>;
}

/** Offers a fair rematch after a match that ended a round short, and says if the rules will change. */
export function RematchOffer({ view, names, rules, onRematch }: RematchOfferProps<ChickensView>) {
  const fair = rules.equal_rounds === true;
  const changed = fair !== view.rules.equal_rounds;
  const note = roundShortNote(view, names);
  if (!note && !changed) return null;

  function ask() {
    lastChoice.patch({ equal_rounds: !fair });
    return onRematch?.({ equal_rounds: !fair });
  }
  return (
    <div class="stack tight">
      <p class="cc-offer" role="status">
        {changed ? t(fair ? "board-rematch-will-be-fair" : "board-rematch-will-be-printed") : note}
      </p>
      {onRematch && (
        <Button tone={fair ? "plain" : "green"} onClick={ask}>
          {t(fair ? "board-rematch-printed" : "board-rematch-fair")}
        </Button>
      )}
    </div>
  );
}

/** Replaces the keypad while a finished round is on show. */
export function RoundEnd({ view, names, onNext }: OutcomeProps & { onNext?: () => void }) {
  const note = scoreNote(view, names);
  return (
    <div class="cc-round-end cluster">
      {note && <p>{note}</p>}
      {onNext && (
        <Button class="cc-next" tone="gold" large={!note} onClick={onNext}>
          {t("board-next-round")}
          <Pointer />
        </Button>
      )}
    </div>
  );
}
