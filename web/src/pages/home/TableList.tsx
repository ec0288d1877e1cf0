import { useEffect, useState } from "preact/hooks";
import { timeLeft } from "../../app/spans";
import { GAME_NAMES, GAMES } from "../../games";
import { currentPlayer, usePlayer } from "../../players";
import { journalChanges } from "../../players/journal";
import { dismissTable, TABLE_SOURCES } from "../../players/tables";
import { listed, t } from "../../text";
import { poll } from "../../transport/poll";
import { heldTokens } from "../../transport/tokens";
import { Avatar, Button, classes, Link, RemoveButton, Store, useStore } from "../../ui";
import type { Summary } from "../../wire";

const SHORT_LIST = 2;
const REFRESH_EVERY = 15_000;

/** By a player's key and a source. Kept between visits, so the page doesn't jump as it loads. */
const lists = new Store<Record<string, Summary[] | undefined>>({});

const urgency = ({ your_turn, seconds_left }: Summary) => (your_turn ? (seconds_left ?? 1e9) : 2e9);

/** While a host is away its tables stay as they are, and the next refresh tries again. */
async function refresh(): Promise<"again"> {
  const player = currentPlayer.get();
  await Promise.allSettled(
    Object.entries(TABLE_SOURCES).map(async ([source, read]) =>
      lists.patch({ [`${player.key} ${source}`]: await read(player) }),
    ),
  );
  return "again";
}

/** The current player's tables: those that wait for them, by the time left, and then the latest. */
export function useSummaries(): Summary[] {
  const { key, account } = usePlayer();
  const all = useStore(lists);
  const changes = [useStore(heldTokens), useStore(journalChanges)];
  useEffect(() => poll(refresh, REFRESH_EVERY), [key, account?.token, ...changes]);
  const tables = Object.keys(TABLE_SOURCES).flatMap((source) => all[`${key} ${source}`] ?? []);
  // The player's own seat comes first, where they also hold a guest's.
  return tables
    .filter(({ id }, index) => tables.findIndex((other) => other.id === id) === index)
    .sort((a, b) => urgency(a) - urgency(b) || b.updated - a.updated);
}

export function TableList({ title, tables }: { title: string; tables: Summary[] }) {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;

  const forget = (table: Summary) => dismissTable(table, currentPlayer.get()).then(refresh);

  return (
    <section class="home-section" aria-label={title}>
      <div class="home-section-head row wrap spread">
        <h2>{title}</h2>
        {tables.length > SHORT_LIST && (
          <Button tone="quiet" onClick={() => setAll(!all)}>
            {all ? t("table-list-fewer") : t("table-list-all", { count: tables.length })}
          </Button>
        )}
      </div>
      <ul class="home-list">
        {tables.slice(0, all ? undefined : SHORT_LIST).map((table) => (
          <li key={table.id} class="home-item row">
            <Link class="row" href={`/t/${table.id}`}>
              <Avatar seat={GAME_NAMES.indexOf(table.game)} />
              <span class="home-item-words">
                <b class="name">{GAMES[table.game].title}</b>
                <span class="soft name">
                  <span class={classes("home-standing", table.your_turn && "now")}>
                    {table.your_turn && table.seconds_left
                      ? t("clock-left", timeLeft(table.seconds_left))
                      : t(`table-status-${statusOf(table)}`)}
                  </span>{" "}
                  {company(table)}
                </span>
              </span>
            </Link>
            <RemoveButton
              tone="quiet"
              icon="close"
              label={t("table-forget-label", {
                game: GAMES[table.game].title,
                names: listed(othersAt(table)),
                count: othersAt(table).length,
              })}
              title={t("table-forget-title")}
              text={t(`table-forget-${table.status}`)}
              yes={t("table-forget-confirm")}
              onYes={() => forget(table)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

const othersAt = ({ names, seat, solo }: Summary): string[] =>
  solo ? [] : names.filter((name, index) => name && index !== seat);

function company(table: Summary): string {
  if (table.solo) return t("table-list-solo");
  const others = othersAt(table);
  return others.length > 0 ? t("table-list-with", { names: listed(others) }) : "";
}

function statusOf({ status, your_turn, paused, ended, seat, standings }: Summary) {
  if (ended) return "ended";
  if (status === "playing") return paused ? "paused" : your_turn ? "your-turn" : status;
  if (status === "waiting" || seat === null) return status;
  return standings.champions.includes(seat) ? "won" : "played";
}
