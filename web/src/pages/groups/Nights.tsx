import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { listed, t } from "../../text";
import { post } from "../../transport/api";
import { Button, Icon, Link } from "../../ui";
import type { GameName, GroupActivity } from "../../wire";
import { USUAL_ROUNDS } from "../night/entering";
import "../night/night.css";
import { nightPath } from "../night/useNight";
import { dateOf, titleOf } from "../night/wording";
import { type GroupProps, useFresh } from "./groups";
import { Note } from "./Note";

/** A night that nobody ended is no longer offered after this many seconds. */
const NIGHT_LASTS = 86_400;

const NOTHING: GroupActivity = { nights: [], games: [] };

/** The group's nights and its games in progress, kept fresh. */
export const useActivity = ({ api, me }: GroupProps): GroupActivity =>
  useFresh(() => api.get("/activity"), me.token).value ?? NOTHING;

const isOn = ({ status, created_at }: GroupActivity["nights"][number]) =>
  status !== "finished" && Date.now() / 1000 < created_at + NIGHT_LASTS;

/** Starts a night that the group keeps, with the member as its organiser and its first entrant. */
export function StartNight({ api, me, group, game }: GroupProps & { game: GameName }) {
  async function start() {
    const { id } = await api.post("/nights", { game, rounds: USUAL_ROUNDS, name: group.name });
    // If joining fails, the night's page offers to join again.
    await post(`${nightPath(id)}/entrants`, { player: `player.${me.token}` }).catch(() => {});
    navigate(`/n/${id}`);
  }
  return (
    <Button icon="trophy" onClick={start}>
      {t("night-create")}
    </Button>
  );
}

export function NightsOn({ nights }: GroupActivity) {
  return nights.filter(isOn).map(({ id, game, entrants }) => (
    <Note key={id} title={t("night-of-game", { game: GAMES[game].title })} paper="pink">
      <p>{t("night-people-here", { count: entrants })}</p>
      <Button tone="green" icon="trophy" href={`/n/${id}`}>
        {t("night-group-go")}
      </Button>
    </Note>
  ));
}

export function GamesInProgress({ games }: GroupActivity) {
  if (games.length === 0) return null;
  return (
    <Note title={t("night-group-playing")}>
      <ul class="night-list">
        {games.map(({ table, game, names }) => (
          <li key={table} class="row">
            <Link class="row" href={`/t/${table}`}>
              <Icon name="eye" />
              <span>
                <b>{GAMES[game].title}</b>
                <span class="soft name">{listed(names)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Note>
  );
}

export function PastNights({ nights }: GroupActivity) {
  const past = nights.filter((night) => !isOn(night) && night.status !== "waiting");
  const shown = past.filter(({ status, champion }) => champion || status === "playing");
  if (shown.length === 0) return null;
  return (
    <Note title={t("night-group-past")} paper="yellow">
      <ul class="night-list">
        {shown.map(({ id, game, champion, created_at }) => (
          <li key={id} class="row">
            <Link class="row" href={`/n/${id}`}>
              <Icon name={champion ? "crown" : "clock"} />
              <span>
                <b class="name">{champion ?? t("night-group-unfinished")}</b>
                <span class="soft">
                  {t("night-caption", {
                    title: titleOf({ name: null, game }),
                    date: dateOf(created_at),
                  })}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Note>
  );
}
