import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PlayerBadge } from "../../pages/table/PlayerBadge";
import { sound } from "../../sound";
import { Button, classes } from "../../ui";
import type { ChickensView, Round } from "../../wire";
import type { ScreenProps } from "../interface";
import { Board } from "./Board";
import { useDraft } from "./draft";
import { Keys } from "./Keys";
import { Layout } from "./Layout";
import { RoundEnd } from "./Outcome";
import { scoreWords } from "./standing";

/** How long the last reveal of a match is left alone before the scores cover it. */
const FINALE = 1800;

export function Screen({
  view,
  players,
  play,
  busy,
  hint,
  onAnimating,
}: ScreenProps<ChickensView>) {
  const { seat, phase, turn, last_round: last } = view;
  const [seenRound, setSeenRound] = useState(0);
  const draft = useDraft(view.history_length);
  const ref = useRef<HTMLDivElement>(null);

  // A finished round stays on show until the player moves on, or the next one's guesses begin.
  const over = phase === "over";
  const reveal =
    last && (over || (view.rows.length === 0 && seenRound < last.number)) ? last : null;
  const moveOn = () => setSeenRound(last?.number ?? 0);
  const acting = seat === turn && !over;
  const laying = acting && !reveal;
  const name = (of: number) => (of === seat ? "You" : (players[of]?.name ?? ""));

  // Each hint that is asked for lays its row. One that has been closed has no reason.
  useEffect(() => {
    if (!hint?.reason) return;
    moveOn();
    draft.fill(hint.move.slice(-4));
  }, [hint]);

  useCues(view, onAnimating);

  // The keys and Next round take turns, and each inherits the other's focus.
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
      head={[...players]
        .sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat))
        .map((player) => (
          <PlayerBadge
            key={player.seat}
            player={player}
            you={player.seat === seat}
            active={player.seat === turn && !over}
          >
            <Score points={view.scores[player.seat] ?? 0} target={view.target} />
          </PlayerBadge>
        ))}
      board={
        <Board
          key={reveal?.number ?? view.round}
          hidden={reveal?.hidden ?? view.hidden}
          rows={reveal?.rows ?? view.rows}
          draft={laying ? draft : undefined}
          draftIn={phase === "set" ? "barn" : "guess"}
          guessing={phase === "guess" && !reveal}
        >
          {laying && phase === "set" && (
            <>
              <p>Lay any four cards in the barn. Repeats are fine, and sneaky.</p>
              <Button icon="dice" onClick={() => draft.shuffle()}>
                Pick for me
              </Button>
            </>
          )}
        </Board>
      }
      prompt={reveal ? outcome(reveal, name) : prompt(view, name)}
      now={reveal !== null || acting}
    >
      {reveal && (
        <RoundEnd
          view={view}
          names={players.map((player) => player.name)}
          onNext={over || seat === null ? undefined : moveOn}
        />
      )}
      {!reveal && seat !== null && (
        <Keys
          draft={draft}
          action={seat === view.setter ? "Hide" : "Guess"}
          refusal={view.reasons[phase]}
          made={view.rows}
          busy={busy}
          onSend={(row) => play(`${phase} ${row}`)}
        />
      )}
    </Layout>
  );
}

type Name = (seat: number) => string;

function prompt({ phase, seat, setter, guesser, guesses_left: left }: ChickensView, name: Name) {
  if (phase === "set") {
    return seat === setter
      ? `Hide a row from ${name(guesser)}`
      : `${name(setter)} is hiding a row…`;
  }
  if (seat !== guesser) return `${name(guesser)} is guessing…`;
  return left === 1 ? "Last guess!" : `Crack the row: ${left} guesses left`;
}

function outcome({ found, guesser, rows }: Round, name: Name): string {
  if (!found) return `${name(guesser)} ran out of guesses!`;
  return `${name(guesser)} found it in ${rows.length === 1 ? "one" : rows.length}!`;
}

/** A short race is counted in eggs, and a long one in figures. */
function Score({ points, target }: { points: number; target: number }) {
  const words = scoreWords(points, target);
  if (target > 5 || points > target)
    return (
      <b key={points} class="cc-points">
        {words}
      </b>
    );
  return (
    <span class="cc-eggs" role="img" aria-label={`${words} points`}>
      {Array.from({ length: target }, (_, index) => (
        <i key={index} class={classes(index < points && "laid")} />
      ))}
    </span>
  );
}

/** Sounds for what has just happened, and time for the last reveal to be seen. */
function useCues({ history, seat }: ChickensView, onAnimating: (animating: boolean) => void) {
  const heard = useRef(history.length);
  useEffect(() => {
    const event = history.length > heard.current ? history.at(-1) : undefined;
    heard.current = history.length;
    if (event?.type === "guessed" || event?.type === "row-set") sound("flip");
    if (event?.type === "round-over") sound(event.found ? "moo" : "cluck", 500);
    if (event?.type !== "match-over") return;
    sound(seat === null || seat === event.seat ? "win" : "lose", 700);
    onAnimating(true);
    const timer = setTimeout(() => onAnimating(false), FINALE);
    return () => {
      clearTimeout(timer);
      onAnimating(false);
    };
  }, [history.length]);
}
