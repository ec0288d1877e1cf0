/** Days are text such as `2027-01-15`, which is the same day in every zone. */
import { LOCALE } from "../../text";
import type { Daily } from "../../wire";

export type Size = Daily["size"];

/** Minutes ahead of UTC. */
export const zone = (at = new Date()): number =>
  Math.max(-720, Math.min(840, -at.getTimezoneOffset()));

const format = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** Formats a day. The year is included only if it differs from `today`'s. */
export const dayName = (day: string, today = day): string =>
  format(day, {
    day: "numeric",
    month: "long",
    year: day.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric",
  });

export const monthName = (month: string): string =>
  format(`${month}-01`, { month: "long", year: "numeric" });

export const weekdayName = (day: string): string => format(day, { weekday: "narrow" });

export function monthAfter(month: string, by: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + by);
  return first.toISOString().slice(0, 7);
}

export function daysOf(month: string): string[] {
  const length = new Date(Date.parse(`${monthAfter(month, 1)}-01`) - 1).getUTCDate();
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);
}

/** Returns the day of the week, where 0 is Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

export const routeOf = (size: Size, ...rest: string[]): string =>
  ["/daily", ...(size === "usual" ? [] : [size]), ...rest].join("/");
