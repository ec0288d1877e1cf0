import { currentPlayer, players } from "../../players";
import { tokenFor } from "../../players/roster";
import { isLocal, post } from "../../transport/api";
import { useStore } from "../../ui";
import type { NightCommand, NightRole, NightState } from "../../wire";
import { useFresh } from "../groups/groups";
import { heldNights, nightTokens } from "./held";

export const REFRESH_EVERY = 2000;

export const nightPath = (id: string) => `/nights/${encodeURIComponent(id)}` as const;

/** An entrant who plays on this device. */
export interface OwnEntrant {
  entrant: string;
  token: string;
  seat: NightRole["seat"];
}

/** A night, and what this device may do at it. */
export interface AtNight {
  night: NightState;
  mine: OwnEntrant[];
  /** The organiser's token, if this device has it. */
  host: string | undefined;
  /** The token with which to act for any of these entrants. */
  tokenAmong: (entrants: string[]) => string | undefined;
  /** Sends a command, as the organiser by default. */
  command: (command: NightCommand, token?: string) => Promise<void>;
  refresh: () => Promise<unknown>;
}

/** The current player's token is first, so a phone with two tables opens that player's table. */
function tokensAt(id: string): string[] {
  const everyone = isLocal(id) ? [] : [currentPlayer.get(), ...players.get()];
  const own = everyone.flatMap((player) => tokenFor(player, false) ?? []);
  return [...new Set([...own, ...nightTokens(id)])];
}

async function read(id: string) {
  const tokens = tokensAt(id);
  const { night, roles } = await post(`${nightPath(id)}/roles`, { tokens });
  const mine = roles.flatMap(({ entrant, seat }, index) => {
    const isFirst = roles.findIndex((other) => other.entrant === entrant) === index;
    // Someone who left before playing is in no list, and comes back by joining again.
    const isListed = night.standings.some((row) => row.entrant === entrant);
    return entrant && isFirst && isListed ? [{ entrant, seat, token: tokens[index] ?? "" }] : [];
  });
  return { night, mine, host: tokens.find((_, index) => roles[index]?.host) };
}

/** Polls a night. The last answer is kept while the server is unreachable. */
export function useNight(id: string): { at?: AtNight; error?: Error } {
  useStore(players);
  useStore(heldNights);
  const { value, error, refresh } = useFresh(() => read(id), String(tokensAt(id)), REFRESH_EVERY);
  if (!value) return { error };
  const { mine, host } = value;
  const tokenAmong = (entrants: string[]) =>
    host ?? mine.find(({ entrant }) => entrants.includes(entrant))?.token;
  const command = async (asked: NightCommand, token = host) =>
    void (await post(`${nightPath(id)}/commands`, asked, token).finally(refresh));
  return { at: { ...value, tokenAmong, command, refresh } };
}
