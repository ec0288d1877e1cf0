import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { Face, shownName } from "../../players";
import { LOCALE, listed, t } from "../../text";
import { Avatar, Button, RemoveButton, Sheet } from "../../ui";
import type { GroupGame } from "../../wire";
import { Awaiting } from "./Awaiting";
import { type GroupProps, personIn, useFresh } from "./groups";
import { Note } from "./Note";

const SHORT_LIST = 5;
const MORE_AT_ONCE = 20;

export function RecentGames(props: GroupProps) {
  const { group, api, refresh } = props;
  const [most, setMost] = useState(SHORT_LIST);
  const [pad, setPad] = useState<GroupGame | null>(null);
  // Reload when the standings change,
  // as they do with any change to the games but a corrected score.
  const key = JSON.stringify([most, group.members, group.standings]);
  const { value, error } = useFresh(async () => {
    const games = new Map<string, GroupGame>();
    let more = true;
    for (let skip = 0; more && games.size < most; skip += MORE_AT_ONCE) {
      const page = await api.get(`/games?skip=${skip}`);
      for (const game of page.games) games.set(game.id, game);
      more = page.more;
    }
    return { games: [...games.values()].slice(0, most), more: more || games.size > most };
  }, key);

  async function withdraw() {
    await api.delete(`/pads/${pad?.pad}`);
    await refresh();
    setPad(null);
  }

  if (value?.games.length === 0) return null;
  return (
    <Note title={t("group-recent")}>
      {!value && <Awaiting error={error} />}
      <ol class="group-rows">
        {value?.games.map((game) => (
          <Game key={game.id} {...props} game={game} onPad={() => setPad(game)} />
        ))}
      </ol>
      {value?.more && (
        <Button tone="quiet" onClick={() => setMost(most + MORE_AT_ONCE)}>
          {t("group-recent-more")}
        </Button>
      )}
      {pad && (
        <Sheet title={t("group-real-cards")} onClose={() => setPad(null)}>
          <Button icon="edit" href={`/pad/${pad.pad}`}>
            {t("group-pad-open")}
          </Button>
          {pad.may_withdraw && (
            <RemoveButton
              icon="erase"
              title={t("group-pad-withdraw-title")}
              text={t("group-pad-withdraw-text")}
              yes={t("group-pad-withdraw")}
              onYes={withdraw}
            >
              {t("group-pad-withdraw")}
            </RemoveButton>
          )}
        </Sheet>
      )}
    </Note>
  );
}

function Game({ group, api, game, onPad }: GroupProps & { game: GroupGame; onPad: () => void }) {
  const names = game.seats.map((seat) =>
    seat.player ? shownName(seat) : (seat.name ?? t("group-someone")),
  );
  const winner = personIn(group, game.seats[game.winner]?.player ?? null);
  const result = t("group-result", {
    winner: names[game.winner] ?? "",
    others: listed(names.filter((_, seat) => seat !== game.winner)),
  });
  const replay = async () => navigate(`/r/${(await api.post(`/games/${game.id}/replays`)).id}`);

  return (
    <li class="group-row row">
      {winner ? <Face face={winner.face} /> : <Avatar seat={game.winner} />}
      <span class="group-words">
        <span class="name">{result}</span>
        <span class="soft">
          {t(game.pad ? "group-played-real" : "group-played", {
            game: GAMES[game.game].title,
            day: dayOf(game),
          })}
        </span>
      </span>
      {game.has_replay && (
        <Button icon="play" label={t("group-replay", { result })} onClick={replay} />
      )}
      {game.pad && <Button icon="edit" label={t("group-scorepad", { result })} onClick={onPad} />}
    </li>
  );
}

function dayOf({ ended_at }: GroupGame): string {
  const date = new Date(ended_at * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleDateString(LOCALE, { day: "numeric", month: "short", year });
  return day.replaceAll(" ", "\u00a0");
}
