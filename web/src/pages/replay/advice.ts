import type { Replay, ReviewProgress } from "../../wire";

/** What the coach says at a step: of the COWBELL decision that it faces, or the guess just made. */
export function adviceAt(
  review: ReviewProgress["review"],
  { steps, seat }: Pick<Replay, "steps" | "seat">,
  step: number,
): string | undefined {
  const view = steps[step]?.view;
  if (!review || !view) return undefined;
  const followed = (player: number) => seat === null || seat === player;
  if ("decisions" in review) {
    return review.decisions.find((each) => each.step === step && followed(each.seat))?.text;
  }
  if (!("guesser" in view)) return undefined;
  const { number, rows } = (view.phase !== "guess" && view.last_round) || {
    number: view.round,
    rows: view.rows,
  };
  const round = review.rounds.find((each) => each.number === number && followed(each.guesser));
  return round?.guesses[rows.length - 1]?.text;
}
