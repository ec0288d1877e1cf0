import { act, exchange } from "../../players";
import { post } from "../../transport/api";
import type { DailyPuzzleRequest, RunPuzzleRequest } from "../../wire";

/** Fetches a puzzle after some moves, and waits until any facts that they made are cached. */
export async function askPuzzle(
  path: `/puzzles/${"daily" | "run"}`,
  body: DailyPuzzleRequest | RunPuzzleRequest,
) {
  // Just looking at a puzzle does not create an account at the server.
  if (body.moves.length === 0 && !body.helped) return post(path, body);
  const state = await act(path, { body, readOnly: true });
  if (body.helped || state.mistake || state.view.winner !== null) {
    await Promise.race([exchange(), new Promise((resume) => setTimeout(resume, 1000))]);
  }
  return state;
}
