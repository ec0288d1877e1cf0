import { useEffect, useState } from "preact/hooks";
import { GAMES } from "../app/games";
import { useArrival } from "../app/Page";
import { announce, Button, Icon, settings, useSettings } from "../ui";
import type { Hint, View } from "../wire";
import { Banners } from "./Banners";
import { type AtTable, atRest, nameOf, turnOf, useTable } from "./context";
import "./frame.css";
import { HandOver, useHandOver } from "./HandOver";
import { Log, PlainSentence } from "./Log";
import { useReactions } from "./Reactions";
import { type SheetName, Sheets } from "./Sheets";
import type { GameModule, Player } from "./screen";
import { useNarration } from "./useNews";

/** How long a move stays on show before the scores or the hand-over may cover it. */
const LINGER = 600;

/** Everything around a game in play. The game's own screen fills the middle. */
export function Frame({ game, view }: { game: GameModule<View>; view: View }) {
  const at = useTable();
  const { table, connection, sending } = at;
  const { Screen, Sentence = PlainSentence, spoken = String } = game;
  const { sound } = useSettings();
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const [hint, setHint] = useState<(Hint & { moment: string }) | null>(null);
  const [animating, setAnimating] = useState(false);

  const screenKey = `${table.game_number}/${view.seat}`;
  const moment = `${screenKey}/${view.history_length}`;
  const settled = useLingered(moment) && !animating;
  const { next, covered, uncover } = useHandOver(settled);
  const players = playersAt(at, useReactions());
  useNarration(spoken, covered);

  const resting = atRest(table);
  useEffect(() => {
    if (resting && settled) setSheet("scores");
    else if (!resting) setSheet((open) => (open === "scores" ? null : open));
  }, [resting, settled]);

  const busy = sending || table.paused || table.drawing || resting;
  const seated = view.seat !== null && !covered;
  const shownHint = hint?.moment === moment && !covered ? hint : null;

  async function askForHint() {
    const answer = await connection.hint();
    setHint({ ...answer, moment });
    announce(`Hint: ${spoken(answer.reason)}`);
  }

  return (
    <div class="frame felt">
      <header class="frame-bar">
        <Button tone="quiet" icon="menu" label="Menu" onClick={() => setSheet("menu")} />
        <h1>{GAMES[table.game].title}</h1>
        {!covered && (
          <button type="button" class="frame-ticker" onClick={() => setSheet("log")}>
            <Icon name="log" />
            <span class="sr-only">Log: </span>
            <span class="frame-latest" key={moment}>
              <Sentence text={table.log.at(-1) ?? GAMES[table.game].title} />
            </span>
          </button>
        )}
        {seated && table.hints_allowed && (
          <Button
            tone="quiet"
            icon="hint"
            label="Hint"
            disabled={busy || turnOf(table) !== view.seat}
            onClick={askForHint}
          />
        )}
        {seated && (
          <Button tone="quiet" icon="chat" label="React" onClick={() => setSheet("react")} />
        )}
        <Button
          class="frame-mute"
          tone="quiet"
          icon={sound ? "sound" : "muted"}
          label={sound ? "Mute" : "Unmute"}
          onClick={() => settings.patch({ sound: !sound })}
        />
      </header>
      <main class="frame-main" ref={useArrival<HTMLElement>()} tabIndex={-1}>
        <Banners open={setSheet} settled={settled} />
        <div class="frame-table">
          {covered ? (
            <HandOver seat={next} onReady={uncover} />
          ) : (
            <Screen
              key={screenKey}
              view={view}
              players={players}
              play={(move, options) => connection.play(move, options?.untilPlayable)}
              busy={busy}
              hint={shownHint}
              onAnimating={setAnimating}
            />
          )}
          {shownHint?.reason && (
            <div class="frame-hint panel">
              <Icon name="hint" />
              <p>
                <Sentence text={shownHint.reason} />
              </p>
              <Button
                tone="quiet"
                icon="close"
                label="Close the hint"
                onClick={() => setHint({ ...shownHint, reason: "" })}
              />
            </div>
          )}
        </div>
      </main>
      <aside class="frame-side" aria-label="Log">
        <h2>The story so far</h2>
        {!covered && <Log Sentence={Sentence} />}
      </aside>
      <Sheets name={sheet} open={setSheet} game={game} />
    </div>
  );
}

/** Whether `moment` has lasted a while. The first counts at once: nothing moved to get there. */
function useLingered(moment: string): boolean {
  const [lingered, setLingered] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setLingered(moment), LINGER);
    return () => clearTimeout(timer);
  }, [moment]);
  return lingered === moment;
}

function playersAt({ table, skew }: AtTable, bubbles: Record<number, Player["reaction"]>) {
  const { deadline, settings } = table;
  const clock =
    deadline && settings.clock ? { endsAt: deadline * 1000 + skew, seconds: settings.clock } : null;
  return table.seats.map(({ kind, level, present, stand_in }, seat): Player => {
    const onTurn = seat === turnOf(table);
    return {
      seat,
      name: nameOf(table, seat),
      bot: level,
      away: kind !== "bot" && !present && !atRest(table),
      standIn: stand_in !== null || (onTurn && table.timed_out),
      reaction: bubbles[seat],
      clock: onTurn ? clock : null,
    };
  });
}
