/** What the screen says about a view. It knows no rules: advice comes with the view. */
import { cardTitle, sceneTitle } from "../../art/cards";
import { type Key, t, words } from "../../text";
import type { CowbellEvent, CowbellView, Scene } from "../../wire";

/** A seat's name, or null for the person at the screen. */
export type NameOf = (seat: number) => string | null;

export const canPlay = (view: CowbellView): boolean =>
  view.legal.some((move) => move.startsWith("play "));

export const isCalling = ({ phase }: CowbellView): boolean =>
  phase === "call" || phase === "opening-call";

/** The cards that a penalty would cost. A short deck may hold fewer, which the advice allows for. */
export const owedBy = ({ advice, penalty }: CowbellView): number =>
  Number(advice?.args?.count ?? penalty);

export const canGoOut = (view: CowbellView): boolean => view.advice?.key === "advice-go-out";

/** A headline and a line of advice about the decision at hand. */
export function prompt(view: CowbellView, name: NameOf): [string, string] {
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
  if (phase === "milk" && canGoOut(view)) return [t("cowbell-your-turn"), words(advice)];
  return [t("cowbell-your-phase", { phase }), words(advice)];
}

export function moveName(move: string): string {
  const [verb, object = ""] = move.split(" ");
  if (verb === "play") return cardTitle(object);
  if (verb === "call") return t("cowbell-move-call", { scene: sceneTitle(object as Scene) });
  return t(verb === "draw" ? "cowbell-move-draw" : "cowbell-move-done");
}

/** Returns two spoken prompts: one for a lone player, and one for company that reveals no hand. */
export function spokenPrompt(view: CowbellView, name: NameOf): [string, string] {
  const [heading, advice] = prompt(view, name);
  const withHeading = (advice: string) =>
    advice ? t("speech-prompt", { heading, advice }) : heading;
  const scene = view.phase !== "milk" && !isCalling(view) && view.scene;
  return [
    withHeading(advice),
    withHeading(scene ? t("speech-scene", { scene: sceneTitle(scene) }) : ""),
  ];
}

/** What a playable card would do, if there is anything to say. */
export function effectOf(card: string, view: CowbellView): string | null {
  const effect = view.effects[`play ${card}`];
  return effect ? words(effect) : null;
}

export const liftedPrompt = (card: string, view: CowbellView): string =>
  t("cowbell-lifted", { card: cardTitle(card), effect: effectOf(card, view) ?? "" });

/** A few words for an event that the cards alone don't explain. */
export function caption(event: CowbellEvent, nameOf: NameOf): string | null {
  const name = "seat" in event ? nameOf(event.seat) : null;
  const about = (you: Key, they: Key, args = {}) =>
    name === null ? t(you, args) : t(they, { name, ...args });
  switch (event.type) {
    case "played":
      return event.drawn ? t("screen-wild-drawn") : null;
    case "drew":
      if (event.phase !== "milk") return null;
      return about("screen-you-draw", "screen-they-draw", { count: event.count });
    case "took-bell":
      return about("screen-you-take-bell", "screen-they-take-bell");
    case "found-no-bell":
      if (!event.held) return t("screen-no-bell");
      return about("cowbell-you-have-bell", "cowbell-they-have-bell");
    case "hands-passed":
      return t(`screen-hands-pass-${event.direction}`);
    case "called":
      return about("screen-you-call", "screen-they-call", { scene: sceneTitle(event.scene) });
    case "reshuffled":
      return t("screen-reshuffle");
    default:
      return null;
  }
}

/** Where the COWBELL is, as far as this viewer has seen. */
export function whereabouts({ bell, bell_seen }: CowbellView, nameOf: NameOf): string {
  if (bell_seen === null) return t("screen-bell-unseen");
  const name = nameOf(bell_seen);
  if (name === null) return t(bell === null ? "screen-bell-yours-secret" : "screen-bell-yours");
  return t(bell === null ? "screen-bell-theirs-secret" : "screen-bell-theirs", { name });
}
