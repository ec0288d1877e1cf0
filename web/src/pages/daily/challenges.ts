/** Asks about challenges, as the current player. */
import { addressOf, isStatic } from "../../app/site";
import { type Acting, act } from "../../players/acting";
import { upgraded } from "../../players/start";
import { get, isServerAway } from "../../transport/api";
import type { BoardSize, Challenge, Link } from "../../wire";

/** Only a link that carries its row can be played with no server. */
async function ask(id: string, tail: string, acting: Acting): Promise<Challenge> {
  await upgraded();
  const at = id.startsWith("in-") ? undefined : "server";
  return act(`/challenges/${encodeURIComponent(id)}${tail}`, { ...acting, at });
}

export const makeChallenge = (row: string, board: BoardSize): Promise<Challenge> =>
  act("/challenges", { body: { row, ...board }, patient: true });

export const loadChallenge = (id: string) => ask(id, "", { method: "GET" });

export const sendGuesses = (id: string, guesses: string[]) =>
  ask(id, "/guesses", { body: { guesses } });

export async function linkTo(id: string): Promise<Link> {
  if (!isStatic && !isServerAway()) return get(`/challenges/${id}/invite`);
  return { url: addressOf(`/c/${id}`), qr: null, can_open_wifi: false };
}
