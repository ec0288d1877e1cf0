import { useState } from "preact/hooks";
import { HeaderPicture } from "../../app/HeaderPicture";
import { useInitialFocus } from "../../app/Page";
import { useTitle } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { friendsServer, isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { Chicken, LogoCow } from "../../art/mascots";
import { GAME_NAMES } from "../../games";
import { useOwnJunior } from "../../junior/setting";
import { KeepOffline } from "../../offline/KeepOffline";
import { usePlayer } from "../../players";
import { CopyReminder } from "../../players/CopyReminder";
import { WhoIsPlaying } from "../../players/WhoIsPlaying";
import { t } from "../../text";
import { Button, Link, useRootFlag } from "../../ui";
import type { Summary } from "../../wire";
import { HomeInvitations } from "../groups/HomeInvitations";
import { GameCard } from "./GameCard";
import "./home.css";
import { JoinByCode } from "./JoinByCode";
import { Links } from "./Links";
import { quickTable } from "./quickPlay";
import { useSummaries } from "./summaries";
import { TableList } from "./TableList";
import { useIdleReviews } from "./useIdleReviews";

export function Home() {
  useRootFlag("page");
  useTitle(t("app-name"));
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { key } = usePlayer();
  const tables = useSummaries();
  useIdleReviews(key);
  const isJunior = useOwnJunior();
  const junior = useLoaded(async () => (isJunior ? import("./JuniorHome") : null), isJunior);
  const contents = <Contents tables={tables} />;

  return (
    <>
      <header class="home-sky page-sky">
        <HeaderPicture />
        <LogoCow class="home-cow" />
        <Chicken class="home-hen" />
        <h1 ref={useInitialFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {t("home-logo-start")}
          <span>{t("home-logo-end")}</span>
        </h1>
        <p>{t("home-motto")}</p>
        <WhoIsPlaying />
        <Button icon="settings" label={t("app-settings")} onClick={() => setSettingsOpen(true)} />
      </header>
      <main class="home page wide stack">
        {junior.value && (
          <junior.value.JuniorHome key={key} tables={tables}>
            {contents}
          </junior.value.JuniorHome>
        )}
        {(!isJunior || junior.error) && contents}
      </main>
      {settingsOpen && (
        <SettingsSheet onClose={() => setSettingsOpen(false)}>
          <KeepOffline />
        </SettingsSheet>
      )}
    </>
  );
}

function Contents({ tables }: { tables: Summary[] }) {
  const hasServer = !isStatic || Boolean(friendsServer);
  // Only one list comes before the games, so that Play stays in view.
  const yours = tables.filter((table) => table.your_turn);
  const hasTables = tables.some(({ status }) => status !== "finished");
  const others = (
    <TableList
      title={t("home-tables")}
      tables={tables.filter(({ status, your_turn }) => status !== "finished" && !your_turn)}
    />
  );
  return (
    <>
      <TableList title={t("table-status-your-turn")} tables={yours} />
      {yours.length === 0 && others}
      {!hasTables && <HomeInvitations />}
      <div class="home-games">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} inProgress={Boolean(quickTable(tables, game))} />
        ))}
      </div>
      {hasTables && <HomeInvitations />}
      <CopyReminder />
      {yours.length > 0 && others}
      {hasServer && <JoinByCode />}
      <Links hasServer={hasServer} />
      <TableList
        title={t("home-finished")}
        tables={tables.filter(({ status }) => status === "finished")}
      />
      <footer class="home-foot stack tight">
        <KeepOffline offers={tables.length > 0} />
        <Link href="/privacy">{t("home-privacy")}</Link>
      </footer>
    </>
  );
}
