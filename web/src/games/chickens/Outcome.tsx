import { t } from "../../text";
import { Button } from "../../ui";
import type { ChickensView } from "../../wire";
import "./outcome.css";
import { scoreNote } from "./score";

interface OutcomeProps {
  view: ChickensView;
  names: string[];
}

/** For the scores sheet: how level scores were settled. */
export function Outcome({ view, names }: OutcomeProps) {
  const note = scoreNote(view, names);
  if (!note) return null;
  const used = names.map((name, seat) =>
    t("board-guesses-used", { name, count: view.guesses_used[seat] ?? 0 }),
  );
  return <p class="soft">{[note, ...used].join(" ")}</p>;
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
        </Button>
      )}
    </div>
  );
}
