import { words } from "../text";
import type { LeanChange, LeanState, TableState, View } from "../wire";

/** Converts a `state` push to the form of an HTTP answer. */
export const fromState = ({ type, legal, events, story, ...state }: LeanState): TableState =>
  withStory(state, state.view, { legal, events, story });

/** Applies a `change` or `presence` push to `old`. The result has only new history and results. */
export function fromChange(old: TableState, change: LeanChange): TableState {
  const { version, status, table, extend = {} } = change;
  const view: LeanState["view"] = old.view || change.view ? { ...old.view, ...change.view } : null;
  for (const [name, items] of Object.entries(extend)) {
    if (view) view[name] = [...(view[name] as unknown[]), ...items];
  }
  const history_from = table?.game_number ? 0 : old.log.length;
  return withStory({ ...old, ...table, version, status, history_from }, view, change);
}

function withStory(
  table: Omit<TableState, "view" | "log">,
  fields: LeanState["view"],
  { legal, events = [], story = [] }: Pick<LeanChange, "legal" | "events" | "story">,
): TableState {
  const history_length = table.history_from + events.length;
  const view = fields && { ...fields, legal, reasons: {}, history: events, history_length };
  return { ...table, view: view as View | null, log: story.map(words) };
}

/** Restores the history and results that the server omitted. Null if `old` lacks them too. */
export const merged = (next: TableState, old: TableState | null): TableState | null =>
  withHistory(withResults(next, old), old);

function withResults(next: TableState, old: TableState | null): TableState {
  const { standings } = next;
  if (old?.standings.match !== standings.match || old.standings === standings) return next;
  const before = standings.results[0]?.number ?? next.game_number + 1;
  const kept = old.standings.results.filter(({ number }) => number < before);
  return { ...next, standings: { ...standings, results: [...kept, ...standings.results] } };
}

function withHistory(next: TableState, old: TableState | null): TableState | null {
  const from = next.history_from;
  if (from === 0 || !next.view) return next;
  if (!old?.view || old.log.length < from) return null;
  if (old.view.seat !== next.view.seat || old.game_number !== next.game_number) return null;
  const history = [...old.view.history.slice(0, from), ...next.view.history];
  return {
    ...next,
    view: { ...next.view, history } as typeof next.view,
    log: [...old.log.slice(0, from), ...next.log],
    history_from: 0,
  };
}
