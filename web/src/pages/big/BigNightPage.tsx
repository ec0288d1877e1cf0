import { useEffect, useRef, useState } from "preact/hooks";
import { Awaited } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { GAMES } from "../../games";
import { Face } from "../../players";
import { t } from "../../text";
import { get, isLocal } from "../../transport/api";
import { classes } from "../../ui";
import type { NightState } from "../../wire";
import { StartRound } from "../night/Now";
import { NightPodium } from "../night/Result";
import { TableCard } from "../night/TableCard";
import { type AtNight, nightPath, useNight } from "../night/useNight";
import { faceOf, figure, rowOf, stageOf, titleOf } from "../night/wording";
import { BigNightPad } from "../pad/BigPad";
import { useAfter } from "../table/timers";
import { LAST_MOVE_SHOWN_FOR } from "./BigTablePage";
import { Gathering, SmallInvite } from "./Joining";
import { WatchedGame } from "./LiveGame";
import { Stage } from "./Stage";

const PAGE_SHOWN_FOR = 8000;
const TABLES_A_PAGE = 6;
const PAIRS_A_PAGE = 9;
/** This many leaders are shown on every page of the standings. */
const LEADERS = 4;
const OTHERS_A_PAGE = 6;

export function BigNightPage({ params: { id = "" } }: RouteProps) {
  const { at, error } = useNight(id);
  return at ? <BigNight {...at} /> : <Awaited error={error} title={t("night-missing")} />;
}

function BigNight(at: AtNight) {
  const { night } = at;
  const { id, status } = night;
  const load = isLocal(id) ? null : () => get(`${nightPath(id)}/invite`);
  const only = useOnlyTable(night);
  const isBetween = status === "waiting" || (status === "playing" && night.round_over);
  const isOpen = status === "playing" && !night.in_final;
  const round = <Round night={night} />;

  function content() {
    if (status === "waiting") {
      const people = night.standings.map((row) => ({ name: row.name, face: faceOf(row) }));
      return <Gathering load={load} people={people} />;
    }
    if (only?.deck) {
      return (
        <BigNightPad key={only.id} night={id} pad={only.id}>
          {round}
        </BigNightPad>
      );
    }
    if (only) {
      return (
        <WatchedGame key={only.id} id={only.id}>
          {round}
        </WatchedGame>
      );
    }
    if (status === "playing") return round;
    return (
      <div class="big-split">
        <NightPodium night={night} />
        {night.champion && <Ranking night={night} />}
      </div>
    );
  }

  // The organiser's computer may be driving the television, so rounds can be started here.
  const corner =
    at.host && isBetween ? <StartRound {...at} /> : isOpen && <SmallInvite load={load} />;
  const isStopped = status === "playing" && night.time_called && !night.round_over;
  return (
    <Stage
      title={titleOf(night)}
      status={isStopped ? t("big-time") : stageOf(night)}
      corner={corner}
      back={`/n/${id}`}
    >
      {content()}
    </Stage>
  );
}

/** The round's one table, such as the final's, while it plays and for a moment after. */
function useOnlyTable({ tables }: NightState) {
  const table = tables.length === 1 ? tables[0] : undefined;
  const seenInPlay = useRef<string>();
  if (table && !table.scores) seenInPlay.current = table.id;
  const isStale = useAfter(!!table?.scores, LAST_MOVE_SHOWN_FOR);
  return table?.id === seenInPlay.current && !isStale ? table : undefined;
}

/** Splits the items into even pages, and returns the current page. A timer turns the pages. */
function usePage<T>(items: T[], most: number): T[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_SHOWN_FOR);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(items.length / most));
  const length = Math.ceil(items.length / pages);
  return items.slice((turns % pages) * length).slice(0, length);
}

function Round({ night }: { night: NightState }) {
  const arePairs = night.tables.every(({ entrants }) => entrants.length === 2);
  const tables = usePage(night.tables, arePairs ? PAIRS_A_PAGE : TABLES_A_PAGE);
  const bye = rowOf(night, night.bye);
  return (
    <div class="big-split">
      <div class="big-round">
        <ul class={`big-tables of-${Math.min(night.tables.length, TABLES_A_PAGE)}`}>
          {tables.map((table) => (
            <TableCard key={table.id} night={night} table={table} />
          ))}
        </ul>
        {bye && <p class="name">{t("night-bye", { name: bye.name })}</p>}
      </div>
      <Ranking night={night} />
    </div>
  );
}

function Ranking({ night }: { night: NightState }) {
  const others = usePage(night.standings.slice(LEADERS), OTHERS_A_PAGE);
  const rows = [...night.standings.slice(0, LEADERS), ...others];
  const hasFinal = rows.some(({ final }) => final !== null);
  return (
    <div class="panel big-ranking">
      <table>
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {GAMES[night.game].scoring.name}
            </th>
            <th scope="col">{t("table-column-total")}</th>
            {hasFinal && <th scope="col">{t("night-column-final")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant} class={classes(row.away && "away")}>
              <td>{night.standings.indexOf(row) + 1}</td>
              <th scope="row">
                <span class="row">
                  <Face face={faceOf(row)} />
                  <span class="name">{row.name}</span>
                </span>
              </th>
              <td>{hasFinal ? figure(row.score) : <b>{figure(row.score)}</b>}</td>
              {hasFinal && (
                <td>
                  <b>{row.final}</b>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
