import { useState } from "preact/hooks";
import { HeaderPicture } from "../../app/HeaderPicture";
import { useInitialFocus } from "../../app/Page";
import { useTitle } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { friendsServer, isStatic } from "../../app/site";
import { Chicken, LogoCow } from "../../art/mascots";
import { GAME_NAMES } from "../../games";
import { KeepOffline } from "../../offline/KeepOffline";
import { myName, usePlayer } from "../../players";
import { CopyReminder } from "../../players/CopyReminder";
import { RenameForm } from "../../players/RenameForm";
import { WhoIsPlaying } from "../../players/WhoIsPlaying";
import { t } from "../../text";
import { Button, Icon, Link, toast } from "../../ui";
import { HomeInvitations } from "../groups/HomeInvitations";
import { GameCard } from "./GameCard";
import "./home.css";
import { JoinByCode } from "./JoinByCode";
import { TableList, useSummaries } from "./TableList";

const LINKS = [
  { name: "ladder", icon: "crown" },
  { name: "daily", icon: "calendar" },
  { name: "puzzles", icon: "hint" },
  { name: "challenge", icon: "share" },
  { name: "groups", icon: "people" },
  { name: "pad", icon: "edit" },
  { name: "record", icon: "trophy" },
  { name: "open", icon: "chart" },
] as const;

export function Home() {
  useTitle(t("app-name"));
  const [settingsOpen, setSettingsOpen] = useState(false);
  const { key } = usePlayer();
  const tables = useSummaries();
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
        <TableList title={t("table-status-your-turn")} tables={yours} />
        {yours.length === 0 && others}
        {!hasTables && <HomeInvitations />}
        <div class="home-games">
          {GAME_NAMES.map((game) => (
            <GameCard key={game} game={game} />
          ))}
        </div>
        {hasTables && <HomeInvitations />}
        <CopyReminder />
        {yours.length > 0 && others}
        {(!isStatic || friendsServer) && <JoinByCode />}
        <section class="home-section">
          <h2>{t("home-links")}</h2>
          <ul class="home-list">
            {LINKS.map(({ name, icon }) => (
              <li key={name} class="home-item row">
                <Link class="row" href={`/${name}`}>
                  <span class="home-tile-icon centre">
                    <Icon name={icon} />
                  </span>
                  <span class="home-item-words">
                    <b>{t(`home-link-${name}`)}</b>
                    <span class="soft">{t(`home-link-${name}-note`)}</span>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
        <TableList
          title={t("home-finished")}
          tables={tables.filter(({ status }) => status === "finished")}
        />
        <KeepOffline />
      </main>
      {settingsOpen && (
        <SettingsSheet onClose={() => setSettingsOpen(false)}>
          <RenameForm
            player={key}
            focus={false}
            onDone={() => toast(t("home-greeting", { name: myName() }))}
          />
        </SettingsSheet>
      )}
    </>
  );
}
