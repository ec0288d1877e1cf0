import { GAMES } from "../../games";
import type { GameModule } from "../../games/interface";
import { Avatar, Button, classes, Icon, Sheet } from "../../ui";
import type { TableState, View } from "../../wire";
import { AllGames } from "./AllGames";
import { ClaimBanner } from "./Claims";
import { NextDeal } from "./Countdown";
import { atRest, listed, nameOf, useTable } from "./context";
import "./scores.css";

const CONFETTI = Array.from({ length: 18 }, (_, index) => index);

/** The standings: a look in mid-game, the result between games, and the champion at the end. */
export function ScoresSheet({ game, onClose }: { game: GameModule<View>; onClose: () => void }) {
  const { table, mine } = useTable();
  const { results, champions } = table.standings;
  const last = results.at(-1);
  const winners = table.between_games && last ? [last.winner] : champions;
  const cheering = mine.length === 0 || winners.some((seat) => mine.includes(seat));

  return (
    <Sheet title={heading(table)} onClose={onClose} class="scores">
      <div class="scores-claim" aria-live="polite">
        <ClaimBanner />
      </div>
      {winners.length > 0 && (
        <div class="podium">
          {cheering && CONFETTI.map((n) => <i key={n} class="confetti" style={{ "--n": n }} />)}
          <div class="podium-faces">
            {winners.map((seat) => (
              <span key={seat}>
                {champions.length > 0 && <Icon name="crown" />}
                <Avatar seat={seat} />
              </span>
            ))}
          </div>
          <h3>{verdict(table, winners, mine.length === 1 ? mine[0] : undefined)}</h3>
        </div>
      )}
      <Standings />
      {atRest(table) && <WhatNext />}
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
  if (table.ended) return "The table has ended";
  if (table.status === "finished") return "Final scores";
  return games > 1 && played > 0 ? `After game ${played} of ${games}` : "Scores";
}

function verdict(table: TableState, winners: number[], me: number | undefined): string {
  const who = listed(winners.map((seat) => (seat === me ? "You" : nameOf(table, seat))));
  const you = winners[0] === me;
  if (winners.length > 1) return `${who} share the title!`;
  if (table.between_games || table.settings.games === 1) return `${who} ${you ? "win" : "wins"}!`;
  return `${who} ${you ? "are" : "is"} the champion!`;
}

function Standings() {
  const { table, mine } = useTable();
  const { results, totals, champions, titles, match } = table.standings;
  const { view, settings } = table;
  const { scoreName, lowestWins } = GAMES[table.game];
  // A match of Cows & Chickens has a score long before it has a result.
  const scores = view && "guesser" in view ? view.scores : totals;
  const score = (seat: number) => scores[seat] ?? 0;
  const leads = (seat: number) => Number(champions.includes(seat));
  const order = table.seats
    .map((_, seat) => seat)
    .sort((a, b) => leads(b) - leads(a) || (score(a) - score(b)) * (lowestWins ? 1 : -1));
  const last = settings.games > 1 ? results.at(-1) : undefined;

  return (
    <table class="standings">
      {lowestWins && (
        <caption class="soft">Cards left in hand cost cow chips. Fewest wins.</caption>
      )}
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Player</span>
          </th>
          {match > 1 && <th scope="col">Wins</th>}
          {last && <th scope="col">Game {results.length}</th>}
          <th scope="col">{last ? "Total" : scoreName}</th>
        </tr>
      </thead>
      <tbody>
        {order.map((seat) => (
          <tr key={seat} class={classes(mine.includes(seat) && "mine")}>
            <th scope="row">
              <span>
                <Avatar seat={seat} />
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

function WhatNext() {
  const { table, connection, mine, host } = useTable();
  const { seats, between_games: between } = table;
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

  return (
    <>
      {!table.ended && mine.length > 0 && (
        <Button
          tone="gold"
          large
          icon={between ? "play" : "again"}
          disabled={unready.length === 0}
          autofocus
          onClick={getReady}
        >
          {between ? "Next game" : "Rematch"}
        </Button>
      )}
      <NextDeal />
      <p class="scores-waiting" role="status">
        {!table.ended &&
          ready.length > 0 &&
          (unready.length > 0
            ? `${names(ready)} can't wait to play again.`
            : `Waiting for ${names(awaited)}…`)}
      </p>
      {!table.ended && host && unready.length === 0 && (
        <Button onClick={() => connection.hostCommand({ type, now: true })}>Deal now</Button>
      )}
      <div class="scores-links">
        {last && (
          <Button icon="chart" href={`/t/${table.id}/replay/${last.number}`}>
            Replay and review
          </Button>
        )}
        <Button icon="home" label="Home" href="/" />
      </div>
    </>
  );
}
