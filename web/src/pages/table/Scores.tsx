import { GAMES } from "../../games";
import type { GameModule } from "../../games/interface";
import { Pointer } from "../../junior";
import { useSpokenPrompt } from "../../speech";
import { listed, t } from "../../text";
import { Avatar, Button, classes, Icon, Sheet } from "../../ui";
import type { Ready, TableState, View } from "../../wire";
import { NextRival, useClimb } from "../ladder/Climb";
import { AllGames } from "./AllGames";
import { ClaimBanner } from "./Claims";
import { NextDeal } from "./Countdown";
import { atRest, nameOf, useTable } from "./context";
import { resignation } from "./Stakes";
import { isSolo } from "./solo";
import "./scores.css";

const CONFETTI = Array.from({ length: 18 }, (_, index) => index);

/** The scores sheet: the standings in mid-game, the result between games, or the champion. */
export function ScoresSheet({ game, onClose }: { game: GameModule<View>; onClose: () => void }) {
  const at = useTable();
  const { table, mine } = at;
  const resigned = resignation(at);
  const { results, champions } = table.standings;
  const last = results.at(-1);
  const winners = table.between_games && last ? [last.winner] : champions;
  const cheering = mine.length === 0 || winners.some((seat) => mine.includes(seat));
  const me = mine.length === 1 ? mine[0] : undefined;
  const result = winners.length > 0 ? verdict(table, winners, me) : "";

  if (game.SoloScores && isSolo(table)) {
    return (
      <Sheet title={t("table-menu-scores")} onClose={onClose}>
        <ClaimBanner />
        <game.SoloScores view={table.view} />
      </Sheet>
    );
  }
  return (
    <Sheet title={heading(table)} onClose={onClose} class="scores">
      <div class="scores-claim live" aria-live="polite">
        <ClaimBanner />
      </div>
      {winners.length > 0 && (
        <div class="podium">
          {cheering && CONFETTI.map((n) => <i key={n} class="confetti" style={{ "--n": n }} />)}
          <div class="podium-faces">
            {winners.map((seat) => (
              <span key={seat}>
                {champions.length > 0 && <Icon name="crown" />}
                <Avatar seat={seat} seats={table.seats} />
              </span>
            ))}
          </div>
          <h3>{result}</h3>
        </div>
      )}
      {resigned && <strong>{resigned}</strong>}
      <Standings result={result} />
      {atRest(table) && !table.night && <WhatNext game={game} />}
      {atRest(table) && table.night && (
        <Button tone="gold" large icon="trophy" autofocus href={`/n/${table.night}`}>
          {t("night-back")}
        </Button>
      )}
      {game.Outcome && table.view && table.view.winner !== null && (
        <game.Outcome view={table.view} names={table.seats.map(({ name }) => name)} />
      )}
      <AllGames />
    </Sheet>
  );
}

function heading(table: TableState): string {
  const { games } = table.settings;
  const played = table.standings.results.length;
  if (table.ended) return t("table-scores-ended");
  if (table.status === "finished" && !table.night) return t("table-scores-final");
  return games > 1 && played > 0
    ? t("table-scores-after", { played, games })
    : t("table-menu-scores");
}

function verdict(table: TableState, winners: number[], me: number | undefined): string {
  const name = listed(winners.map((seat) => (seat === me ? t("table-you") : nameOf(table, seat))));
  if (winners.length > 1) return t("table-share-title", { names: name });
  const who = winners[0] === me ? "you" : "named";
  const isOneGame = table.between_games || table.settings.games === 1;
  return t(isOneGame ? `table-win-${who}` : `table-champion-${who}`, { name });
}

/** The table of scores. "Read to me" says the `result`, and then each score. */
function Standings({ result }: { result: string }) {
  const { table, mine } = useTable();
  const { results, totals, champions, titles, match } = table.standings;
  const { view, settings } = table;
  const { name: scoreName, note, lowestWins, soFar } = GAMES[table.game].scoring;
  const scores = view && soFar ? soFar(view) : totals;
  const score = (seat: number) => scores[seat] ?? 0;
  const leads = (seat: number) => Number(champions.includes(seat));
  const order = table.seats
    .map((_, seat) => seat)
    .sort((a, b) => leads(b) - leads(a) || (score(a) - score(b)) * (lowestWins ? 1 : -1));
  const last = settings.games > 1 ? results.at(-1) : undefined;
  const each = order.map((seat) =>
    t("speech-score", { name: nameOf(table, seat), score: score(seat) }),
  );
  const spoken =
    `${result} ${t("speech-scores", { heading: scoreName, scores: listed(each) })}`.trim();
  useSpokenPrompt(spoken, spoken);

  return (
    <table class="standings">
      {note && <caption class="soft">{note}</caption>}
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("table-column-player")}</span>
          </th>
          {match > 1 && <th scope="col">{t("table-column-wins")}</th>}
          {last && <th scope="col">{t("table-column-game", { number: results.length })}</th>}
          <th scope="col">{last ? t("table-column-total") : scoreName}</th>
        </tr>
      </thead>
      <tbody>
        {order.map((seat) => (
          <tr key={seat} class={classes(mine.includes(seat) && "mine")}>
            <th scope="row">
              <span class="row">
                <Avatar seat={seat} seats={table.seats} />
                <span class="name">{nameOf(table, seat)}</span>
              </span>
            </th>
            {match > 1 && <td>{titles[seat]}</td>}
            {last && <td>+{last.scores[seat]}</td>}
            <td>
              <b>{score(seat)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function WhatNext({ game: { RematchOffer } }: { game: GameModule<View> }) {
  const { table, connection, mine, host } = useTable();
  const { seats, between_games: between } = table;
  const climb = useClimb();
  const type = between ? "ready" : "rematch";
  const last = table.standings.results.at(-1);
  const people = seats.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
  const ready = people.filter((seat) => seats[seat]?.ready);
  const awaited = people.filter((seat) => !ready.includes(seat) && !seats[seat]?.stand_in);
  const unready = mine.filter((seat) => !ready.includes(seat));
  const names = (some: number[]) => listed(some.map((seat) => nameOf(table, seat)));

  async function getReady() {
    for (const seat of unready) await connection.command({ type }, seat);
  }

  async function rematchWith(rules: Ready["rules"]) {
    for (const seat of mine) await connection.command({ type, rules }, seat);
  }

  return (
    <>
      {climb && <NextRival {...climb} />}
      {!table.ended && mine.length > 0 && (
        <Button
          tone={climb?.next ? "plain" : "gold"}
          large={!climb?.next}
          icon={between ? "play" : "again"}
          disabled={unready.length === 0}
          autofocus={!climb?.next}
          onClick={getReady}
        >
          {t(between ? "table-next-game" : "table-rematch")}
          {unready.length > 0 && <Pointer />}
        </Button>
      )}
      {RematchOffer && table.view && !table.ended && (
        <RematchOffer
          view={table.view}
          names={seats.map(({ name }) => name)}
          rules={table.settings.rules}
          onRematch={mine.length > 0 ? rematchWith : undefined}
        />
      )}
      <NextDeal />
      <p class="scores-waiting live" role="status">
        {!table.ended &&
          ready.length > 0 &&
          (unready.length > 0
            ? t("table-others-ready", { names: names(ready), count: ready.length })
            : t("table-waiting-for", { names: names(awaited) }))}
      </p>
      {!table.ended && host && unready.length === 0 && (
        <Button onClick={() => connection.hostCommand({ type, now: true })}>
          {t("table-deal-now")}
        </Button>
      )}
      <div class="scores-links wrap">
        {last && (
          <Button icon="chart" href={`/t/${table.id}/replay/${last.number}`}>
            {t("table-replay")}
          </Button>
        )}
        {climb && <Button icon="crown" label={t("ladder-title")} href="/ladder" />}
        <Button icon="home" label={t("app-home")} href="/" />
      </div>
    </>
  );
}
