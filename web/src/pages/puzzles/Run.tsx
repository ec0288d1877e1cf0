import { useState } from "preact/hooks";
import { Loading } from "../../app/Page";
import { useLoaded } from "../../app/useLoaded";
import { useFacts, usePlayer } from "../../players";
import { upgraded } from "../../players/start";
import { t } from "../../text";
import { askPuzzle } from "./asking";
import {
  BEST_RUN,
  bestRun,
  livesIn,
  newRun,
  type Run,
  runsIn,
  runUnderWay,
  scoreOf,
} from "./progress";
import { Solving } from "./Solving";

export function RunPage() {
  // A run that an earlier release began must be in the journal first, or a new one would start.
  const { value } = useLoaded(() => upgraded().then(() => true));
  return value ? <StoredRuns /> : <Loading />;
}

function StoredRuns() {
  const { key } = usePlayer();
  const facts = useFacts("run");
  return facts ? <EndlessRun key={key} runs={runsIn(facts)} /> : <Loading />;
}

function EndlessRun({ runs }: { runs: Run[] }) {
  // The stored run advances at the win, but this puzzle stays in view until the player leaves it.
  const [at, setAt] = useState(() => runUnderWay(runs) ?? newRun());
  const { seed, number } = at;
  const run = runs.find((each) => each.seed === seed) ?? at;
  const best = bestRun(runs, useFacts("profile", BEST_RUN) ?? []);
  const [count, lives] = [scoreOf(run), livesIn(run)];
  const missed = run.missed.includes(number);
  const solved = t(missed ? "puzzle-solved-unscored" : "puzzle-solved");
  const ask = (moves: string[], helped?: boolean) =>
    askPuzzle("/puzzles/run", { seed, number, moves, helped });
  return (
    <Solving
      key={`${seed}/${number}`}
      title={t("puzzle-run-title", { number })}
      facts={[t("puzzle-score", { count }), t("puzzle-lives", { count: lives })]}
      after={ask}
      helpNote={missed ? undefined : t("puzzle-help-costs-life")}
      onHelp={() => ask([], true)}
      outcome={lives > 0 ? solved : t("puzzle-run-over", { count, best })}
      onward={{
        label: t(lives > 0 ? "puzzle-next" : "puzzle-run-again"),
        go: () =>
          setAt(lives > 0 ? { ...run, number: Math.max(run.number, number + 1) } : newRun()),
      }}
    />
  );
}
