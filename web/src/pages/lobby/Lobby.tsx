import { useEffect, useRef, useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { Page } from "../../app/Page";
import { opponents } from "../../app/players";
import { GAMES } from "../../games";
import { sound } from "../../sound";
import { t } from "../../text";
import { announce, Button, Sheet, settings } from "../../ui";
import { Reconnecting, useLost } from "../table/Banners";
import { ClaimBanner } from "../table/Claims";
import { listed, nameOf, useTable } from "../table/context";
import { InvitePanel } from "./Invite";
import "./lobby.css";
import { Options, RulesInForce, summary } from "./Options";
import { Seats } from "./Seats";

/** A table before play: who is coming, how to ask more, and what will be played. */
export function Lobby({ missedSeat }: { missedSeat: boolean }) {
  const { table, host, mine, claim } = useTable();
  const [optionsOpen, setOptionsOpen] = useState(false);
  const lost = useLost();
  const room = table.seats.some(({ kind }) => kind === "open");
  const seated = mine.length > 0;
  // The form stays when the seats fill, so that what was typed is there if one opens again.
  const invited = useRef(false);
  invited.current = !seated && (room || invited.current);
  useArrivals();

  return (
    <Page title={GAMES[table.game].title} wide={seated && room}>
      <div class="lobby-banner" aria-live="polite">
        {lost ? <Reconnecting /> : <ClaimBanner />}
      </div>
      {!seated && (room || invited.current) && claim === null && <SitDown missed={missedSeat} />}
      <div class="lobby">
        {seated && room && (
          <section class="panel stack">
            <h2>Invite your herd</h2>
            <InvitePanel />
          </section>
        )}
        <section class="panel stack">
          <h2>At the table</h2>
          <Seats />
          <div class="lobby-options">
            <p>{summary(table)}</p>
            <Button icon={host ? "settings" : "book"} onClick={() => setOptionsOpen(true)}>
              Rules
            </Button>
          </div>
        </section>
      </div>
      {(seated || !room) && <div class="lobby-start">{host ? <Start /> : <Awaiting />}</div>}
      {optionsOpen && (
        <Sheet title="Rules at this table" onClose={() => setOptionsOpen(false)}>
          {host ? <Options /> : <RulesInForce />}
        </Sheet>
      )}
    </Page>
  );
}

function SitDown({ missed }: { missed: boolean }) {
  const { table, connection } = useTable();
  const host = table.seats.find((seat) => seat.host);
  const welcome = host ? `${host.name} saved you a seat` : "There's a seat for you";
  async function sit(name: string) {
    await connection.sit({ name });
    settings.patch({ name });
  }
  return (
    <section class="panel stack lobby-sit">
      <h2>{missed ? t("lobby-missed-title") : welcome}</h2>
      <p role="status">{missed ? t("lobby-missed") : GAMES[table.game].pitch}</p>
      <NameForm initial={settings.get().name} action="Sit down" onSubmit={sit} />
    </section>
  );
}

/** Starts with whoever has come. Someone alone gets a bot to play against. */
function Start() {
  const { table, connection } = useTable();
  const open = table.seats.flatMap(({ kind }, seat) => (kind === "open" ? [seat] : []));
  const players = table.seats.length - open.length;
  const alone = players < 2;

  async function start() {
    const spare = open.slice(alone ? 2 - players : 0);
    for (const seat of spare.reverse()) await connection.hostCommand({ type: "remove_seat", seat });
    const fill = alone ? opponents.get()[table.game].level : null;
    await connection.hostCommand({ type: "start", fill });
  }
  return (
    <Button tone={alone ? "plain" : "gold"} large icon="play" onClick={start}>
      {alone ? "Start with a bot" : `Start with ${players} players`}
    </Button>
  );
}

function Awaiting() {
  const { table, mine } = useTable();
  const host = table.seats.findIndex((seat) => seat.host);
  const starter = host < 0 ? "the host" : nameOf(table, host);
  const waiting = table.settings.wait_for_host
    ? `Waiting for ${starter} to start…`
    : "Play starts when every seat is taken.";
  return (
    <p class="panel" role="status">
      {mine.length > 0 ? waiting : `The table is full, but you can watch. ${waiting}`}
    </p>
  );
}

/** Greets each person who sits down. */
function useArrivals(): void {
  const { seats } = useTable().table;
  const names = seats.flatMap(({ kind, name }) => (kind === "human" ? [name] : []));
  const before = useRef(names);
  useEffect(() => {
    if (names.length > before.current.length) {
      announce(`${listed(names.filter((name) => !before.current.includes(name)))} sat down.`);
      sound("cluck");
    }
    before.current = names;
  });
}
