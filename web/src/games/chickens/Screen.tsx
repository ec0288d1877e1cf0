import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pointer } from "../../junior";
import { PlayerBadge } from "../../pages/table/PlayerBadge";
import { sound } from "../../sound";
import { useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { Button } from "../../ui";
import { faceAt } from "../../ui/Avatar";
import type { ChickensView, Round } from "../../wire";
import type { ScreenProps } from "../interface";
import { Board } from "./board/Board";
import { useDraft } from "./board/draft";
import { Keypad } from "./board/Keypad";
import { Layout } from "./Layout";
import { RoundEnd } from "./Outcome";
import { Points } from "./Points";
import { PromptPictures } from "./PromptPictures";
import { SoloEnd, SoloFacts } from "./Solo";
import { sizeOf } from "./size";

/** How long the last reveal of a match is left alone before the scores cover it. */
const LAST_REVEAL_MS = 1800;

export function Screen(props: ScreenProps<ChickensView>) {
  const { view, players, play, busy, hint, storageKey } = props;
  const { seat, phase, turn, last_round: last } = view;
  const [seenRound, setSeenRound] = useState(0);
  const { solo } = view.rules;
  const size = sizeOf(view.rules);
  const draft = useDraft(
    view.history_length,
    size,
    storageKey && phase === "guess" ? `${storageKey}/${view.round}` : undefined,
  );
  const ref = useRef<HTMLDivElement>(null);

  // A finished round stays on show until the player moves on, or the next one's guesses begin.
  const over = phase === "over";
  const reveal =
    last && (over || (view.rows.length === 0 && seenRound < last.number)) ? last : null;
  const moveOn = () => setSeenRound(last?.number ?? 0);
  const acting = seat === turn && !over;
  const laying = acting && !reveal;
  const name = (of: number) => players[of]?.name ?? "";

  // A hint fills in its row. A closed hint has no `reason`, and must not fill it in again.
  useEffect(() => {
    if (!hint?.reason) return;
    moveOn();
    draft.fill(hint.move.slice(-size.places));
  }, [hint]);
  // The helping hand waits until the last round has been seen, and leaves hiding to the player.
  const suggested = hint?.unasked && laying && phase === "guess" ? hint.move : null;
  useEffect(() => {
    if (suggested && !draft.row) draft.fill(suggested.slice(-size.places));
  }, [suggested, draft]);

  useEventSounds(props);
  const asked = laying && !props.lesson ? prompt(view, name) : "";
  useSpokenPrompt(asked, asked);
  const subject = reveal?.guesser ?? turn;

  // The keypad and the Next round button replace each other, so the focus passes between them.
  const shownBefore = useRef(reveal?.number);
  useLayoutEffect(() => {
    if (shownBefore.current !== reveal?.number && document.activeElement === document.body) {
      ref.current?.querySelector<HTMLElement>(".cc-next, .cc-send")?.focus();
    }
    shownBefore.current = reveal?.number;
  }, [reveal?.number]);

  return (
    <Layout
      root={ref}
      draft={laying ? draft : undefined}
      head={
        solo ? (
          <SoloFacts view={view} />
        ) : (
          [...players]
            .sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat))
            .map((player) => (
              <PlayerBadge
                key={player.seat}
                player={player}
                you={player.seat === seat}
                active={player.seat === turn && !over}
              >
                <Points view={view} seat={player.seat} />
              </PlayerBadge>
            ))
        )
      }
      board={
        <Board
          key={reveal?.number ?? view.round}
          size={size}
          hidden={reveal?.hidden ?? view.hidden}
          rows={reveal?.rows ?? view.rows}
          draft={laying ? draft : undefined}
          draftIn={phase === "set" ? "barn" : "guess"}
          guessing={phase === "guess" && !reveal}
        >
          {laying && phase === "set" && (
            <>
              <p>
                {t(size.repeats ? "board-hide-advice" : "board-hide-advice-no-repeats", {
                  places: size.places,
                })}
              </p>
              <Button icon="dice" onClick={() => draft.fillAtRandom()}>
                {t("board-pick-for-me")}
                {!draft.row && <Pointer />}
              </Button>
            </>
          )}
        </Board>
      }
      prompt={reveal ? roundResult(reveal, seat, name) : prompt(view, name)}
      pictures={
        <PromptPictures
          face={players[subject]?.face ?? faceAt(subject)}
          task={laying ? phase : null}
          reveal={reveal}
        />
      }
      now={reveal !== null || acting}
    >
      {reveal && solo && <SoloEnd view={view} />}
      {reveal && !solo && (
        <RoundEnd
          view={view}
          names={players.map((player) => player.name)}
          onNext={over || seat === null ? undefined : moveOn}
        />
      )}
      {!reveal && seat !== null && (
        <Keypad
          draft={draft}
          action={t(seat === view.setter ? "board-hide" : "board-guess")}
          refusal={acting ? undefined : t("table-not-your-turn")}
          made={view.rows}
          busy={busy}
          onSend={(row) => play(`${phase} ${row}`)}
        />
      )}
    </Layout>
  );
}

type NameOf = (seat: number) => string;

function prompt(view: ChickensView, name: NameOf) {
  const { phase, seat, turn, guesser, guesses_left: left } = view;
  if (view.rules.solo && phase === "set") return t("board-solo-dealing");
  if (seat !== turn) return t("board-their-turn", { phase, name: name(turn) });
  if (phase === "set") return t("board-your-row", { name: name(guesser) });
  return t("board-your-guess", { left });
}

function roundResult({ found, guesser, rows }: Round, seat: number | null, name: NameOf): string {
  const args = { name: name(guesser), count: rows.length };
  if (guesser === seat) return t(found ? "board-you-found" : "board-you-missed", args);
  return t(found ? "board-they-found" : "board-they-missed", args);
}

/** Plays the latest event's sound, and delays the scores while the last row is revealed. */
function useEventSounds({ view: { history, seat }, onAnimating }: ScreenProps<ChickensView>) {
  const heard = useRef(history.length);
  useEffect(() => {
    const event = history.length > heard.current ? history.at(-1) : undefined;
    heard.current = history.length;
    if (event?.type === "guessed" || event?.type === "row-set") sound("flip");
    if (event?.type === "round-over") sound(event.found ? "moo" : "cluck", 500);
    if (event?.type !== "match-over") return;
    sound(seat === null || seat === event.seat ? "win" : "lose", 700);
    onAnimating?.(true);
    const timer = setTimeout(() => onAnimating?.(false), LAST_REVEAL_MS);
    return () => {
      clearTimeout(timer);
      onAnimating?.(false);
    };
  }, [history.length]);
}
