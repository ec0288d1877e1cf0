import { t } from "../../../text";
import { Button, Fold, useStore } from "../../../ui";
import type { HomeOptionsProps } from "../../interface";
import { choiceOf, lastChoice } from "../choice";
import { MatchOptions } from "../MatchOptions";
import { sizeOf } from "../size";

/** The kind of match that Play starts, and solo play. */
export function HomeOptions({ playSolo }: HomeOptionsProps) {
  const choice = choiceOf(useStore(lastChoice));
  // The bot only hides rows, so there is nothing to watch it do.
  const solo = () =>
    playSolo({
      seats: ["human", "easy"],
      pace: "instant",
      rules: { ...sizeOf(choice), strict: choice.strict, solo: true },
    });
  return (
    <>
      <Button icon="dice" onClick={solo}>
        {t("match-play-solo")}
      </Button>
      <Fold title={t("match-choose")}>
        <MatchOptions choice={choice} onChange={(changes) => lastChoice.patch(changes)} />
      </Fold>
    </>
  );
}
