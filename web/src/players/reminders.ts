/** Whether to remind a player to back up their data. */
import { localItems } from "../transport/localItems";
import { storeEach } from "./roster";

/** About three games, or two daily rows. */
const WORTH_A_COPY = 9;
const FACTS_A_GAME = 3;

export const remindersOf = storeEach("reminders", {
  /** How much the player had done at their last download, or when they last postponed it. */
  copied: 0,
  /** Whether the player has declined a recovery phrase. */
  noPhrase: false,
});

async function amountDone(key: string): Promise<number> {
  const count = (prefix: string) => localItems.count("fact", key, prefix).catch(() => 0);
  const [facts, games] = await Promise.all([count(""), count("result/")]);
  return facts + (FACTS_A_GAME - 1) * games;
}

/** The reminders come further apart as the player's history grows. */
export async function needsCopy(key: string): Promise<boolean> {
  const { copied } = remindersOf(key).get();
  return (await amountDone(key)) >= copied + Math.max(WORTH_A_COPY, Math.min(copied, 100));
}

export const noteCopy = async (key: string): Promise<void> =>
  remindersOf(key).patch({ copied: await amountDone(key) });
