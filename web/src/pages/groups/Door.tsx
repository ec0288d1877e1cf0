import { useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { GAME_NAMES, GAMES } from "../../games";
import { Face, openTable, shownName } from "../../players";
import { t } from "../../text";
import { Button, Choice, toast, toastError } from "../../ui";
import type { GameName, GroupState } from "../../wire";
import { AddPeople } from "./AddPeople";
import { DailyNote } from "./DailyNote";
import { GroupMenu } from "./GroupMenu";
import type { GroupProps } from "./groups";
import { JoinRequests } from "./JoinRequests";
import { GamesInProgress, NightsOn, PastNights, StartNight, useActivity } from "./Nights";
import { Note } from "./Note";
import { PhraseOffer } from "./PhraseOffer";
import { RecentGames } from "./RecentGames";
import { Standings } from "./Standings";

const MOST_FACES = 11;

/** A group's page, as its members see it. */
export function Door({ onJoin, ...props }: GroupProps & { onJoin?: () => void }) {
  const { group, api } = props;
  const [game, setGame] = useState(() => mostPlayed(group));
  const [open, setOpen] = useState<"add" | "menu" | null>(null);
  const close = () => setOpen(null);
  const activity = useActivity(props);
  const isAlone = group.members.length < 2;

  async function invite() {
    const { mostSeats, ratedRules } = GAMES[game];
    const seats = Array(mostSeats).fill("human");
    const { pace } = opponents.get();
    const table = await openTable({ game, seats, pace, rules: ratedRules, wait_for_host: true });
    // The table exists even if inviting fails, and its lobby can invite the group again.
    await api.post("/invitations", { table }).then(() => toast(t("group-invite-sent")), toastError);
    navigate(`/t/${table}`);
  }

  return (
    <Page
      title={group.name}
      wide
      actions={<Button icon="menu" label={t("group-menu")} onClick={() => setOpen("menu")} />}
    >
      <div class="group-door stack">
        <ul class="group-people wrap" aria-label={t("group-members")}>
          {group.members.slice(0, MOST_FACES).map(({ id, name, face }) => (
            <li key={id}>
              <Face face={face} />
              <span class="name">{shownName({ name })}</span>
            </li>
          ))}
          {group.members.length > MOST_FACES && (
            <li>
              <Button icon="more" label={t("group-members")} onClick={() => setOpen("menu")} />
            </li>
          )}
          <li>
            <Button icon="plus" label={t("group-add")} onClick={() => setOpen("add")} />
          </li>
        </ul>
        <div class="group-columns">
          <div class="stack">
            {onJoin && (
              <Button icon="plus" onClick={onJoin}>
                {t("group-join-other")}
              </Button>
            )}
            <JoinRequests {...props} />
            {isAlone && (
              <Note title={t("group-alone-title")} paper="pink">
                <p>{t("group-alone")}</p>
                <Button tone="gold" large icon="people" onClick={() => setOpen("add")}>
                  {t("group-add")}
                </Button>
              </Note>
            )}
            {group.invitations.map(({ table, by, game, seated }) => (
              <Note
                key={table}
                title={t("group-table-open", { game: GAMES[game].title })}
                paper="pink"
              >
                <p class="name">{t("group-table-by", { name: shownName(by) })}</p>
                <Button tone="green" icon="play" href={`/t/${table}`}>
                  {t(seated ? "group-table-return" : "group-table-join")}
                </Button>
              </Note>
            ))}
            <NightsOn {...activity} />
            <PhraseOffer />
            <div class="stack tight">
              <Choice
                label={t("group-game")}
                hideLabel
                options={GAME_NAMES.map((name) => [name, GAMES[name].title] as const)}
                value={game}
                onChange={setGame}
              />
              {!isAlone && (
                <Button tone="gold" large icon="people" onClick={invite}>
                  {t("group-invite")}
                </Button>
              )}
              {!isAlone && <StartNight {...props} game={game} />}
            </div>
            <Standings {...props} game={game} />
          </div>
          <div class="stack">
            <DailyNote {...props} />
            <GamesInProgress {...activity} />
            <PastNights {...activity} />
            <RecentGames {...props} />
          </div>
        </div>
      </div>
      {open === "add" && <AddPeople {...props} onClose={close} />}
      {open === "menu" && <GroupMenu {...props} onClose={close} />}
    </Page>
  );
}

function mostPlayed({ standings }: GroupState): GameName {
  const seatsIn = (game: GameName) =>
    standings[game]?.reduce((sum, row) => sum + row.played, 0) ?? 0;
  return GAME_NAMES.reduce((most, game) => (seatsIn(game) > seatsIn(most) ? game : most));
}
