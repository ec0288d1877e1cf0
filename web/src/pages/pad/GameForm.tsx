import { Card } from "../../art/Card";
import { t } from "../../text";
import { Button, Choice } from "../../ui";
import type { GameEntry } from "../../wire";
import { CHIPS, type Hand, totalOf, withCard } from "./hands";
import { PadForm } from "./PadForm";

const GROUPS = [
  { key: "cows", card: "brown-cow-field" },
  { key: "actions", card: "magnet-barn" },
  { key: "wilds", card: "beef-it-up" },
] as const;

/** A game's form, as far as it has been filled in. */
export interface GameDraft {
  winner: number | null;
  hands: Hand[];
}

export const draftOf = (names: string[], game?: GameEntry): GameDraft => ({
  winner: game?.winner ?? null,
  hands: names.map((_, seat) => {
    const hand = game?.hands[seat] ?? {};
    return typeof hand === "number" ? String(hand || "") : hand;
  }),
});

interface GameFormProps {
  names: string[];
  draft: GameDraft;
  version: number;
  saved: string | undefined;
  onChange: (draft: GameDraft) => void;
  onSave: (entry: GameEntry, version?: number) => Promise<void>;
}

export function GameForm({ names, draft, version, saved, onChange, onSave }: GameFormProps) {
  const { winner, hands } = draft;
  const setHands = (next: Hand[]) => onChange({ winner, hands: next });

  async function save(known?: number) {
    if (winner === null) throw new Error(t("pad-no-winner"));
    const entered = hands.map((hand, seat) => {
      if (seat === winner) return 0;
      if (typeof hand !== "string") return hand;
      const total = totalOf(hand);
      if (total === null) throw new Error(t("pad-bad-total", { name: names[seat] ?? "" }));
      return total;
    });
    await onSave({ type: "game", winner, hands: entered }, known);
  }

  return (
    <PadForm action={t("app-save")} version={version} saved={saved} onSend={save}>
      <Choice
        label={t("pad-winner")}
        options={names.map((name, seat) => [seat, name] as const)}
        value={winner}
        onChange={(seat) => onChange({ winner: seat, hands })}
      />
      {winner !== null && <p class="soft">{t("pad-count-note")}</p>}
      {hands.map(
        (hand, seat) =>
          winner !== null &&
          seat !== winner && (
            <HandEntry
              key={seat}
              name={names[seat] ?? ""}
              hand={hand}
              onChange={(next) => setHands(hands.map((old, at) => (at === seat ? next : old)))}
            />
          ),
      )}
    </PadForm>
  );
}

function HandEntry(props: { name: string; hand: Hand; onChange: (hand: Hand) => void }) {
  const { name, hand, onChange } = props;
  const cards = typeof hand === "string" ? {} : hand;
  return (
    <fieldset class="cluster pad-hand">
      <legend>
        <bdi>{name}</bdi>
      </legend>
      {GROUPS.map(({ key, card }) => {
        const count = cards[key] ?? 0;
        return (
          <button
            key={key}
            type="button"
            aria-label={t(`pad-add-${key}`, { count })}
            onClick={() => onChange(withCard(hand, key))}
          >
            <Card card={card} />
            {count > 0 && <b>{count}</b>}+{CHIPS[key]}
          </button>
        );
      })}
      <input
        class="input"
        aria-label={t("pad-total-label", { name })}
        inputMode="numeric"
        placeholder="0"
        value={typeof hand === "string" ? hand : totalOf(hand) || ""}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Button tone="quiet" icon="erase" label={t("pad-count-again")} onClick={() => onChange({})} />
    </fieldset>
  );
}
