import { useEffect, useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { replaceRoute } from "../../app/router";
import { currentRoute, isStatic } from "../../app/site";
import { exchange, myName, players, serverStates, usePlayer } from "../../players";
import { bringPlayer } from "../../players/moving";
import { t } from "../../text";
import { Fold, toast, useStore } from "../../ui";
import { OtherDevices, Unknown } from "./OtherDevices";
import { OnThisDevice, Person } from "./Person";
import "./progress.css";
import { Doing } from "./Doing";
import { YourData } from "./YourData";

/** The current player's page. */
export function PlayerPage() {
  const player = usePlayer();
  const problem = usePlayerLink();
  const isUnknown = useStore(serverStates)[player.key] === null;
  const isShared = useStore(players).length > 1;
  // The privacy page leads here, and a long record would push its buttons off the screen.
  const isForData = currentRoute().hash === "#data";
  const data = (
    <Fold class="panel" title={t("player-data")} open={isForData}>
      <YourData key={player.key} player={player} />
    </Fold>
  );
  useEffect(() => void exchange(), []);
  return (
    <Page title={t("progress-title")}>
      {problem && (
        <p class="panel problem" role="alert">
          {problem}
        </p>
      )}
      <Person />
      {isUnknown && <Unknown player={player} />}
      {isForData && data}
      <Doing />
      <Fold class="panel" title={t("player-who")} open={isShared}>
        <OnThisDevice />
      </Fold>
      {!isStatic && !isUnknown && (
        <Fold class="panel" title={t("player-elsewhere")}>
          <OtherDevices key={player.key} player={player} />
        </Fold>
      )}
      {!isForData && data}
    </Page>
  );
}

/** Redeems a player link from another device. Returns the reason if that fails. */
function usePlayerLink(): string {
  const [problem, setProblem] = useState("");
  // The problem is cleared if a player arrives in some other way.
  useEffect(() => setProblem(""), [usePlayer().account?.token]);
  useEffect(() => {
    function redeem() {
      const { pathname, hash } = currentRoute();
      if (!hash.startsWith("#link=")) return;
      replaceRoute(pathname);
      setProblem("");
      bringPlayer(hash).then(
        () => toast(t("player-arrived", { name: myName() })),
        (error) => setProblem(error.message),
      );
    }
    redeem();
    addEventListener("hashchange", redeem);
    return () => removeEventListener("hashchange", redeem);
  }, []);
  return problem;
}
