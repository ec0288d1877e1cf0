import { loadWords } from "../../language";
import { decimal, houseRulesOf, rich, t } from "../../text";
import { useStore } from "../../ui";
import type { ChickensReview, ChickensView, Settings } from "../../wire";
import type { Game } from "../interface";
import {
  choiceOf,
  describeBoard,
  isPublished,
  lastChoice,
  type MatchChoice,
  nameOfChoice,
} from "./choice";
import { BoxPicture } from "./home/BoxPicture";
import { HomeOptions } from "./home/HomeOptions";
import { MatchOptions } from "./MatchOptions";
import { sizeKey } from "./size";

/** The average number of guesses that perfect play takes, over all 256 rows. */
const OPTIMUM = 905 / 256;

const isSolo = ({ rules }: Settings) => rules.solo === true;

function lengthOf(settings: Settings) {
  const choice = choiceOf(settings.rules);
  const solo = isSolo(settings);
  const sentences = [
    solo ? t("match-solo-note") : t(`game-chickens-${choice.scoring}-note`),
    !isPublished(choice) && t("match-board-sentence", { size: describeBoard(choice) }),
    choice.strict && t("match-strict-note"),
  ];
  return { name: nameOfChoice(choice, solo), note: sentences.filter(Boolean).join(" ") };
}

/** Solo play has a board and may be strict, but has no scoring. */
function areUsual(rules: Settings["rules"]): boolean {
  const spell = (choice: MatchChoice) =>
    rules.solo
      ? [sizeKey(choice), choice.strict]
      : [sizeKey(choice), choice.scoring, nameOfChoice(choice)];
  return String(spell(choiceOf(rules))) === String(spell(choiceOf(lastChoice.get())));
}

export const chickens: Game<ChickensView, ChickensReview> = {
  title: t("game-chickens-title"),
  pitch: t("game-chickens-pitch"),
  mostSeats: 2,
  scoring: { name: t("game-chickens-score"), soFar: (view) => view.scores },
  BoxPicture,
  // Against a bot, guessing first is the livelier start.
  quickPlay: { bots: 1, first: 0 },
  ratedRules: { equal_rounds: true },
  houseRules: houseRulesOf("chickens"),
  lengthOf,
  LengthChoice: ({ settings, configure }) => (
    <MatchOptions
      choice={choiceOf(settings.rules)}
      onChange={(changes) => {
        lastChoice.set({ ...choiceOf(settings.rules), ...changes });
        configure({ rules: changes });
      }}
    />
  ),
  namesHouseRules: true,
  usualRules: () => ({ ...choiceOf(lastChoice.get()) }),
  areUsual,
  useRulesName() {
    const name = nameOfChoice(choiceOf(useStore(lastChoice)));
    return name === t("match-printed") ? undefined : name;
  },
  HomeOptions,
  isSolo,
  describeGuesses: (average) =>
    rich("game-chickens-average", {
      average: <b>{decimal(average, 2)}</b>,
      optimum: <b>{decimal(OPTIMUM, 2)}</b>,
    }),
  mistakeKinds: ["ruled-out", "weak-guess", "known-row", "opening"],
  load: () => import("."),
  loadLesson: () => import("./lesson"),
  loadReplay: () => import("./review/replay"),
  loadRules: () => loadWords("books").then(() => import("./rules")),
};
