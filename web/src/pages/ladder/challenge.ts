import { opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { openTable } from "../../players";
import { type Rival, rulesOf } from "./rungs";

/** Seats the current player against a rival, and goes to the table. */
export async function challenge({ game, level, series }: Rival): Promise<void> {
  const { quickPlay, load } = GAMES[game];
  // The screen loads while the table is made. If that fails, the table's page says so.
  load().catch(() => {});
  const options = { rules: rulesOf(game), first: quickPlay.first, pace: opponents.get().pace };
  navigate(`/t/${await openTable({ game, seats: ["human", level], games: series, ...options })}`);
}
