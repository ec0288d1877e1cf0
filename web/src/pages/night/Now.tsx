import { useEffect } from "preact/hooks";
import { Face } from "../../players";
import { sound } from "../../sound";
import { listed, t } from "../../text";
import { isLocal } from "../../transport/api";
import { Button, RemoveButton } from "../../ui";
import type { NightTable } from "../../wire";
import { goTo, ownTables, routeOfTable, useNextRoute } from "./follow";
import type { SheetName } from "./NightSheets";
import type { AtNight } from "./useNight";
import { faceOf, hasRoundsLeft, peopleHere, rowOf, rowsAt, stageOf, tableName } from "./wording";

/** Long enough to read which table it is, and who is there. */
const TABLE_ANNOUNCED_FOR = 3500;
const FEWEST_PEOPLE = 3;

/** What is happening, and the next thing for this device to do. */
export function Now({ at, open }: { at: AtNight; open: (sheet: SheetName) => void }) {
  const { night, mine, host, command } = at;
  const tables = ownTables(at);
  const away = mine.filter(({ entrant }) => rowOf(night, entrant)?.away);
  const nextRoute = useNextRoute(at);
  const isPlaying = night.status === "playing" && !night.round_over;

  useEffect(() => {
    if (!nextRoute) return;
    sound("moo");
    const timer = setTimeout(() => goTo(at, nextRoute, { replace: true }), TABLE_ANNOUNCED_FOR);
    return () => clearTimeout(timer);
  }, [nextRoute]);

  return (
    <section class="panel stack night-now">
      <div class="stack tight" role="status">
        <h2>{stageOf(night)}</h2>
        {tables.length === 0 && <p class="name">{situation(at)}</p>}
        {tables.map((table) => (
          <OwnTable key={table.id} at={at} table={table} />
        ))}
      </div>
      {(host || tables.length > 1) && night.notes.map((note) => <p key={note}>{note}</p>)}
      {away.map(({ entrant, token }) => (
        <Button key={entrant} onClick={() => command({ type: "return", entrant }, token)}>
          <span class="name">
            {t("night-is-back", { name: rowOf(night, entrant)?.name ?? "" })}
          </span>
        </Button>
      ))}
      {host && !isPlaying && <StartRound {...at} />}
      {host && isPlaying && !night.time_called && (
        <RemoveButton
          icon="clock"
          title={t("night-call-time-title")}
          text={t("night-call-time-text")}
          yes={t("night-call-time")}
          no={t("night-play-on")}
          onYes={() => command({ type: "time" })}
        >
          {t("night-call-time")}
        </RemoveButton>
      )}
      {night.status === "waiting" && !isLocal(night.id) && (mine.length > 0 || host) && (
        <div class="night-buttons wrap">
          {mine.length === 0 && (
            <Button icon="phone" onClick={() => open("join")}>
              {t("night-play-too")}
            </Button>
          )}
          <Button icon="plus" onClick={() => open("add")}>
            {t("night-add-someone")}
          </Button>
        </div>
      )}
    </section>
  );
}

/** For a device that has no game to play just now. */
function situation({ night, mine, host }: AtNight): string {
  const isMine = (id: string | null) => mine.some(({ entrant }) => entrant === id);
  if (night.status === "waiting") {
    const plan = t(night.final ? "night-plan-final" : "night-plan", { count: night.rounds });
    if (host) return peopleHere(night) < FEWEST_PEOPLE ? t("night-needs-three") : plan;
    return mine.length > 0 ? t("night-you-are-in") : plan;
  }
  if (night.round_over) return t(host ? "night-start-when-ready" : "night-next-soon");
  if (night.time_called) return t("night-time-was-called");
  if (night.in_final) return t("night-final-on");
  if (isMine(night.bye)) return t("night-bye", { name: rowOf(night, night.bye)?.name ?? "" });
  const isSeated = night.tables.some(({ entrants }) => entrants.some(isMine));
  const isHere = mine.some(({ entrant }) => !rowOf(night, entrant)?.away);
  if (isHere && !isSeated)
    return t(hasRoundsLeft(night) ? "night-seated-next" : "night-no-rounds-left");
  return t("night-tables-playing", { count: night.tables.filter(({ scores }) => !scores).length });
}

function OwnTable({ at, table }: { at: AtNight; table: NightTable }) {
  const rows = rowsAt(at.night, table);
  return (
    <div class="night-call stack tight">
      <h3>{tableName(at.night, table)}</h3>
      <div class="night-faces row">
        {rows.map((row) => (
          <Face key={row.entrant} face={faceOf(row)} />
        ))}
      </div>
      <p class="name">{listed(rows.map(({ name }) => name))}</p>
      {table.deck && <p>{t("night-at-real-deck")}</p>}
      <Button tone="green" icon="play" onClick={() => goTo(at, routeOfTable(at.night, table))}>
        {t(table.deck ? "night-open-pad" : "night-go-to-table")}
      </Button>
    </div>
  );
}

/** The organiser's main button. */
export function StartRound({ night, command }: AtNight) {
  const isFinal = night.round >= night.rounds;
  const isTooFew = night.status === "waiting" && peopleHere(night) < FEWEST_PEOPLE;
  return (
    <Button
      tone="gold"
      large
      icon="play"
      disabled={isTooFew}
      onClick={() => command({ type: "next" })}
    >
      {isFinal ? t("night-start-final") : t("night-start-round", { round: night.round + 1 })}
    </Button>
  );
}
