/** Table states for tests. Each seat's hand and log name that seat, so that a leak shows. */
export function stateFor(seat, { turn = 0, events = 2, from = 0, ...fields } = {}) {
  const log = Array.from({ length: events }, (_, index) => `${index} for ${secretOf(seat)}`);
  const history = log.slice(from);
  return {
    version: events,
    status: "playing",
    game_number: 1,
    now: 0,
    you: { seat, host: seat === 0, claim: null },
    view: { seat, turn, hand: [secretOf(seat)], history, history_length: events },
    log: history.map((name) => `I'm ${name}`),
    history_from: from,
    seats: ["Ann", "Bo", "Cy"].map((name) => ({ kind: "human", name, stand_in: null })),
    standings: { match: 1, results: [] },
    claims: [],
    notices: [],
    stakes: { rated: false, bound: [], calling_off: [] },
    ...fields,
  };
}

/** The same as a push: a `state`, or with `type: "change"` one that brings the events `from` on. */
export function pushFor(seat, { type = "state", ...fields } = {}) {
  const { view, log: _, ...state } = stateFor(seat, fields);
  const { history: events, history_length, ...rest } = view;
  const story = events.map((name) => ({ key: "table-i-am", args: { name } }));
  const { version, status } = state;
  const common = { type, version, status, legal: [], view: rest, events, story };
  return type === "state" ? { ...state, ...common } : common;
}

const secretOf = (seat) => (seat === null ? "anyone" : `secret-${seat}`);

export const secretsIn = (value) => [...new Set(JSON.stringify(value).match(/secret-\d/g))];
