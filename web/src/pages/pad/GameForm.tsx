import { Card } from "../../art/Card";
import { Button, Choice } from "../../ui";
import type { GameEntry } from "../../wire";
import { CHIPS, type Hand, totalOf, withCard } from "./hands";
import { PadForm } from "./PadForm";

const KINDS = [
  { key: "cows", words: "cow", card: "brown-cow-field" },
  { key: "actions", words: "magnet or Milk It", card: "magnet-barn" },
  { key: "wilds", words: "wild", card: "beef-it-up" },
] as const;

/** A game's form, as far as it has been filled in. */
export interface Count {
  winner: number | null;
  hands: Hand[];
}

export const countOf = (names: string[], game?: GameEntry): Count => ({
  winner: game?.winner ?? null,
  hands: names.map((_, seat) => {
    const hand = game?.hands[seat] ?? {};
    return typeof hand === "number" ? String(hand || "") : hand;
  }),
});

interface GameFormProps {
  names: string[];
  count: Count;
  version: number;
  saved: string | undefined;
  onChange: (count: Count) => void;
  onSave: (entry: GameEntry, version?: number) => Promise<void>;
}

export function GameForm({ names, count, version, saved, onChange, onSave }: GameFormProps) {
  const { winner, hands } = count;
  const setHands = (next: Hand[]) => onChange({ winner, hands: next });

  async function save(known?: number) {
    if (winner === null) throw new Error("Choose who went out.");
    const entered = hands.map((hand, seat) => {
      if (seat === winner) return 0;
      if (typeof hand !== "string") return hand;
      const total = totalOf(hand);
      if (total === null) throw new Error(`Type ${names[seat]}'s total, such as 35.`);
      return total;
    });
    await onSave({ type: "game", winner, hands: entered }, known);
  }

  return (
    <PadForm action="Save" version={version} saved={saved} onSend={save}>
      <Choice
        label="Who went out?"
        options={names.map((name, seat) => [seat, name] as const)}
        value={winner}
        onChange={(seat) => onChange({ winner: seat, hands })}
      />
      {winner !== null && <p class="soft">Tap the cards left in each hand, or type the total.</p>}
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
    <fieldset class="pad-hand">
      <legend>
        <bdi>{name}</bdi>
      </legend>
      {KINDS.map(({ key, words, card }) => {
        const count = cards[key] ?? 0;
        return (
          <button
            key={key}
            type="button"
            aria-label={`Add a ${words}: ${count} so far`}
            onClick={() => onChange(withCard(hand, key))}
          >
            <Card card={card} />
            {count > 0 && <b>{count}</b>}+{CHIPS[key]}
          </button>
        );
      })}
      <input
        class="input"
        aria-label={`${name}'s cow chips`}
        inputMode="numeric"
        placeholder="0"
        value={typeof hand === "string" ? hand : totalOf(hand) || ""}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Button tone="quiet" icon="erase" label="Count again" onClick={() => onChange({})} />
    </fieldset>
  );
}
