/** Sends a phone to its table automatically. */
import { useEffect } from "preact/hooks";
import { navigate, path } from "../../app/router";
import { addToken, tokensFor } from "../../transport/tokens";
import { useStore } from "../../ui";
import type { NightState, NightTable } from "../../wire";
import { changeHeldNight, heldNights } from "./held";
import type { AtNight } from "./useNight";
import { rowOf } from "./wording";

export const routeOfTable = (night: NightState, table: NightTable): string =>
  table.deck ? `/n/${night.id}/pad/${table.id}` : `/t/${table.id}`;

/** This round's unfinished tables at which someone on this device is expected. */
export function ownTables({ night, mine }: AtNight): NightTable[] {
  const here = mine.filter(({ entrant }) => !rowOf(night, entrant)?.away);
  const open = night.status === "playing" ? night.tables.filter(({ scores }) => !scores) : [];
  const own = here.flatMap(({ entrant }) => open.filter((at) => at.entrants.includes(entrant)));
  return [...new Set(own)];
}

/** The route that this device should show: its own table, the final, or the podium. */
function routeToShow(at: AtNight): string | undefined {
  const { night, mine } = at;
  if (night.status === "finished") return `/n/${night.id}`;
  const isHere = mine.some(({ entrant }) => !rowOf(night, entrant)?.away);
  const final = night.in_final && isHere ? night.tables.find(({ deck }) => !deck) : undefined;
  const table = ownTables(at)[0] ?? final;
  return table && routeOfTable(night, table);
}

/** The route to open next. Undefined if this device is there, or was sent there before. */
export function useNextRoute(at: AtNight | undefined): string | undefined {
  const held = useStore(heldNights);
  const here = useStore(path);
  const wanted = at && routeToShow(at);
  const isNew = at !== undefined && wanted !== held[at.night.id]?.followed;
  useEffect(() => {
    if (isNew && wanted === here) changeHeldNight(at.night.id, { followed: wanted });
  }, [isNew, wanted, here]);
  return isNew && wanted !== here ? wanted : undefined;
}

/** Opens a table, with the seats that this device's guests have at it. */
export function goTo(at: AtNight, route: string, { replace = false } = {}): void {
  for (const { seat, token } of at.mine) {
    // A player's own token opens their seat.
    const isNeeded = seat && !token.startsWith("player.");
    if (isNeeded && !tokensFor(seat.table).includes(seat.token)) addToken(seat.table, seat.token);
  }
  if (route === routeToShow(at)) changeHeldNight(at.night.id, { followed: route });
  navigate(route, { replace });
}

/** At a table or a pad: goes back to the night's page once the night has moved on. */
export function useReturn(at: AtNight | undefined, isReady = true): void {
  const isWanted = useNextRoute(at) !== undefined && isReady && !!at?.mine.length;
  useEffect(() => {
    if (isWanted) navigate(`/n/${at?.night.id}`, { replace: true });
  }, [isWanted]);
}
