import { useState } from "preact/hooks";
import { HeaderPicture } from "../../app/HeaderPicture";
import { NameForm } from "../../app/NameForm";
import { useInitialFocus } from "../../app/Page";
import { myName } from "../../app/players";
import { useTitle } from "../../app/router";
import { SettingsSheet } from "../../app/SettingsSheet";
import { Chicken, LogoCow } from "../../art/mascots";
import { GAME_NAMES } from "../../games";
import { Button, Icon, settings, toast } from "../../ui";
import { GameCard } from "./GameCard";
import { TILES } from "./tiles";
import "./home.css";
import { JoinByCode } from "./JoinByCode";
import { TableList, useSummaries } from "./TableList";

export function Home() {
  useTitle("cowcards");
  const [settingsOpen, setSettingsOpen] = useState(false);
  const tables = useSummaries();

  function rename(name: string) {
    settings.patch({ name });
    toast(`Howdy, ${myName()}!`);
  }

  return (
    <>
      <header class="home-sky">
        <HeaderPicture />
        <LogoCow class="home-cow" />
        <Chicken class="home-hen" />
        <h1 ref={useInitialFocus<HTMLHeadingElement>()} tabIndex={-1}>
          cow<span>cards</span>
        </h1>
        <p>Pull up a hay bale.</p>
        <Button icon="settings" label="Settings" onClick={() => setSettingsOpen(true)} />
      </header>
      <main class="home stack">
        <TableList title="Your tables" tables={tables.filter((t) => t.status !== "finished")} />
        <div class="home-games">
          {GAME_NAMES.map((game) => (
            <GameCard key={game} game={game} />
          ))}
        </div>
        <JoinByCode />
        <section class="home-section">
          <h2>Around the farm</h2>
          <ul class="home-list">
            {TILES.map(({ title, note, href, icon }) => (
              <li key={href} class="home-item">
                <a href={href}>
                  <span class="home-tile-icon">
                    <Icon name={icon} />
                  </span>
                  <span class="home-item-words">
                    <b>{title}</b>
                    <span class="soft">{note}</span>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </section>
        <TableList title="Finished games" tables={tables.filter((t) => t.status === "finished")} />
      </main>
      {settingsOpen && (
        <SettingsSheet onClose={() => setSettingsOpen(false)}>
          <NameForm initial={myName()} action="Save" onSubmit={rename} focus={false} />
        </SettingsSheet>
      )}
    </>
  );
}
