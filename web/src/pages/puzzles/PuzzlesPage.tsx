import { useEffect, useState } from "preact/hooks";
import { Page } from "../../app/Page";
import { Bell } from "../../art/mascots";
import { useFacts } from "../../players";
import { t } from "../../text";
import { poll } from "../../transport/poll";
import { Button, classes } from "../../ui";
import { dayName, weekdayName } from "../daily/days";
import { BEST_RUN, bestRun, isSolved, LIVES, runsIn, runUnderWay, today, weekOf } from "./progress";
import "./puzzles.css";

const CHECK_DATE_EVERY = 60_000;

export function PuzzlesPage() {
  const days = useFacts("puzzle") ?? [];
  const runs = runsIn(useFacts("run") ?? []);
  const run = runUnderWay(runs);
  const [day, setDay] = useState(today());
  async function checkDate() {
    setDay(today());
    return "again" as const;
  }
  useEffect(() => poll(checkDate, CHECK_DATE_EVERY), []);
  const solved = isSolved(day, days);
  const best = bestRun(runs, useFacts("profile", BEST_RUN) ?? []);
  return (
    <Page title={t("puzzle-title")}>
      <p class="panel">{t("puzzle-about")}</p>
      <section class="panel stack">
        <h2>{t("puzzle-daily")}</h2>
        <p class="soft">{t(solved ? "puzzle-daily-solved" : "puzzle-daily-note")}</p>
        <ol class="puzzle-week" aria-label={t("puzzle-week")}>
          {weekOf(day).map((each) => (
            <Day key={each} day={each} isToday={each === day} solved={isSolved(each, days)} />
          ))}
        </ol>
        <Button tone={solved ? "plain" : "gold"} large href="/puzzles/daily">
          {t(solved ? "puzzle-daily-again" : "puzzle-daily-play")}
        </Button>
      </section>
      <section class="panel stack">
        <h2>{t("puzzle-run")}</h2>
        <p class="soft">{t("puzzle-run-note", { lives: LIVES })}</p>
        {best > 0 && <p>{t("puzzle-run-best", { count: best })}</p>}
        <Button tone={solved ? "gold" : "plain"} large href="/puzzles/run">
          {run ? t("puzzle-run-resume", { number: run.number }) : t("puzzle-run-start")}
        </Button>
      </section>
    </Page>
  );
}

function Day({ day, isToday, solved }: { day: string; isToday: boolean; solved: boolean }) {
  return (
    <li class={classes("centre", solved && "solved")} aria-current={isToday ? "date" : undefined}>
      {solved ? <Bell /> : <span aria-hidden="true">{weekdayName(day)}</span>}
      <span class="sr-only">
        {t(solved ? "puzzle-day-solved" : "puzzle-day-unsolved", { day: dayName(day) })}
      </span>
    </li>
  );
}
