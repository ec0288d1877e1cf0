import { useState } from "preact/hooks";
import { Card } from "../art/Card";
import { Button, Choice } from "../ui";
import type { CardsLeft, GameEntry } from "../wire";
import { Form } from "./Form";

/** Tapped cards, or a total as it was typed. */
type Hand = CardsLeft | string;

const KINDS = [
  { key: "cows", words: "cow", card: "brown-cow-field", chips: 5 },
  { key: "actions", words: "magnet or Milk It", card: "magnet-barn", chips: 15 },
  { key: "wilds", words: "wild", card: "beef-it-up", chips: 25 },
] as const;

interface GameFormProps {
  names: string[];
  initial: GameEntry | undefined;
  onSave: (entry: GameEntry) => Promise<void>;
}

export function GameForm({ names, initial, onSave }: GameFormProps) {
  const [winner, setWinner] = useState(initial?.winner ?? null);
  const [hands, setHands] = useState<Hand[]>(
    names.map((_, seat) => {
      const hand = initial?.hands[seat] ?? {};
      return typeof hand === "number" ? String(hand || "") : hand;
    }),
  );

  async function save() {
    if (winner === null) throw new Error("Choose who went out.");
    const entered = hands.map((hand, seat) => {
      if (seat === winner) return 0;
      if (typeof hand !== "string") return hand;
      const digits = hand.normalize("NFKC").trim();
      if (!/^\d{0,4}$/.test(digits)) throw new Error(`Type ${names[seat]}'s total, such as 35.`);
      return Number(digits);
    });
    await onSave({ type: "game", winner, hands: entered });
  }

  return (
    <Form action="Save" onSend={save}>
      <Choice
        label="Who went out?"
        options={names.map((name, seat) => [seat, name] as const)}
        value={winner}
        onChange={setWinner}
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
    </Form>
  );
}

function HandEntry(props: { name: string; hand: Hand; onChange: (hand: Hand) => void }) {
  const { name, hand, onChange } = props;
  const cards = typeof hand === "string" ? {} : hand;
  const total = KINDS.reduce((sum, { key, chips }) => sum + chips * (cards[key] ?? 0), 0);
  return (
    <fieldset class="pad-hand">
      <legend class="name">{name}</legend>
      {KINDS.map(({ key, words, card, chips }) => {
        const count = cards[key] ?? 0;
        return (
          <button
            key={key}
            type="button"
            aria-label={`Add a ${words}: ${count} so far`}
            onClick={() => onChange({ ...cards, [key]: count + 1 })}
          >
            <Card card={card} />
            {count > 0 && <b>{count}</b>}+{chips}
          </button>
        );
      })}
      <input
        class="input"
        aria-label={`${name}'s cow chips`}
        inputMode="numeric"
        placeholder="0"
        value={typeof hand === "string" ? hand : total || ""}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <Button tone="quiet" icon="erase" label="Count again" onClick={() => onChange({})} />
    </fieldset>
  );
}
