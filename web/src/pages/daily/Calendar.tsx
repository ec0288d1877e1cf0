import { useState } from "preact/hooks";
import { LOCALE, t } from "../../text";
import { Button, classes, Link } from "../../ui";
import type { Daily, DailyHistory, DayResult } from "../../wire";
import { dayName, daysOf, monthAfter, monthName, routeOf, weekdayName, weekdayOf } from "./days";

// Any week from Monday to Sunday, for the weekday headings.
const WEEK = daysOf("2027-02").slice(0, 7);

/** A month of days, each with its result and a link to its row. */
export function Calendar({ daily, history }: { daily: Daily; history: DailyHistory }) {
  const { size, today } = daily;
  const [month, setMonth] = useState(daily.day.slice(0, 7));
  const results = new Map(
    history.days.filter((each) => each.size === size).map((each) => [each.day, each]),
  );
  const isBegun = (day: string) =>
    history.begun.some((each) => each.size === size && each.day === day);
  const step = (by: number, name: "back" | "next", disabled: boolean) => (
    <Button
      tone="quiet"
      icon={name}
      label={t(`daily-month-${name}`)}
      disabled={disabled}
      onClick={() => setMonth(monthAfter(month, by))}
    />
  );

  return (
    <section class="stack tight">
      <div class="row spread">
        {step(-1, "back", `${month}-01` <= history.first_day)}
        <h3 aria-live="polite">{monthName(month)}</h3>
        {step(1, "next", month >= today.slice(0, 7))}
      </div>
      <div class="daily-month">
        {WEEK.map((day) => (
          <span key={day} class="soft" aria-hidden="true">
            {weekdayName(day)}
          </span>
        ))}
        {daysOf(month).map((day, index) => {
          const result = results.get(day);
          const style = { gridColumn: weekdayOf(day) + 1 };
          const number = (index + 1).toLocaleString(LOCALE);
          if (!result && (day > today || day < history.first_day)) {
            return (
              <span key={day} class="soft" style={style} aria-hidden="true">
                {number}
              </span>
            );
          }
          return (
            <Link
              key={day}
              href={routeOf(size, day)}
              class={classes(result?.ending, result?.late && "late")}
              style={style}
              aria-label={describe(day, result, isBegun(day))}
              aria-current={day === today ? "date" : undefined}
            >
              {number}
              <b>{result ? mark(result) : isBegun(day) && "…"}</b>
            </Link>
          );
        })}
      </div>
      <p class="soft">{t("daily-calendar-note")}</p>
      {daysOf(month).some((day) => results.get(day)?.offline) && (
        <p class="soft">{t("daily-calendar-offline")}</p>
      )}
      {daysOf(month).some((day) => results.get(day)?.ending === "excused") && (
        <p class="soft">{t("daily-calendar-excused")}</p>
      )}
    </section>
  );
}

function mark({ ending, guesses, offline }: DayResult): string {
  const marks = { found: guesses.toLocaleString(LOCALE), missed: "×", excused: "–" };
  return marks[ending] + (offline ? "*" : "");
}

function describe(day: string, result: DayResult | undefined, isBegun: boolean): string {
  if (!result) return t(isBegun ? "daily-day-begun" : "daily-day-unplayed", { day: dayName(day) });
  const { ending, guesses, late, offline } = result;
  const how = late ? (offline ? "both" : "late") : offline ? "offline" : "usual";
  return t(`daily-day-${ending}`, { day: dayName(day), guesses, how });
}
