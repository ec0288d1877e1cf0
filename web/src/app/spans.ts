export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

const UNITS = [
  ["week", WEEK],
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
] as const;

/** The arguments of a `clock-` sentence. */
type Span = { unit: string; count: number };

/** Expresses a time left in the largest unit of which there are at least two, rounded down. */
export function timeLeft(seconds: number): Span {
  const whole = Math.max(0, Math.ceil(seconds));
  const [unit, size] = UNITS.find(([, size]) => whole >= 2 * size) ?? ["second", 1];
  return { unit, count: Math.floor(whole / size) };
}

/** Expresses a table's clock in the largest unit that divides it exactly. */
export function exactly(seconds: number): Span {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return { unit, count: seconds / size };
}
