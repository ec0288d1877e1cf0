import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cardTitle } from "../../art/cards";
import { PlayerBadge } from "../../pages/table/PlayerBadge";
import { sound } from "../../sound";
import { t } from "../../text";
import { announce, classes, reducedMotion, useStore } from "../../ui";
import type { ScreenProps } from "../interface";
import { Confirm, MainButton, Prompt, SortButton } from "./Controls";
import { Fanfare } from "./Fanfare";
import { type Held, sortHand } from "./fan";
import { shake } from "./flight";
import { Hand } from "./Hand";
import { Middle } from "./Middle";
import { options } from "./options";
import { ScenePicker } from "./ScenePicker";
import { BellMarker, Seat } from "./Seat";
import { Shout } from "./Shout";
import "./screen.css";
import "./effects.css";
import type { CowbellView } from "../../wire";
import { useFocusKeeper, useInputWay } from "./useInput";
import { useStage } from "./useStage";
import { canPlay, cardCount, effectOf, isCalling, type Namer, shout } from "./words";

/** Two touches closer than this, in milliseconds, are one finger bouncing. */
const BOUNCE = 90;

export interface CowbellProps extends ScreenProps<CowbellView> {
  /** For a replay: nobody is "you", and no move is offered. */
  watching?: boolean;
  /** For a replay with all hands open. */
  hands?: readonly (readonly string[])[] | undefined;
}

export function Screen(props: CowbellProps) {
  const { players, busy, hint, watching, hands, onAnimating } = props;
  const root = useRef<HTMLDivElement>(null);
  const { view, news, moving } = useStage(props.view, root);
  const { order, drawUntilPlayable, confirmTouch } = useStore(options);
  const way = useInputWay();
  const [sending, setSending] = useState(false);
  const settled = !moving && !sending && view === props.view;
  const keepFocus = useFocusKeeper(root, settled && !busy);
  useLayoutEffect(() => onAnimating(moving), [moving]);

  // Both belong to one decision, and lapse when the game moves on.
  const decision = view.history.length;
  const [lift, setLift] = useState<{ held: Held; decision: number; at: number } | null>(null);
  const [pickerShut, setPickerShut] = useState<number | null>(null);
  const lifted = settled && lift?.decision === decision ? lift : null;
  const picking = !watching && isCalling(view) && view.legal.length > 0 && pickerShut !== decision;

  const name: Namer = (seat) =>
    seat === view.seat && !watching ? null : (players[seat]?.name ?? "");
  const pointed = moving ? null : (hint?.move ?? null);
  const me = view.seat === null ? undefined : players[view.seat];
  const first = view.seat === null ? 0 : view.seat + 1;
  const others = [...players.slice(first), ...players.slice(0, first)].filter(
    (other) => other !== me,
  );
  const loud = news.filter((event) => shout(event, name)).at(-1);
  const winner = moving ? news.at(-1) : undefined;

  /** Says why not, if the move is not allowed. */
  function allows(move: string): boolean {
    if (watching || sending) return false;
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
    keepFocus();
    setSending(true);
    await props.play(move, { untilPlayable }).finally(() => setSending(false));
  }

  function pick(held: Held) {
    const move = `play ${held.card}`;
    const careful = way.current === "touch" && confirmTouch;
    if (!careful) void makeMove(move);
    else if (lifted?.held.key === held.key) {
      if (performance.now() - lifted.at > BOUNCE) void makeMove(move);
    } else if (allows(move)) {
      setLift({ held, decision, at: performance.now() });
      const effect = effectOf(held.card, view) ?? "";
      announce(t("cowbell-lifted", { card: cardTitle(held.card), effect }));
    }
  }

  function setPicker(open: boolean) {
    keepFocus();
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
      class={classes("cb", !me && "seatless", hands && "open", watching && "watching")}
      data-phase={view.phase}
      data-settled={settled && !busy ? decision : undefined}
      onKeyDown={onKeyDown}
      onClick={({ target }) => (target as Element).closest("button") || setLift(null)}
    >
      <ul class={`cb-seats of-${others.length}`} aria-label="Players">
        {others.map((player) => (
          <Seat key={player.seat} view={view} player={player} hand={hands?.[player.seat]} />
        ))}
      </ul>
      <div class="cb-centre">
        <Middle
          view={view}
          name={name}
          pointed={pointed === "draw"}
          onDraw={() => makeMove("draw")}
        />
        {picking && (
          <ScenePicker
            view={view}
            pointed={pointed}
            onMove={makeMove}
            onClose={() => setPicker(false)}
          />
        )}
        {loud && <Shout key={loud}>{shout(loud, name)}</Shout>}
      </div>
      <div class="cb-near" data-seat={view.seat ?? undefined}>
        {lifted ? (
          <Confirm
            view={view}
            card={lifted.held.card}
            onPlay={() => makeMove(`play ${lifted.held.card}`)}
          />
        ) : (
          <Prompt view={view} name={name} />
        )}
        {me && (
          <>
            <Hand
              label={watching ? `${me.name}'s hand` : "Your hand"}
              cards={sortHand(view.hand, order)}
              legal={view.legal}
              lifted={lifted?.held.key ?? null}
              pointed={pointed}
              onPick={pick}
            />
            <div class="cb-bar">
              <div class="cb-me">
                <PlayerBadge
                  player={me}
                  active={view.turn === me.seat}
                  you={!watching}
                  bubble="above"
                >
                  {cardCount(view.hand.length)}
                </PlayerBadge>
                <BellMarker view={view} seat={me.seat} />
                <i data-spot />
              </div>
              {!watching && (
                <MainButton
                  view={view}
                  pointed={pointed}
                  onMove={makeMove}
                  onCall={() => setPicker(true)}
                />
              )}
              <SortButton />
            </div>
          </>
        )}
      </div>
      <div class="cb-air" aria-hidden="true">
        <div data-air />
        {winner?.type === "won" && <Fanfare name={name(winner.seat)} />}
      </div>
    </div>
  );
}
