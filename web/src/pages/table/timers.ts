import { useEffect, useState } from "preact/hooks";

/** The time, fresh enough for a countdown in seconds. */
export function useNow(): number {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/** True once `condition` has held for `delay` milliseconds. */
export const useAfter = (condition: boolean, delay: number): boolean =>
  useLasted(condition, delay, false) && condition;

/** Whether `value` has stayed the same for `delay` milliseconds. `first` needs no wait. */
export function useLasted<T>(value: T, delay: number, first: T): boolean {
  const [lasted, setLasted] = useState<T | undefined>(first);
  useEffect(() => {
    if (value === lasted) return;
    setLasted(undefined);
    const timer = setTimeout(() => setLasted(value), delay);
    return () => clearTimeout(timer);
  }, [value]);
  return lasted === value;
}

/** True from the server's time `at`. `skew` is how far this device's clock is ahead of it. */
export function useReached(at: number | null, skew: number): boolean {
  const [checks, setChecks] = useState(0);
  const left = at ? at * 1000 + skew - Date.now() : Number.POSITIVE_INFINITY;
  useEffect(() => {
    if (!at || left <= 0) return;
    // A sleeping device's timers stop, so no wait is long.
    const timer = setTimeout(() => setChecks(checks + 1), Math.min(left, 10_000));
    return () => clearTimeout(timer);
  }, [at, skew, checks]);
  return left <= 0;
}
