import { useEffect, useRef, useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { opponents } from "../../app/players";
import { GAMES } from "../../games";
import { NotifySwitch } from "../../notifications/NotifySwitch";
import { type Sitter, takeSeat } from "../../players/seats";
import { WhoForm } from "../../players/WhoForm";
import { sound } from "../../sound";
import { listed, t } from "../../text";
import { isLocal } from "../../transport/api";
import { announce, Button, Sheet, useRootFlag } from "../../ui";
import { InviteGroups } from "../groups/InviteGroups";
import { Reconnecting, useLost } from "../table/Banners";
import { ClaimBanner } from "../table/Claims";
import { isSlow, useTable } from "../table/context";
import { InvitePanel } from "./Invite";
import "./lobby.css";
import { RulesInForce, summary, TableOptions } from "./Options";
import { Seats } from "./Seats";

/** A table before play: who has joined, how to invite more, and what will be played. */
export function Lobby({ missedSeat }: { missedSeat: boolean }) {
  useRootFlag("lobby");
  const { table, host, mine, claim } = useTable();
  const [optionsOpen, setOptionsOpen] = useState(false);
  const lost = useLost();
  const hasRoom = table.seats.some(({ kind }) => kind === "open");
  const seated = mine.length > 0;
  // The form stays when the seats fill, so that what was typed is there if one opens again.
  const invited = useRef(false);
  invited.current = !seated && (hasRoom || invited.current);
  useArrivals();

  return (
    <Page
      title={GAMES[table.game].title}
      wide={seated && hasRoom}
      actions={<Button icon="screen" label={t("big-title")} href={`/t/${table.id}/screen`} />}
    >
      <div class="lobby-banner live" aria-live="polite">
        {lost ? <Reconnecting /> : <ClaimBanner />}
      </div>
      {!seated && (hasRoom || invited.current) && claim === null && <SitDown missed={missedSeat} />}
      <div class="lobby stack">
        {seated && hasRoom && (
          <section class="panel stack">
            <h2>{t("lobby-invite")}</h2>
            <InvitePanel />
            {!isLocal(table.id) && <InviteGroups table={table.id} />}
          </section>
        )}
        <section class="panel stack">
          <h2>{t("lobby-seats")}</h2>
          <Seats />
          <div class="lobby-options cluster spread">
            <p>{summary(table)}</p>
            <Button icon={host ? "settings" : "book"} onClick={() => setOptionsOpen(true)}>
              {t("table-menu-rules")}
            </Button>
          </div>
          {seated && isSlow(table) && !isLocal(table.id) && <NotifySwitch explain />}
        </section>
      </div>
      {(seated || !hasRoom) && <div class="lobby-start">{host ? <Start /> : <Awaiting />}</div>}
      {optionsOpen && (
        <Sheet title={t("table-sheet-rules")} onClose={() => setOptionsOpen(false)}>
          {host ? <TableOptions /> : <RulesInForce />}
        </Sheet>
      )}
    </Page>
  );
}

function SitDown({ missed }: { missed: boolean }) {
  const { table, connection } = useTable();
  const host = table.seats.find((seat) => seat.host);
  const welcome = host ? t("lobby-welcome-host", { name: host.name }) : t("lobby-welcome");
  const sit = (who: Sitter) => connection.sit(takeSeat(table.id, who));
  return (
    <section class="panel stack lobby-sit">
      <h2>{missed ? t("lobby-missed-title") : welcome}</h2>
      <p role="status">{missed ? t("lobby-missed") : GAMES[table.game].pitch}</p>
      <WhoForm action={t("table-sit")} guests onChoose={sit} />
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
      {alone ? t("lobby-start-alone") : t("lobby-start", { players })}
    </Button>
  );
}

function Awaiting() {
  const { table, mine } = useTable();
  const name = table.seats.find((seat) => seat.host)?.name;
  const forHost = name ? t("lobby-waiting-for", { name }) : t("lobby-waiting-for-host");
  const waiting = table.settings.wait_for_host ? forHost : t("lobby-waiting-for-seats");
  return (
    <p class="panel" role="status">
      {mine.length > 0 ? waiting : t("lobby-full", { waiting })}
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
      const arrived = names.filter((name) => !before.current.includes(name));
      announce(t("lobby-sat-down", { names: listed(arrived), count: arrived.length }));
      sound("cluck");
    }
    before.current = names;
  });
}
