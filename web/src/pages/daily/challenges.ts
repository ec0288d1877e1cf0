/** Requests about challenges, sent as the current player. */
import { addressOf, isStatic } from "../../app/site";
import { act } from "../../players/acting";
import { upgraded } from "../../players/start";
import { get, isServerAway } from "../../transport/api";
import type { BoardSize, Challenge, Link } from "../../wire";

/** Only a link that carries its row can be played with no server. */
const runtimeFor = (id: string) => (id.startsWith("in-") ? undefined : "server");

export const makeChallenge = (row: string, board: BoardSize): Promise<Challenge> =>
  act("/challenges", { body: { row, ...board }, patient: true });

export async function loadChallenge(id: string): Promise<Challenge> {
  await upgraded();
  return act(`/challenges/${encodeURIComponent(id)}`, { method: "GET", at: runtimeFor(id) });
}

export const sendGuesses = (id: string, guesses: string[]): Promise<Challenge> =>
  act(`/challenges/${encodeURIComponent(id)}/guesses`, { body: { guesses }, at: runtimeFor(id) });

export async function linkTo(id: string): Promise<Link> {
  if (!isStatic && !isServerAway()) return get(`/challenges/${id}/invite`);
  return { url: addressOf(`/c/${id}`), qr: null, can_open_wifi: false };
}
