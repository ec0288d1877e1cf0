import { useState } from "preact/hooks";
import { t } from "../text";
import { Button, Sheet, useStore } from "../ui";
import { Face } from "../ui/Avatar";
import { PlayerButtons } from "./PlayerButtons";
import { players, shownName, switchTo, usePlayer } from "./roster";

/** The current player's face. It links to their page, or opens a chooser if there are several. */
export function WhoIsPlaying() {
  const player = usePlayer();
  const everyone = useStore(players);
  const [choosing, setChoosing] = useState(false);
  const name = shownName(player);
  const action =
    everyone.length > 1
      ? { label: t("player-change", { name }), onClick: () => setChoosing(true) }
      : { label: t("player-page"), href: "/me" };
  return (
    <>
      <Button class="round player-now" {...action}>
        <Face face={player.face} />
      </Button>
      {choosing && (
        <Sheet title={t("player-who")} onClose={() => setChoosing(false)}>
          <PlayerButtons
            among={everyone}
            marked={player.key}
            onChoose={({ key }) => {
              switchTo(key);
              setChoosing(false);
            }}
          />
          <Button icon="trophy" href="/me">
            {t("player-page-of", { name })}
          </Button>
        </Sheet>
      )}
    </>
  );
}
