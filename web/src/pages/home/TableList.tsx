import { useState } from "preact/hooks";
import { timeLeft } from "../../app/spans";
import { GAME_NAMES, GAMES } from "../../games";
import { currentPlayer } from "../../players";
import { dismissTable } from "../../players/tables";
import { listed, t } from "../../text";
import { Avatar, Button, classes, Link, RemoveButton } from "../../ui";
import type { Summary } from "../../wire";
import { refresh } from "./summaries";

const SHORT_LIST = 2;

export function TableList({ title, tables }: { title: string; tables: Summary[] }) {
  const [all, setAll] = useState(false);
  if (tables.length === 0) return null;

  const forget = (table: Summary) => dismissTable(table, currentPlayer.get()).finally(refresh);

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

const othersAt = ({ names, seat, solo, open_seats }: Summary): string[] =>
  solo ? [] : names.filter((name, index) => name && index !== seat && !open_seats?.includes(index));

export function company(table: Summary): string {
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
