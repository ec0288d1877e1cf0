import { useLayoutEffect, useState } from "preact/hooks";
import { storeEach, usePlayer } from "../players/roster";

export const juniorOf = storeEach("junior", { on: false });

/** A player or guest who can have the junior setting. */
export interface Person {
  key: string;
  name: string;
}

/** A guest on a shared device has no player key, so their setting is stored under their name. */
export const guestKey = (name: string): string => `guest-${name}`;

/** Whether any of these people has the junior setting. */
export function useAnyJunior(keys: string[]): boolean {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => {
    const stops = keys.map((key) => juniorOf(key).subscribe(() => setChanges((n) => n + 1)));
    return () => {
      for (const stop of stops) stop();
    };
  }, [keys.join()]);
  return keys.some((key) => juniorOf(key).get().on);
}

/** Away from a table, it is the current player's setting that counts. */
export const useOwnJunior = (): boolean => useAnyJunior([usePlayer().key]);
