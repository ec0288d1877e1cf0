import { GAMES } from "../../games";
import { Face } from "../../players";
import { t } from "../../text";
import { isLocal } from "../../transport/api";
import { classes, Icon } from "../../ui";
import type { NightStanding } from "../../wire";
import type { AtNight } from "./useNight";
import { faceOf, figure, hasRoundsLeft } from "./wording";

interface PeopleProps {
  at: AtNight;
  /** Called when the user taps an entrant for whom this device may act. */
  onChoose: (entrant: string) => void;
}

/** More rounds than this leave no room for names on a phone. Print shows every round. */
const MOST_ROUNDS_SHOWN = 3;

/** Who has come, before the first round. */
export function Arrivals(props: PeopleProps) {
  const { standings } = props.at.night;
  if (standings.length === 0) return null;
  return (
    <ul class="panel night-arrivals" aria-label={t("night-who-plays")}>
      {standings.map((row) => (
        <li key={row.entrant}>
          <Person {...props} row={row} />
        </li>
      ))}
    </ul>
  );
}

export function Standings(props: PeopleProps) {
  const { night, mine, host } = props.at;
  const { standings } = night;
  const rounds = standings[0]?.rounds.map((_, index) => index + 1) ?? [];
  const hasFinal = standings.some(({ final }) => final !== null);
  const shown = hasFinal ? 0 : MOST_ROUNDS_SHOWN;
  const column = (round: number) => classes("round", round <= rounds.length - shown && "early");
  const lastMissed = Math.max(0, ...standings.flatMap(({ missed }) => missed));
  const isMine = (row: NightStanding) => mine.some(({ entrant }) => entrant === row.entrant);
  return (
    <section class="panel stack tight night-standings">
      <h2>{t("night-standings")}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {GAMES[night.game].scoring.name}
            </th>
            {rounds.map((round) => (
              <th key={round} scope="col" class={column(round)}>
                {t("night-column-round", { round })}
              </th>
            ))}
            <th scope="col">{t("table-column-total")}</th>
            {hasFinal && <th scope="col">{t("night-column-final")}</th>}
          </tr>
        </thead>
        <tbody>
          {standings.map((row, index) => (
            <tr key={row.entrant} class={classes(isMine(row) && "mine")}>
              <td class="place">{index + 1}</td>
              <th scope="row">
                <Person {...props} row={row} />
              </th>
              {row.rounds.map((score, before) => (
                <td key={before} class={column(before + 1)}>
                  {score === null ? "·" : figure(score)}
                  {row.missed.includes(before + 1) && "*"}
                </td>
              ))}
              <td>
                <b>{figure(row.score)}</b>
              </td>
              {hasFinal && (
                <td>
                  <b>{row.final}</b>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {lastMissed > 0 && (
        <p class={classes("soft", column(lastMissed))}>{t(`night-missed-${night.game}`)}</p>
      )}
      {host && night.status === "playing" && (
        <p class="soft">{t(isLocal(night.id) ? "night-tap-to-leave" : "night-tap-a-name")}</p>
      )}
    </section>
  );
}

function Person({ at, row, onChoose }: PeopleProps & { row: NightStanding }) {
  const { night } = at;
  const isOver = night.status === "finished";
  // Ties are explained once they decide the finalists or the places. Earlier ones don't last.
  const isDecided = isOver || night.in_final || (night.round_over && !hasRoundsLeft(night));
  const tie = isDecided && row.tie_break && t(`night-tie-${row.tie_break}`);
  const note = isOver || (tie && !row.away) ? tie : noteOn(at, row);
  const content = (
    <>
      <Face face={faceOf(row)} />
      <span>
        <span class="name">{row.name}</span>
        {note && <small>{note}</small>}
      </span>
      {night.champion === row.entrant && <Icon name="crown" />}
    </>
  );
  const look = classes("night-person row", row.away && !isOver && "away");
  return !isOver && at.tokenAmong([row.entrant]) ? (
    <button type="button" class={look} onClick={() => onChoose(row.entrant)}>
      {content}
    </button>
  ) : (
    <span class={look}>{content}</span>
  );
}

function noteOn({ night }: AtNight, row: NightStanding): string | null {
  if (row.away) return t("night-note-left");
  if (night.organiser === row.entrant) return t("night-note-organiser");
  return !row.phone && night.standings.some(({ phone }) => phone) ? t("night-real-cards") : null;
}
