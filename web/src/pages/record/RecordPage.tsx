import { useEffect, useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { replaceRoute } from "../../app/router";
import { currentRoute, isStatic } from "../../app/site";
import { GAME_NAMES, GAMES } from "../../games";
import { exchange, myName, serverStates, useFacts, usePlayer } from "../../players";
import { bringPlayer } from "../../players/moving";
import { t } from "../../text";
import { Button, toast, useStore } from "../../ui";
import { OtherDevices, Unknown } from "./OtherDevices";
import { Person } from "./Person";
import "./record.css";
import { Tally } from "./Tally";
import { YourData } from "./YourData";

/** The current player's page. */
export function RecordPage() {
  const player = usePlayer();
  const problem = usePlayerLink();
  const record = useFacts("result");
  const isUnknown = useStore(serverStates)[player.key] === null;
  useEffect(() => void exchange(), []);
  return (
    <Page title={t("record-title")}>
      {problem && (
        <p class="panel problem" role="alert">
          {problem}
        </p>
      )}
      <Person />
      {isUnknown && <Unknown player={player} />}
      {GAME_NAMES.map((game) => (
        <section key={game} class="panel stack" aria-label={GAMES[game].title}>
          <h2>{GAMES[game].title}</h2>
          {record && <Tally game={game} record={record} />}
        </section>
      ))}
      <p class="soft">{t("record-note")}</p>
      <Button icon="chart" href="/open">
        {t("replay-open")}
      </Button>
      {!isStatic && !isUnknown && <OtherDevices key={player.key} player={player} />}
      <YourData key={`data ${player.key}`} player={player} />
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
