import type { TableState } from "../wire";

/** Puts back what the server left out because `old` has it. Null if `old` doesn't. */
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
