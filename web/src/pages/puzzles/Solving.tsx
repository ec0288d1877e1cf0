import { useEffect, useRef, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { LoadFailed, Loading } from "../../app/Page";
import { useLoaded } from "../../app/useLoaded";
import { cardTitle } from "../../art/cards";
import { Screen } from "../../games/cowbell/Screen";
import { shownName, usePlayer } from "../../players";
import { narrate, useAlone, useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { announce, Button, classes, toast, toastError } from "../../ui";
import type { PuzzleState } from "../../wire";
import "../learn/tutorial.css";
import { cardIn, Help } from "./Help";
import "./puzzles.css";

interface SolvingProps {
  title: string;
  /** Shown beside the difficulty. */
  facts?: string[];
  /** Asks for the puzzle after these moves. */
  after: (moves: string[]) => Promise<PuzzleState>;
  helpNote: string | undefined;
  /** Runs before a hint or the solution is shown, so that its cost is stored first. */
  onHelp: (wanted: "next" | "all") => Promise<unknown>;
  /** The text to show once the puzzle is solved, and the button that leads on. */
  outcome: string;
  onward: { label: string; go: () => void };
}

/** One puzzle, played on the table's own screen. */
export function Solving(props: SolvingProps) {
  const { value, error } = useLoaded(() => props.after([]));
  if (error) return <LoadFailed />;
  return value ? <Table {...props} start={value} /> : <Loading>{t("puzzle-loading")}</Loading>;
}

function Table(props: SolvingProps & { start: PuzzleState }) {
  const { start, facts = [], outcome, onward } = props;
  const player = usePlayer();
  // `correct` is the puzzle after the correct moves so far, and `wrong` is after one wrong move more.
  const [{ correct, moves }, setCorrect] = useState({ correct: start, moves: [] as string[] });
  const [wrong, setWrong] = useState<PuzzleState>();
  const [helping, setHelping] = useState(false);
  const [hints, setHints] = useState<"none" | "next" | "all">("none");
  const { view, names, known, grade, grades, mistake } = wrong ?? correct;
  const isOut = view.winner !== null;
  const hinted = hints === "none" || wrong ? undefined : correct.solution[0];

  function saying(): string {
    if (isOut) return outcome;
    if (mistake) return mistake;
    if (hinted) return t("puzzle-hint-card", { card: cardTitle(cardIn(hinted)) });
    return moves.length > 0 ? t("puzzle-on-track") : known;
  }
  const said = saying();
  const goal = moves.length === 0 && !wrong && !hinted ? t("puzzle-goal") : "";
  const spoken = [goal, said].filter(Boolean).join(" ");
  useAlone(true);
  useEffect(() => announce(spoken, "never"), [said]);
  useSpokenPrompt(spoken, "", moves.length);

  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => strip.current?.querySelector("button")?.focus(), [isOut, wrong]);

  async function play(move: string): Promise<boolean> {
    try {
      const next = await props.after([...moves, move]);
      narrate(next.log.slice(correct.log.length));
      if (next.mistake) {
        setWrong(next);
      } else {
        setCorrect({ correct: next, moves: [...moves, move] });
        setHints((given) => (given === "all" ? given : "none"));
      }
      return true;
    } catch (error) {
      toastError(error);
      return false;
    }
  }

  function takeBack() {
    setWrong(undefined);
    // The button is about to be removed, so move the focus off it.
    strip.current?.closest("main")?.focus();
  }

  async function help(wanted: "next" | "all") {
    await props.onHelp(wanted);
    setWrong(undefined);
    if (hints !== "all") setHints(wanted);
    if (wanted === "next") setHelping(false);
  }

  return (
    <FullScreenPage
      title={props.title}
      actions={
        <Button
          tone="quiet"
          icon="hint"
          label={t("puzzle-help")}
          disabled={isOut}
          onClick={() => setHelping(true)}
        />
      }
      strip={
        <div class="lesson puzzle-strip row" ref={strip}>
          <div>
            <ul class="puzzle-facts wrap">
              {[t("puzzle-grade", { grade, grades }), ...facts].map((fact) => (
                <li key={fact}>{fact}</li>
              ))}
            </ul>
            <p class={classes(mistake && "lesson-mistake")}>
              {goal && <b>{goal} </b>}
              {said}
            </p>
          </div>
          {(wrong || isOut) && (
            <Button tone="gold" onClick={isOut ? onward.go : takeBack}>
              {isOut ? onward.label : t("puzzle-retry")}
            </Button>
          )}
        </div>
      }
    >
      <Screen
        view={view}
        players={names.map((name, seat) =>
          seat === view.seat
            ? { seat, name: shownName(player), face: player.face }
            : { seat, name },
        )}
        play={play}
        explain={(tried) => view.reasons[tried] && toast(view.reasons[tried])}
        lesson={{ done: wrong !== undefined, mistakes: 0 }}
        busy={isOut || wrong !== undefined}
        hint={hinted ? { move: hinted, reason: "" } : null}
      />
      {helping && (
        <Help
          note={props.helpNote}
          solution={correct.solution}
          onHint={() => help("next")}
          onSolution={() => help("all")}
          onClose={() => setHelping(false)}
        />
      )}
    </FullScreenPage>
  );
}
