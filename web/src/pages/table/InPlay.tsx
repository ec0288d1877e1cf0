import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useInitialFocus } from "../../app/Page";
import { GAMES } from "../../games";
import { type Key, t } from "../../text";
import {
  announce,
  Button,
  classes,
  Icon,
  type IconName,
  settings,
  toastError,
  useSettings,
} from "../../ui";
import { faceAt } from "../../ui/Avatar";
import { useWakeLock } from "../../ui/useWakeLock";
import type { Hint, TableState, View } from "../../wire";
import { AfterGame } from "../night/AfterGame";
import { Banners } from "./Banners";
import { useClaimNotice } from "./Claims";
import { type AtTable, atRest, isAway, isSlow, nameOf, turnOf, useTable } from "./context";
import { isSolo } from "./solo";
import "./frame.css";
import type { GameModule, Occupant } from "../../games/interface";
import { useNarration } from "./announcements";
import { HandOver, useHandOver } from "./HandOver";
import { HintPanel } from "./HintPanel";
import { Log, PlainSentence } from "./Log";
import { useReactions } from "./Reactions";
import { type SheetName, Sheets } from "./Sheets";
import { Stopped } from "./Stopped";
import { useLasted } from "./timers";
import { UndoButton } from "./UndoButton";
import { useHelpingHand } from "./useHelpingHand";

/** How long a move stays on show before the scores or the hand-over may cover it. */
const LINGER = 600;

interface InPlayProps {
  game: GameModule<View>;
  /** Whether this device was offered an open seat in the lobby, but lost it before sitting down. */
  missedSeat: boolean;
}

/** Everything around a game in play. The game's own screen fills the middle. */
export function InPlay({ game, missedSeat }: InPlayProps) {
  const at = useTable();
  const { table, connection, sending, shared, mine } = at;
  const { view, version } = table;
  const { Screen, Sentence = PlainSentence, spoken = String } = game;
  const { sound } = useSettings();
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const [hint, setHint] = useState<(Hint & { position: string }) | null>(null);
  const [animating, setAnimating] = useState(false);

  const resting = atRest(table);
  const hasAudience =
    table.spectators > 0 || table.seats.filter(({ kind }) => kind === "human").length > 1;
  const seated = table.you.seat !== null;
  const stopped = table.ended || (table.paused && !resting);
  const covered = shared && mine.length > 0 && !seated && !resting && !stopped;
  const onShow = covered || table.ended ? null : view;

  const screenKey = `${table.game_number}/${table.you.seat}`;
  const position = usePosition(table);
  // Time a move only if the scores or the hand-over wait for it, as timing causes another render.
  const awaited = resting || shared ? position : "";
  const settled = useLasted(awaited, LINGER, awaited) && !(animating && onShow);
  useHandOver(settled);
  const players = playersAt(at, useReactions());
  useNarration(game);
  useWakeLock(!resting && !stopped && (!isSlow(table) || at.mover !== null));
  useClaimNotice(sheet !== null && sheet !== "scores");

  useEffect(() => {
    if (resting && settled && !isSolo(table)) setSheet("scores");
  }, [resting, settled, table.ended]);
  useEffect(() => {
    if (!resting) setSheet((open) => (open === "scores" ? null : open));
  }, [resting]);
  // Clear one player's hint and sheet before the next player takes the device.
  useLayoutEffect(() => {
    setHint(null);
    setSheet((open) => (open === "switch" ? null : open));
  }, [screenKey]);

  const busy = sending || table.paused || table.drawing || resting;
  const shownHint = hint?.position === position && seated && !stopped ? hint : null;
  const helpingHand = useHelpingHand(position);

  const skip = () => void connection.command({ type: "skip" }).catch(toastError);

  async function askForHint() {
    const answer = await connection.hint();
    if (!answer) return;
    setHint({ ...answer, position });
    announce(t("table-hint-spoken", { reason: spoken(answer.reason) }));
  }

  return (
    <div class="frame felt">
      <header class="frame-bar row">
        {barButton("menu", "table-menu", () => setSheet("menu"))}
        <h1>{GAMES[table.game].title}</h1>
        <button type="button" class="frame-ticker row" onClick={() => setSheet("log")}>
          <Icon name="log" />
          <span class="sr-only">{t("table-log-label")} </span>
          <span class="frame-latest" key={position}>
            <Sentence text={table.log.at(-1) ?? GAMES[table.game].title} />
          </span>
        </button>
        {seated && shared && barButton("eye", "table-cover", () => connection.cover())}
        <UndoButton />
        {seated && table.hints_allowed && (
          <Button
            tone="quiet"
            icon="hint"
            label={t("table-hint")}
            disabled={busy || turnOf(table) !== table.you.seat}
            onClick={askForHint}
          />
        )}
        {seated && hasAudience && barButton("chat", "table-react", () => setSheet("react"))}
        {table.night ? (
          <Button tone="quiet" icon="trophy" label={t("night-title")} href={`/n/${table.night}`} />
        ) : (
          <Button
            class="frame-mute"
            tone="quiet"
            icon={sound ? "sound" : "muted"}
            label={t(sound ? "table-mute" : "table-unmute")}
            onClick={() => settings.patch({ sound: !sound })}
          />
        )}
      </header>
      <main class="frame-main" ref={useInitialFocus<HTMLElement>()} tabIndex={-1}>
        <Banners sheet={sheet} open={setSheet} settled={settled} missedSeat={missedSeat} />
        <div class={classes("frame-table", stopped && "stopped")}>
          {covered && <HandOver key={at.mover} />}
          {stopped && <Stopped onScores={() => setSheet("scores")} />}
          {onShow && (
            <Screen
              key={`${screenKey}/${table.undone}`}
              view={onShow}
              players={players}
              play={(move, options) =>
                connection.play({ version, move, until_playable: options?.untilPlayable })
              }
              explain={(move) => connection.sendMove({ version, move })}
              skip={maySkip(at) ? skip : undefined}
              storageKey={`${table.id}/${screenKey}`}
              busy={busy}
              hint={shownHint ?? helpingHand}
              onAnimating={awaited ? setAnimating : undefined}
            />
          )}
          {shownHint?.reason && (
            <HintPanel
              hint={shownHint}
              game={game}
              onClose={() => setHint({ ...shownHint, reason: "" })}
            />
          )}
        </div>
      </main>
      <aside class="frame-side" aria-label={t("table-log")}>
        <h2>{t("table-sheet-log")}</h2>
        <Log Sentence={Sentence} />
      </aside>
      {table.night && resting && <AfterGame night={table.night} stopped={table.ended} />}
      <Sheets name={sheet} open={setSheet} game={game} />
    </div>
  );
}

const barButton = (icon: IconName, label: Key, onClick: () => void) => (
  <Button tone="quiet" icon={icon} label={t(label)} onClick={onClick} />
);

/** Identifies the game and its latest move. It stays the same while the device changes hands. */
function usePosition({ game_number, undone, view }: TableState): string {
  const position = useRef("");
  if (view) position.current = `${game_number}/${undone}/${view.history_length}`;
  return position.current;
}

/** Whether this seat may skip ahead, which it may if no other person is following the game. */
function maySkip({ table }: AtTable): boolean {
  const { seats, you } = table;
  if (turnOf(table) === null || you.seat === null || seats[you.seat]?.stand_in) return false;
  return seats.every(
    ({ kind, stand_in, present }, seat) =>
      seat === you.seat || kind === "bot" || (stand_in && !present),
  );
}

export function playersAt(
  { table, skew, mine }: AtTable,
  bubbles: Record<number, Occupant["reaction"]>,
) {
  const { deadline, settings } = table;
  const clock =
    deadline && settings.clock ? { endsAt: deadline * 1000 + skew, seconds: settings.clock } : null;
  return table.seats.map(({ level, stand_in, helped = false }, seat): Occupant => {
    const onTurn = seat === turnOf(table);
    return {
      seat,
      name: nameOf(table, seat),
      face: faceAt(seat, table.seats),
      bot: level,
      away: isAway(table, mine, seat) && !atRest(table) && !isSlow(table),
      standIn: stand_in !== null || (onTurn && table.timed_out),
      helped,
      reaction: bubbles[seat],
      clock: onTurn ? clock : null,
    };
  });
}
