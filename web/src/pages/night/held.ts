/** The game nights that this device has been part of. */
import { stored } from "../../ui";
import type { GameName } from "../../wire";

export interface HeldNight {
  /** Guests' tokens, tokens from passes, and the organiser's token for an on-device night. */
  tokens: string[];
  /** The keys of this device's players who take part. */
  players?: string[];
  /** The last route that opened automatically. It is kept so that no route opens twice. */
  followed?: string;
  /** What the list of nights shows. */
  listed?: { game: GameName; name: string | null; at: number };
}

/** Together with the players' tokens, this fits the limit of one request for roles. */
const MOST_TOKENS = 30;

/** Keyed by night id. A player needs no token here, as the player's own token works. */
export const heldNights = stored<Record<string, HeldNight | undefined>>("nights", {});

export function changeHeldNight(id: string, changes: Partial<HeldNight>): void {
  heldNights.update(({ [id]: held }) => ({ [id]: { tokens: [], ...held, ...changes } }));
}

export const nightTokens = (id: string): string[] => heldNights.get()[id]?.tokens ?? [];

export const addNightToken = (id: string, token: string): void =>
  changeHeldNight(id, { tokens: [...nightTokens(id), token].slice(-MOST_TOKENS) });

/** Forgets the nights that were on this device only for a player who has left it. */
export function dropFromNights(key: string): void {
  for (const [id, held] of Object.entries(heldNights.get())) {
    if (!held?.players?.includes(key)) continue;
    const players = held.players.filter((each) => each !== key);
    const isHeld = players.length > 0 || held.tokens.length > 0;
    heldNights.patch({ [id]: isHeld ? { ...held, players } : undefined });
  }
}
