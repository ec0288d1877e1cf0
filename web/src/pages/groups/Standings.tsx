import { useState } from "preact/hooks";
import { DownloadButton } from "../../app/DownloadButton";
import { useLoaded } from "../../app/useLoaded";
import { GAMES } from "../../games";
import { Face, shownName } from "../../players";
import { t } from "../../text";
import { Button, Choice, classes, Icon } from "../../ui";
import type { GameName, Person, Standing } from "../../wire";
import { Awaiting } from "./Awaiting";
import { type GroupProps, isOwner, monthAfter, monthName, monthQuery, personIn } from "./groups";
import { HeadToHead } from "./HeadToHead";
import { Note } from "./Note";

const SHORT_LIST = 8;
const MOST_MARKS = 25;

export function Standings(props: GroupProps & { game: GameName }) {
  const { group, me, api, game } = props;
  const [period, setPeriod] = useState<"month" | "all">("month");
  const [monthsBack, setMonthsBack] = useState(0);
  const [whole, setWhole] = useState(false);
  const [shown, setShown] = useState<Person>();
  const month = monthAfter(group.month, -monthsBack);
  const earlier = useLoaded(async () => (monthsBack ? api.get(monthQuery(month)) : null), month);
  const ofMonth = monthsBack ? earlier.value : group;
  const byGame = period === "all" ? group.standings : ofMonth?.month_standings;
  const rows = byGame ? (byGame[game] ?? []).filter(({ played }) => played > 0) : null;
  const score = (row: Standing) => (period === "all" ? row.rating : row.won);
  const best = rows?.[0];

  return (
    <Note title={t("group-standings", { game: GAMES[game].title })} paper="lined">
      <Choice
        label={t("group-period")}
        hideLabel
        options={[
          ["month", t("group-by-month")],
          ["all", t("group-all-time")],
        ]}
        value={period}
        onChange={setPeriod}
      />
      {period === "month" && (
        <div class="group-month row spread">
          <Button
            tone="quiet"
            icon="back"
            label={t("group-month-before")}
            onClick={() => setMonthsBack(monthsBack + 1)}
          />
          <h3 aria-live="polite">{monthName(month)}</h3>
          <Button
            tone="quiet"
            icon="next"
            label={t("group-month-after")}
            disabled={monthsBack === 0}
            onClick={() => setMonthsBack(monthsBack - 1)}
          />
        </div>
      )}
      {!rows && <Awaiting error={earlier.error} />}
      {rows?.length === 0 && (
        <p class="soft">
          {t(monthsBack && period === "month" ? "group-quiet-month" : "group-no-games")}
        </p>
      )}
      {rows && best && (
        <ol class="group-rows">
          {rows.map((row, place) => {
            const person = personIn(group, row.player);
            if (!person || (!whole && place >= SHORT_LIST && person.id !== me.id)) return null;
            // Unrated games leave all ratings equal, and then wins decide who leads.
            const leads = row.won > 0 && score(row) === score(best) && row.won === best.won;
            return (
              <li key={person.id} value={place + 1}>
                <button
                  type="button"
                  class={classes("group-row row", person.id === me.id && "mine")}
                  aria-haspopup="dialog"
                  onClick={() => setShown(person)}
                >
                  <span class="group-face">
                    <Face face={person.face} />
                    {leads && <Icon name="crown" />}
                  </span>
                  <span class="group-words">
                    <b class="name">{shownName(person)}</b>
                    <span class="soft">{t("group-won", { won: row.won, played: row.played })}</span>
                  </span>
                  {period === "all" ? (
                    <span class="group-rating">
                      <b>{Math.round(row.rating)}</b>
                      <span class="soft">{t("group-rating")}</span>
                    </span>
                  ) : (
                    <Tally count={row.won} />
                  )}
                </button>
              </li>
            );
          })}
        </ol>
      )}
      {rows && rows.length > SHORT_LIST && (
        <Button tone="quiet" onClick={() => setWhole(!whole)}>
          {whole ? t("table-list-fewer") : t("table-list-all", { count: rows.length })}
        </Button>
      )}
      {best && (
        <p class="soft">{t(period === "all" ? "group-rating-note" : "group-rivals-note")}</p>
      )}
      {best && isOwner(props) && (
        <DownloadButton
          tone="quiet"
          path={`/groups/${group.id}/csv${monthQuery(month)}`}
          token={me.token}
        >
          {t("group-export")}
        </DownloadButton>
      )}
      {shown && <HeadToHead {...props} person={shown} onClose={() => setShown(undefined)} />}
    </Note>
  );
}

/** Wins as pencil marks in fives. The row says the number in words. */
function Tally({ count }: { count: number }) {
  if (count > MOST_MARKS) return <b aria-hidden="true">{count}</b>;
  const strokes = ["M4 3l-.5 18", "M10 2l.5 19", "M16 3v19", "M22 2l-.5 19", "M1 17 25 6"];
  const fives = Array.from({ length: Math.ceil(count / 5) }, (_, index) => count - 5 * index);
  return (
    <span class="group-tally wrap" aria-hidden="true">
      {fives.map((left) => (
        <svg key={left} viewBox="0 0 26 24" aria-hidden="true">
          <path d={strokes.slice(0, left).join("")} />
        </svg>
      ))}
    </span>
  );
}
