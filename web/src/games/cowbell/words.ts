/** What the screen says about a view. It knows no rules: advice comes with the view. */
import { sceneTitle } from "../../art/cards";
import { t, words } from "../../text";
import type { CowbellEvent, CowbellView } from "../../wire";

/** A seat's name, or null for the person at the screen. */
export type Namer = (seat: number) => string | null;

export const cardCount = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

export const canPlay = (view: CowbellView): boolean =>
  view.legal.some((move) => move.startsWith("play "));

export const isCalling = ({ phase }: CowbellView): boolean =>
  phase === "call" || phase === "opening-call";

/** A headline and a line of advice about the decision at hand. */
export function prompt(view: CowbellView, name: Namer): [string, string] {
  const { phase, penalty, advice } = view;
  const who = name(view.turn);
  if (phase === "over") {
    return [who === null ? t("cowbell-you-won") : t("cowbell-they-won", { name: who }), ""];
  }
  if (who !== null) {
    return [t("cowbell-their-turn", { name: who }), t("cowbell-their-phase", { phase, penalty })];
  }
  // Partway through a move there is nothing legal, and the advice is still the last decision's.
  if (!advice || view.legal.length === 0) return [t("cowbell-your-turn"), ""];
  return [t("cowbell-your-phase", { phase }), words(advice)];
}

/** What a playable card would do, if there is anything to say. */
export function effectOf(card: string, view: CowbellView): string | null {
  const effect = view.effects[`play ${card}`];
  return effect ? words(effect) : null;
}

/** A few words over the table, for an event that the cards alone don't explain. */
export function shout(event: CowbellEvent, name: Namer): string | null {
  const does = (seat: number, verb: string) =>
    name(seat) === null ? `You ${verb}` : `${name(seat)} ${verb}s`;
  switch (event.type) {
    case "played":
      return event.drawn ? "A drawn wild plays itself!" : null;
    case "drew":
      return event.phase === "milk" ? `${does(event.seat, "draw")} ${event.count}` : null;
    case "took-bell":
      return `${does(event.seat, "take")} the COWBELL!`;
    case "found-no-bell": {
      if (!event.held) return "Nobody hands over the bell";
      const who = name(event.seat);
      return who === null ? t("cowbell-you-have-bell") : t("cowbell-they-have-bell", { name: who });
    }
    case "hands-passed":
      return `Hands pass ${event.direction === "cw" ? "left" : "right"}!`;
    case "called":
      return `${does(event.seat, "call")} ${sceneTitle(event.scene)}`;
    case "reshuffled":
      return "Shuffling the pile";
    default:
      return null;
  }
}
