import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawAhead } from "../../art/Card";
import { useJunior } from "../../junior";
import { PlayerBadge } from "../../pages/table/PlayerBadge";
import { useLasted } from "../../pages/table/timers";
import { sound } from "../../sound";
import { useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { announce, classes, reducedMotion, useStore } from "../../ui";
import { faceAt } from "../../ui/Avatar";
import type { ScreenProps } from "../interface";
import { Confirm, MainButton, Prompt, SortButton } from "./Controls";
import { Hand } from "./Hand";
import { type HandCard, sortHand } from "./handLayout";
import { Mat } from "./Mat";
import { options } from "./options";
import { shake } from "./playback/flight";
import { Celebration } from "./playback/Overlays";
import { ScenePicker } from "./ScenePicker";
import { BellMarker, Seat } from "./Seat";
import "./screen.css";
import "./playback/overlays.css";
import "./junior.css";
import "./big.css";
import type { CowbellView } from "../../wire";
import { usePlayback } from "./playback/usePlayback";
import { useMoveFocus, useSkipKey, useTouched } from "./useInput";
import { canPlay, caption, isCalling, liftedPrompt, type NameOf, spokenPrompt } from "./wording";

/** Two touches closer together than this count as one. */
const BOUNCE_MS = 90;
const CAPTION_MS = 1700;

export interface CowbellProps extends ScreenProps<CowbellView> {
  /** For a replay: nobody is "you", and no move is offered. */
  watching?: boolean;
  /** For a replay with all hands open. */
  hands?: readonly (readonly string[])[] | undefined;
}

export function Screen(props: CowbellProps) {
  const { players, busy, hint, watching, hands, onAnimating } = props;
  const root = useRef<HTMLDivElement>(null);
  const { view: shown, recent, moving, skipMotion } = usePlayback(props.view, root);
  // A lesson may end on the learner's turn, but then it takes no more moves.
  const halted = props.lesson?.done && shown.winner === null;
  const view = halted ? { ...shown, legal: [] } : shown;
  const { order, drawUntilPlayable, confirmTouch } = useStore(options);
  const junior = useJunior();
  const touched = useTouched();
  const [sending, setSending] = useState(false);
  const settled = !moving && !sending && shown === props.view;
  const [skipped, setSkipped] = useState(false);
  const arrived = settled && !busy && view.legal.length > 0;
  useLayoutEffect(() => setSkipped(false), [arrived]);
  const refocus = useMoveFocus(root, skipped ? arrived : settled && !busy, arrived);
  useLayoutEffect(() => onAnimating?.(moving), [moving, onAnimating]);
  useEffect(drawAhead, []);

  // A lifted card and a closed picker last for one decision only.
  const decision = view.history.length;
  const [lift, setLift] = useState<{ held: HandCard; decision: number; at: number } | null>(null);
  const [pickerShut, setPickerShut] = useState<number | null>(null);
  const lifted = settled && lift?.decision === decision ? lift : null;
  const picking = !watching && isCalling(view) && view.legal.length > 0 && pickerShut !== decision;

  const name: NameOf = (seat) =>
    seat === view.seat && !watching ? null : (players[seat]?.name ?? "");
  const hinted = moving ? null : (hint?.move ?? null);
  const me = view.seat === null ? undefined : players[view.seat];
  const count = view.hand.length;
  const first = view.seat === null ? 0 : view.seat + 1;
  const others = [...players.slice(first), ...players.slice(0, first)].filter(
    (other) => other !== me,
  );
  const captioned = recent.filter((event) => caption(event, name)).at(-1);
  const captionRead = useLasted(captioned, CAPTION_MS, undefined);
  const showing = moving ? recent.at(-1) : undefined;

  const asking = arrived && !lifted && !watching && !props.lesson;
  const [toOne, toAll] = asking ? spokenPrompt(view, name) : ["", ""];
  useSpokenPrompt(toOne, toAll);
  useSpokenPrompt(lifted ? liftedPrompt(lifted.held.card, view) : "", "");

  const skippable = props.skip && view.winner === null && view.turn !== view.seat;
  const skip = skippable ? skipAhead : undefined;
  useSkipKey(skip);

  function skipAhead() {
    refocus();
    setSkipped(true);
    skipMotion();
    if (props.view.turn !== view.seat) props.skip?.();
  }

  /** Whether the move can be sent now. For an illegal move, tells the player why not. */
  function allows(move: string): boolean {
    if (watching || sending || halted) return false;
    if (props.view.legal.includes(move)) return settled && !busy;
    setLift(null);
    if (view.seat === null) return false;
    props.explain?.(move);
    sound("refuse");
    if (!reducedMotion()) shake(root.current?.querySelector(`[data-card="${move.slice(5)}"]`));
    return false;
  }

  async function makeMove(move: string) {
    if (!allows(move)) return;
    const untilPlayable =
      move === "draw" && drawUntilPlayable && view.phase !== "milk" && !canPlay(view);
    refocus();
    setSending(true);
    await props.play(move, { untilPlayable }).finally(() => setSending(false));
  }

  function pick(held: HandCard) {
    const move = `play ${held.card}`;
    if (!touched.current || !confirmTouch) void makeMove(move);
    else if (lifted?.held.key === held.key) {
      if (performance.now() - lifted.at > BOUNCE_MS) void makeMove(move);
    } else if (allows(move)) {
      setLift({ held, decision, at: performance.now() });
      announce(liftedPrompt(held.card, view), "never");
    }
  }

  function setPicker(open: boolean) {
    refocus();
    setPickerShut(open ? null : decision);
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    setLift(null);
    if (picking) setPicker(false);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its buttons
    <div
      ref={root}
      class={classes(
        "cb",
        !me && "seatless",
        hands && "open",
        halted && "halted",
        picking && "picking",
      )}
      data-settled={settled && !busy ? decision : undefined}
      onKeyDown={onKeyDown}
      onClick={({ target }) => (target as Element).closest("button") || setLift(null)}
    >
      <ul class={`cb-seats wrap of-${others.length}`} aria-label={t("screen-players")}>
        {others.map((player) => (
          <Seat key={player.seat} view={view} player={player} hand={hands?.[player.seat]} />
        ))}
      </ul>
      <div class="cb-centre">
        <Mat view={view} name={name} hinted={hinted === "draw"} onDraw={() => makeMove("draw")} />
        {picking && (
          <ScenePicker
            view={view}
            hinted={hinted}
            onMove={makeMove}
            onClose={() => setPicker(false)}
          />
        )}
      </div>
      <div class="cb-near stack" data-seat={view.seat ?? undefined}>
        {lifted ? (
          <Confirm view={view} card={lifted.held.card} onMove={makeMove} />
        ) : (
          <Prompt
            view={view}
            name={name}
            face={players[view.turn]?.face ?? faceAt(view.turn)}
            caption={captioned && !captionRead ? caption(captioned, name) : null}
          />
        )}
        {me && (
          <>
            <Hand
              label={t(watching ? "screen-their-hand" : "screen-your-hand", {
                name: me.name,
                count,
              })}
              cards={sortHand(view.hand, order)}
              legal={view.legal}
              lifted={lifted?.held.key ?? null}
              hinted={hinted}
              onPick={pick}
            />
            <div class="cb-bar row">
              <div class="cb-me">
                <PlayerBadge
                  player={me}
                  active={view.turn === me.seat}
                  you={!watching}
                  bubble="above"
                >
                  {t("screen-cards", { count })}
                </PlayerBadge>
                <BellMarker view={view} seat={me.seat} />
                <i data-spot />
              </div>
              {!watching && (
                <MainButton
                  view={view}
                  hinted={hinted}
                  onMove={makeMove}
                  onCall={() => setPicker(true)}
                  onSkip={skip}
                />
              )}
              {!junior && <SortButton />}
            </div>
          </>
        )}
      </div>
      <div class="cb-overlay" aria-hidden="true">
        <div data-flights />
        {showing?.type === "won" && <Celebration name={name(showing.seat)} />}
      </div>
    </div>
  );
}
