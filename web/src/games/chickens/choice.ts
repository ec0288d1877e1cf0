import { named, targets } from "../../rulebook/chickens-boards.json";
import { t } from "../../text";
import { stored } from "../../ui";
import type { ChickensRules } from "../../wire";
import { type BoardSize, PUBLISHED, sizeKey, sizeOf } from "./size";

/** All that players choose about a match. A `target` of null is the scoring's usual one. */
export interface MatchChoice extends BoardSize {
  scoring: ChickensRules["scoring"];
  equal_rounds: boolean;
  strict: boolean;
  target: number | null;
}

export type BoardName = keyof typeof named;
export const NAMED_BOARDS: Record<BoardName, BoardSize> = named;
export const BOARD_NAMES = Object.keys(named) as BoardName[];

/** Fills in what a table's or a pad's rules leave out. */
export const choiceOf = (rules: Partial<MatchChoice>): MatchChoice => ({
  scoring: rules.scoring ?? "standard",
  equal_rounds: rules.equal_rounds ?? false,
  ...sizeOf(rules),
  strict: rules.strict ?? false,
  target: rules.target ?? null,
});

/** What this device last chose, which its next match starts with. */
export const lastChoice = stored("chickens-match", choiceOf({}));

export const targetFor = (scoring: MatchChoice["scoring"], short: boolean): number =>
  targets[short ? "short" : "full"][scoring];

export const isShort = ({ scoring, target }: MatchChoice): boolean =>
  target === targets.short[scoring];

export const boardName = (size: BoardSize): BoardName | undefined =>
  BOARD_NAMES.find((name) => sizeKey(named[name]) === sizeKey(size));

export const isPublished = (size: BoardSize): boolean => sizeKey(size) === sizeKey(PUBLISHED);

export const describeBoard = ({ repeats, places, suits, guesses }: BoardSize): string =>
  t(repeats ? "match-board" : "match-board-no-repeats", { places, suits, guesses });

/** Describes what differs from the printed game, such as "Fair match · Big board". */
export function nameOfChoice(choice: MatchChoice, solo = false): string {
  const { scoring, equal_rounds, strict } = choice;
  const target = choice.target ?? targets.full[scoring];
  const parts = [
    solo && t("match-solo"),
    equal_rounds && t("match-fair"),
    target !== targets.full.standard && t("match-target", { target }),
    !isPublished(choice) && t("match-on-board", { board: boardName(choice) ?? "custom" }),
    strict && t("match-strict"),
  ].filter((part) => part !== false);
  if (parts.length === 0) return t("match-printed");
  return parts.reduce((first, last) => t("match-parts", { first, last }));
}
