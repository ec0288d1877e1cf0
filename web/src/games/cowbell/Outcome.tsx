import { Card } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { listed, t } from "../../text";
import type { CowbellView } from "../../wire";
import "./outcome.css";

/** The cards that each player was left with, in groups of equal worth. */
export function Outcome({ view, names }: { view: CowbellView; names: string[] }) {
  const won = view.history.at(-1);
  if (won?.type !== "won") return null;
  const losers = won.hands
    .map((hand, seat) => ({ hand, seat, total: won.chips[seat] ?? 0 }))
    .filter(({ hand }) => hand.length > 0)
    .sort((a, b) => a.total - b.total);
  return (
    <section class="cb-outcome" aria-label={t("cowbell-left")}>
      <dl>
        {losers.map(({ hand, seat }) => (
          <div key={seat}>
            <dt class="name">{names[seat]}</dt>
            <dd class="wrap">
              {byWorth(hand, won.card_chips).map(([chips, cards]) => (
                <Group key={chips} cards={cards} chips={chips} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function byWorth(hand: string[], worth: Record<string, number>): [number, string[]][] {
  const values = [...new Set(hand.map((card) => worth[card] ?? 0))].sort((a, b) => b - a);
  return values.map((chips) => [chips, hand.filter((card) => worth[card] === chips)]);
}

function Group({ cards, chips }: { cards: string[]; chips: number }) {
  const count = cards.length;
  const label = t("cowbell-left-worth", { cards: listed(cards.map(cardTitle)), count, chips });
  return (
    <span class="cb-outcome-group row" role="img" aria-label={label} title={label}>
      <span class="wrap">
        {cards.map((card, index) => (
          <Card key={index} card={card} />
        ))}
      </span>
      <small>{t("cowbell-left-times", { count, chips })}</small>
    </span>
  );
}
