import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { useFacts, usePlayer } from "../../players";
import { t } from "../../text";
import { dayName } from "../daily/days";
import { askPuzzle } from "./asking";
import { isSolved } from "./progress";
import { Solving } from "./Solving";
import { today } from "./today";

export const DailyPuzzlePage = () => <DailyPuzzle key={usePlayer().key} />;

function DailyPuzzle() {
  // A puzzle belongs to the day on which it was opened, even if midnight comes.
  const [day] = useState(today());
  const facts = useFacts("puzzle", `${day}/`) ?? [];
  const solved = isSolved(day, facts);
  const ask = (moves: string[], helped?: boolean) =>
    askPuzzle("/puzzles/daily", { day, moves, helped });
  return (
    <Solving
      title={t("puzzle-daily-title", { day: dayName(day) })}
      after={ask}
      helpNote={solved ? undefined : t("puzzle-help-daily")}
      onHelp={async (wanted) => wanted === "all" && ask([], true)}
      outcome={t(solved || facts.length === 0 ? "puzzle-solved" : "puzzle-solved-unscored")}
      onward={{ label: t("puzzle-more"), go: () => navigate("/puzzles") }}
    />
  );
}
