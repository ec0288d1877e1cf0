import { useEffect, useRef, useState } from "preact/hooks";
import type { Account } from "../../players";
import { LOCALE } from "../../text";
import { failedWith, randomKey, send } from "../../transport/api";
import { poll } from "../../transport/poll";
import type { Answer, Body, Method, Routed } from "../../transport/routes";
import type { GroupState, Person } from "../../wire";
import { zone } from "../daily/days";

const REFRESH_EVERY = 15_000;

type InGroup<Tail extends string> = `/groups/${string}${Tail}`;

/** Returns functions that call one group's routes as one player. */
export function groupApi(id: string, { token }: Account) {
  const ask = <M extends Method, T extends string>(method: M, tail: T, body?: unknown) => {
    const path = `/groups/${encodeURIComponent(id)}${tail}`;
    const key = method === "GET" ? undefined : randomKey();
    return send<Answer<M, InGroup<T>>>({ method, path, token, body, key });
  };
  return {
    get: <const T extends string = "">(tail?: T & Routed<"GET", InGroup<T>>) =>
      ask<"GET", T>("GET", tail ?? ("" as T)),
    post: <const T extends string>(tail: T & Routed<"POST", InGroup<T>>, body?: Body<InGroup<T>>) =>
      ask<"POST", T>("POST", tail, body ?? {}),
    delete: <const T extends string>(tail: T & Routed<"DELETE", InGroup<T>>) =>
      ask<"DELETE", T>("DELETE", tail),
  };
}

export interface GroupProps {
  group: GroupState;
  me: Account;
  api: ReturnType<typeof groupApi>;
  refresh: () => Promise<unknown>;
}

export const isOwner = ({ group, me }: GroupProps): boolean => group.owners.includes(me.id);

export const personIn = (group: GroupState, id: string | null): Person | undefined =>
  group.members.find((member) => member.id === id);

/** Polls `load`. The last answer is kept while the server is unreachable. */
export function useFresh<T>(load: () => Promise<T>, key: unknown = null, pause = REFRESH_EVERY) {
  const [state, setState] = useState<{ value?: T; error?: Error }>({});
  const latest = useRef({ load, asked: 0, shown: 0 }).current;
  latest.load = load;

  async function refresh() {
    const number = ++latest.asked;
    const next = await latest.load().then(
      (value) => ({ value }),
      (error: Error) => ({ error }),
    );
    // Ignore an answer if the answer to a later request has already arrived.
    if (number > latest.shown) {
      latest.shown = number;
      const isPassing = "error" in next && !failedWith(next.error, 401, 403, 404);
      setState((old) => (old.value && isPassing ? old : next));
    }
    return "again" as const;
  }

  useEffect(() => poll(refresh, pause), [key]);

  return { ...state, refresh };
}

/** Asks for a month in this device's time zone, in which its games' dates are shown too. */
export function monthQuery(month?: string): `?${string}` {
  const now = new Date();
  const near = month ?? `${now.getFullYear()}-${String(now.getMonth() + 1).padStart(2, "0")}`;
  const zoneAt = (first: string) => zone(new Date(`${first}-01T00:00`));
  // The server says which month it is now, as this device's clock may be wrong.
  return `?zone=${zoneAt(near)}&end_zone=${zoneAt(monthAfter(near, 1))}${month ? `&month=${month}` : ""}`;
}

/** The month `steps` after one such as `2027-01`. */
export function monthAfter(month: string, steps: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + steps);
  return date.toISOString().slice(0, 7);
}

export const monthName = (month: string): string =>
  new Date(month).toLocaleDateString(LOCALE, { month: "long", year: "numeric", timeZone: "UTC" });
