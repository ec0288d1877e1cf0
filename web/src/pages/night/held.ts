/** The game nights that this device has been part of. */
import { stored } from "../../ui";
import type { GameName } from "../../wire";

export interface HeldNight {
  /** Guests' tokens, those that came by a pass, and the organiser's at a night on this device. */
  tokens: string[];
  /** The last route that the night sent this device to. It sends it to each only once. */
  followed?: string;
  /** What the list of nights shows. */
  listed?: { game: GameName; name: string | null; at: number };
}

/** With a device's players, this stays within what one request may ask about. */
const MOST_TOKENS = 30;

/** By the night's id. A player's own place needs no token here, as their token opens it. */
export const heldNights = stored<Record<string, HeldNight | undefined>>("nights", {});

export function changeHeldNight(id: string, changes: Partial<HeldNight>): void {
  heldNights.update(({ [id]: held }) => ({ [id]: { tokens: [], ...held, ...changes } }));
}

export const nightTokens = (id: string): string[] => heldNights.get()[id]?.tokens ?? [];

export const addNightToken = (id: string, token: string): void =>
  changeHeldNight(id, { tokens: [...nightTokens(id), token].slice(-MOST_TOKENS) });
