/** What the screen says about a view. */
import { type Kind, readCard, sceneTitle, TITLES } from "../art/cards";
import type { CowbellEvent, CowbellView } from "../wire";

/** A seat's name, or null for the person at the screen. */
export type Namer = (seat: number) => string | null;

export const cardCount = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

export const canPlay = (view: CowbellView): boolean =>
  view.legal.some((move) => move.startsWith("play "));

export const isCalling = ({ phase }: CowbellView): boolean =>
  phase === "call" || phase === "opening-call";

export const EFFECTS: Partial<Record<Kind, string>> = {
  magnet: "Pulls the bell. Then cover it.",
  "milk-it": "The next player owes 2 more.",
  "dont-have-a-cow": "Call a new scene.",
  "beef-it-up": "Lay up to 3 cards on it.",
  "tippin-cw": "Every hand passes left.",
  "tippin-ccw": "Every hand passes right.",
};

/** A headline and a line of advice about the decision at hand. */
export function prompt(view: CowbellView, name: Namer): [string, string] {
  const who = name(view.turn);
  if (view.phase === "over") return [`${who ?? "You"} rang the COWBELL!`, ""];
  if (who !== null) return [`${who}'s turn`, doing(view)];
  return view.legal.length > 0 ? yours(view) : ["Your turn", ""];
}

function doing(view: CowbellView): string {
  if (isCalling(view)) return "Calling a scene…";
  if (view.phase === "milk") return `Facing a penalty of ${view.penalty}…`;
  if (view.phase === "cover") return "Covering the magnet…";
  return view.combo === null ? "" : "Building a combo…";
}

function yours(view: CowbellView): [string, string] {
  const fits = canPlay(view);
  const stuck = view.legal.includes("draw")
    ? "Nothing fits, so draw."
    : "Nothing fits, and there's nothing to draw.";
  const scene = view.scene && sceneTitle(view.scene);
  if (isCalling(view)) return ["Call a scene", "The next player must follow it."];
  if (view.phase === "milk") {
    return [
      "You've been milked!",
      `Draw ${view.penalty}${fits ? ", or pass it on with a Milk It" : " cards"}.`,
    ];
  }
  if (view.phase === "cover") {
    return ["Cover your magnet", fits ? `A ${scene} cow, a magnet or a wild.` : stuck];
  }
  if (view.phase !== "turn") {
    if (!fits) return ["Your combo", "Nothing more fits. End your turn."];
    return [
      "Your combo",
      view.legal.includes("done")
        ? "Add a card, or end your turn."
        : "Lay a cow or a magnet on it.",
    ];
  }
  if (!fits) {
    const lacksBell =
      view.hand.length === 1 && view.hand[0] !== "cowbell" && view.legal.includes("draw");
    return ["Your turn", lacksBell ? "No going out without the bell, so draw." : stuck];
  }
  if (!scene || !view.top) return ["Your turn", "There's no scene, so anything goes."];
  const { kind } = readCard(view.top);
  const matches = kind === "milk-it" || !(kind in EFFECTS);
  return ["Your turn", `Match ${scene}${matches ? ` or ${TITLES[kind]}` : ""}, or play a wild.`];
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
    case "found-no-bell":
      return "Nobody hands over the bell";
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
