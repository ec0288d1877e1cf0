import { Page } from "../../app/Page";
import { Bell } from "../../art/mascots";
import { useFacts } from "../../players";
import { t } from "../../text";
import { Button, classes } from "../../ui";
import { dayName, weekdayName } from "../daily/days";
import { Tile } from "../home/Tile";
import { BEST_RUN, bestRun, isSolved, LIVES, runsIn, runUnderWay, weekOf } from "./progress";
import "./puzzles.css";
import { useToday } from "./today";

/** The page that links to every kind of puzzle. */
export function PuzzlesPage() {
  const days = useFacts("puzzle") ?? [];
  const runs = runsIn(useFacts("run") ?? []);
  const run = runUnderWay(runs);
  const { day, row, puzzle } = useToday();
  const solved = isSolved(day, days);
  const best = bestRun(runs, useFacts("profile", BEST_RUN) ?? []);
  return (
    <Page title={t("puzzle-title")}>
      <ul class="stack tight">
        <Tile
          href="/daily"
          icon="calendar"
          title={t("puzzle-link-daily")}
          note={row === "new" ? t("puzzle-link-daily-note") : undefined}
          status={row && t(`puzzle-today-${row}`)}
          isNews={row !== "done"}
        />
        <Tile
          href="/challenge"
          icon="share"
          title={t("puzzle-link-challenge")}
          note={t("puzzle-link-challenge-note")}
        />
      </ul>
      <section class="panel stack">
        <h2>{t("puzzle-cowbell")}</h2>
        <p class="soft">{t("puzzle-about")}</p>
        <div class="cluster">
          <h3>{t("puzzle-daily")}</h3>
          {puzzle === "new" && <span class="home-standing now">{t("puzzle-today-new")}</span>}
        </div>
        <p class="soft">{t(solved ? "puzzle-daily-solved" : "puzzle-daily-note")}</p>
        <ol class="puzzle-week" aria-label={t("puzzle-week")}>
          {weekOf(day).map((each) => (
            <Day key={each} day={each} isToday={each === day} solved={isSolved(each, days)} />
          ))}
        </ol>
        <Button tone={solved ? "plain" : "gold"} large href="/puzzles/daily">
          {t(solved ? "puzzle-daily-again" : "puzzle-daily-play")}
        </Button>
        <h3>{t("puzzle-run")}</h3>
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
