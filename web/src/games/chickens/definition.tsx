import houseRules from "../../rulebook/chickens-house-rules.json";
import { rich, t } from "../../text";
import { Choice } from "../../ui/Choice";
import type { ChickensReview, ChickensRules, ChickensView, Settings } from "../../wire";
import type { Game } from "../interface";
import { BoxPicture } from "./BoxPicture";

const SCORINGS: ChickensRules["scoring"][] = ["standard", "alternative"];
/** The guesses that perfect play takes over all 256 rows, for each row. */
const OPTIMUM = 905 / 256;

function lengthOf({ rules }: Settings) {
  const scoring = rules.scoring as ChickensRules["scoring"];
  return { name: t(`game-chickens-${scoring}`), note: t(`game-chickens-${scoring}-note`) };
}

export const chickens: Game<ChickensView, ChickensReview> = {
  title: t("game-chickens-title"),
  pitch: t("game-chickens-pitch"),
  mostSeats: 2,
  scoring: { name: t("game-chickens-score"), soFar: (view) => view.scores },
  BoxPicture,
  // Against a bot, guessing first is the livelier start.
  quickPlay: { bots: 1, first: 0 },
  houseRules,
  lengthOf,
  LengthChoice: ({ settings, configure }) => (
    <Choice
      label={t("game-chickens-scoring")}
      options={SCORINGS.map((scoring) => [scoring, t(`game-chickens-${scoring}`)] as const)}
      note={lengthOf(settings).note}
      value={String(settings.rules.scoring)}
      onChange={(scoring) => configure({ rules: { scoring } })}
    />
  ),
  record: {
    countsIn: ({ history, seat }) =>
      history.flatMap((event) =>
        event.type === "round-over" && event.seat === seat ? [event.guesses] : [],
      ),
    describe: (average) =>
      rich("game-chickens-average", {
        average: <b>{average.toFixed(2)}</b>,
        optimum: <b>{OPTIMUM.toFixed(2)}</b>,
      }),
  },
  load: () => import("."),
  loadLesson: () => import("./lesson"),
  loadReplay: () => import("./replay"),
  loadRules: () => import("./rules"),
};
