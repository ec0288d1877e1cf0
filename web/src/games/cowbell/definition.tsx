import { loadWords } from "../../language";
import { houseRulesOf, t } from "../../text";
import { Choice } from "../../ui/Choice";
import type { CowbellReview, CowbellView } from "../../wire";
import type { Game } from "../interface";
import { BoxPicture } from "./BoxPicture";

export const cowbell: Game<CowbellView, CowbellReview> = {
  title: t("game-cowbell-title"),
  pitch: t("game-cowbell-pitch"),
  mostSeats: 4,
  scoring: { name: t("game-cowbell-score"), note: t("game-cowbell-score-note"), lowestWins: true },
  BoxPicture,
  quickPlay: { bots: 2, first: null },
  houseRules: houseRulesOf("cowbell"),
  lengthOf: ({ games }) => ({ name: t("game-cowbell-length", { games }) }),
  LengthChoice: ({ settings, configure }) => (
    <Choice
      label={t("game-cowbell-series")}
      options={[1, 2, 3, 5, 7].map((count) => [count, String(count)] as const)}
      note={settings.games > 1 ? t("game-cowbell-series-note") : undefined}
      value={settings.games}
      onChange={(games) => configure({ games })}
    />
  ),
  mistakeKinds: ["cow", "scene", "special-spent", "special-kept", "played-on", "held-back"],
  load: () => import("."),
  loadReplay: () => import("./review/replay"),
  loadRules: () => loadWords("books").then(() => import("./rules")),
};
