import { useMemo } from "preact/hooks";
import { Board } from "../../games/chickens/Board";
import { Screen } from "../../games/cowbell";
import type { CowbellEvent, Replay } from "../../wire";

/** The table as it stood after `step` moves. */
export function Felt({ replay, step }: { replay: Replay; step: number }) {
  const { steps, players, bots, history, seat } = replay;
  const { view: bare, hands, hidden } = steps[step] ?? {};
  const view = useMemo(
    () =>
      bare && "hand" in bare
        ? { ...bare, history: history.slice(0, bare.history_length) as CowbellEvent[] }
        : bare,
    [bare],
  );
  if (!view) return null;

  if ("guesser" in view) {
    const ended = view.phase === "guess" ? null : view.last_round;
    const score = players.map((name, index) => `${name} ${view.scores[index]}`).join(", ");
    return (
      <div class="replay-felt felt">
        <div class="replay-board">
          <p>
            Round {ended?.number ?? view.round}: {score}
          </p>
          <Board
            hidden={ended?.hidden ?? (seat === null ? hidden : view.hidden) ?? null}
            rows={ended?.rows ?? view.rows}
          />
        </div>
      </div>
    );
  }
  return (
    <div class="replay-felt felt">
      <Screen
        view={view}
        players={players.map((name, index) => ({ seat: index, name, bot: bots[index] }))}
        hands={seat === null ? hands : undefined}
        watching
        busy
        hint={null}
        play={async () => false}
        onAnimating={() => {}}
      />
    </div>
  );
}
