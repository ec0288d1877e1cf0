import { beforeEach, expect, test, vi } from "vitest";
import { currentPlayer, players } from "../players/roster";
import { toast, toastError } from "../ui";
import { post } from "./api";
import { Connection } from "./connection";
import { ApiError } from "./interface";
import { pushFor, secretsIn, stateFor } from "./states.test.helpers";
import { addToken, heldTokens, tokensFor } from "./tokens";

const sockets = vi.hoisted(() => []);

vi.mock("../ui", async () => {
  const { Store } = await import("../ui/store");
  return { Store, stored: (_, value) => new Store(value), toast: vi.fn(), toastError: vi.fn() };
});
vi.mock("./api", async (original) => {
  const post = vi.fn();
  const send = ({ path, body, token, key }) => post(path, body, token, key);
  return { ...(await original()), post, send };
});
vi.mock("../players/exchange", () => ({ exchange: vi.fn() }));
vi.mock("../players/roster", async () => {
  const { Store } = await import("../ui/store");
  const currentPlayer = new Store({ key: "cy" });
  return {
    players: new Store([]),
    currentPlayer,
    currentKey: () => currentPlayer.get().key,
    tokenFor: ({ key }) => key,
  };
});
vi.mock("./remote", () => ({
  follow(_, listener) {
    const socket = {
      listener,
      send: (message) => (socket[message.type] = message),
      reconnect: listener.onOpen,
      close() {},
    };
    sockets.push(socket);
    return socket;
  },
}));

const DRAW = { version: 2, move: "draw" };
let seats = {};
const shared = new Set();
const others = vi.fn();
const settle = () => new Promise((resume) => setTimeout(resume));

beforeEach(() => {
  vi.clearAllMocks();
  seats = { ann: 0, bo: 1, "ann-again": 0 };
  players.set([]);
  currentPlayer.set({ key: "cy" });
  post.mockImplementation(async (path, body, ...rest) => {
    if (!path.endsWith("/roles")) return others(path, body, ...rest);
    const roles = body.tokens.map((token) => (token in seats ? stateFor(seats[token]).you : null));
    if (new Set(roles.flatMap((you) => you?.seat ?? [])).size > 1) shared.add(path);
    return { roles, shared: shared.has(path) };
  });
});

/** A tab, with a server that answers its last hello when told to. */
async function openTab(id) {
  const connection = new Connection(id);
  const socket = sockets.at(-1);
  const push = (message) => socket.listener.onMessage(message);
  async function answer(fields) {
    push(pushFor(seats[socket.hello.token] ?? null, fields));
    await settle();
  }
  socket.reconnect();
  await settle();
  await answer();
  const live = () => connection.live.get();
  return { connection, socket, push, answer, live, secrets: () => secretsIn(live()), id };
}

async function deviceWith(...tokens) {
  const id = `table-${sockets.length}`;
  heldTokens.patch({ [id]: { tokens, added: 0 } });
  return openTab(id);
}

async function heldBy(seat) {
  const tab = await deviceWith("ann", "bo");
  tab.connection.uncover(seat);
  await tab.answer();
  expect(tab.secrets()).toEqual([`secret-${seat}`]);
  return tab;
}

test("a shared device opens covered, with everyone on it present", async () => {
  const { socket, live, secrets } = await deviceWith("ann", "bo");
  expect(socket.hello).toMatchObject({ token: null, also: ["ann", "bo"] });
  expect(live()).toMatchObject({ mine: [0, 1], host: true, mover: 0, connected: true });
  expect(secrets()).toEqual([]);
});

test("covering needs no server, and late messages for the last holder are dropped", async () => {
  const { connection, push, answer, secrets } = await heldBy(0);
  connection.cover();
  expect(secrets()).toEqual([]);
  for (const next of [() => {}, answer, () => connection.uncover(1), answer]) {
    await next();
    push(pushFor(0));
    push({ ...pushFor(0, { type: "change" }), events: [], story: [] });
    expect(secrets()).not.toContain("secret-0");
  }
  expect(secrets()).toEqual(["secret-1"]);
});

test("a hint or a refusal that comes after the cover is dropped", async () => {
  const { connection, push, socket } = await heldBy(0);
  others.mockResolvedValueOnce({ reason: "secret-0" });
  const asked = [connection.hint(), connection.play(DRAW)];
  connection.cover();
  push({ type: "refused", key: socket.move.key, status: 422, detail: "secret-0" });
  expect(await Promise.all(asked)).toEqual([null, false]);
  expect(toastError).not.toHaveBeenCalled();
  await connection.post("passes");
  expect(others).toHaveBeenLastCalledWith(
    expect.stringMatching(/passes$/),
    undefined,
    null,
    expect.any(String),
  );
});

test("a new deal is covered", async () => {
  const { answer, socket, secrets } = await heldBy(1);
  await answer({ game_number: 2 });
  expect(secrets()).toEqual([]);
  expect(socket.hello.token).toBeNull();
});

test("when the holder's seat is given away, the other's cards stay covered in every tab", async () => {
  const { connection, id, push, answer, live, secrets } = await heldBy(1);
  delete seats.bo;
  push({ type: "error", status: 401, detail: "Revoked." });
  await settle();
  await answer();
  expect(tokensFor(id)).toEqual(["ann"]);
  expect(live()).toMatchObject({ mine: [0], shared: true });
  connection.uncover(1);
  await answer();
  expect(secrets()).toEqual([]);
  expect((await openTab(id)).secrets()).toEqual([]);

  connection.uncover(0);
  await answer();
  expect(secrets()).toEqual(["secret-0"]);
});

test("a second player's arrival covers the first one's cards", async () => {
  const { id, secrets } = await deviceWith("ann");
  expect(secrets()).toEqual(["secret-0"]);
  addToken(id, "bo");
  await settle();
  expect(secrets()).toEqual([]);
});

test("removing the other player leaves the holder's cards on show", async () => {
  const { connection, live, secrets } = await heldBy(0);
  others.mockImplementationOnce(async () => delete seats.bo);
  await connection.removeFromDevice(1);
  expect(live().mine).toEqual([0]);
  expect(secrets()).toEqual(["secret-0"]);
});

test("a player's hand shows unasked only while they are the current player", async () => {
  players.set([{ key: "ann" }, { key: "cy" }]);
  currentPlayer.set({ key: "ann" });
  const { secrets, live } = await deviceWith();
  expect(secrets()).toEqual(["secret-0"]);
  currentPlayer.set({ key: "cy" });
  expect(secrets()).toEqual([]);
  expect(live()).toMatchObject({ mine: [0], shared: true });
});

test("a player who leaves the device takes their hand at once, with no word from the table", async () => {
  players.set([{ key: "ann" }]);
  currentPlayer.set({ key: "ann" });
  const { secrets, live } = await deviceWith();
  players.set([]);
  expect(secrets()).toEqual([]);
  expect(live().mine).toEqual([]);
});

test("two tokens for one seat are one player", async () => {
  expect(tokensFor((await deviceWith("ann", "ann-again")).id)).toEqual(["ann"]);
});

test("a seat that passes to the device's player keeps its cards while the feed is down", async () => {
  const { socket, secrets, id } = await deviceWith("ann");
  socket.listener.onLost();
  seats.cy = 0;
  players.set([{ key: "cy" }]);
  await settle();
  expect(tokensFor(id)).toEqual([]);
  expect(secrets()).toEqual(["secret-0"]);
});

test("a seat that passes to its player stays uncovered on a shared device", async () => {
  const { secrets, live, id } = await heldBy(0);
  seats.cy = 0;
  players.set([{ key: "cy" }]);
  await settle();
  expect(tokensFor(id)).toEqual(["bo"]);
  expect(secrets()).toEqual(["secret-0"]);
  expect(live()).toMatchObject({ mine: [0, 1], shared: true });
});

test("a change is laid over the state, and a gap asks again", async () => {
  const { push, live, socket } = await deviceWith("ann");
  push(pushFor(0, { type: "change", events: 3, from: 2 }));
  expect(live().table.log).toEqual(stateFor(0, { events: 3 }).log);
  socket.reconnect();
  expect(socket.hello).toMatchObject({ protocol: 2, version: 3 });
  push(pushFor(0, { events: 9, from: 8 }));
  expect(socket.hello.version).toBeNull();
});

test("changes that an answer has overtaken are neither shown nor counted twice", async () => {
  const { connection, push, live } = await deviceWith("ann");
  others.mockResolvedValueOnce(stateFor(0, { events: 4, from: 2 }));
  await connection.command({ type: "take_back" });
  for (const events of [3, 4, 5]) {
    push(pushFor(0, { type: "change", events, from: events - 1 }));
    expect(live().table).toMatchObject(stateFor(0, { events: Math.max(events, 4) }));
  }
});

test("a move goes on the feed, and its refusal is shown", async () => {
  const { connection, push, socket } = await deviceWith("ann");
  const played = connection.play(DRAW);
  expect(await connection.play(DRAW)).toBe(false);
  push({ type: "moved", key: socket.move.key, version: 3 });
  expect(await played).toBe(true);
  const refused = connection.play(DRAW);
  push({ type: "refused", key: socket.move.key, status: 422, detail: "No." });
  expect(await refused).toBe(false);
  expect(toastError.mock.calls[0][0].message).toBe("No.");
  expect(others).not.toHaveBeenCalled();
});

test.each([
  ["the feed is lost", ({ socket }) => socket.listener.onLost()],
  ["no answer comes", () => vi.runAllTimers()],
  [
    "storage is away",
    (tab) => tab.push({ type: "refused", key: tab.socket.move.key, status: 503 }),
  ],
])("when %s, a move is sent again with its key and its own seat's token", async (_, fail) => {
  const tab = await heldBy(0);
  others.mockResolvedValueOnce(stateFor(0, { events: 3, from: 2 }));
  vi.useFakeTimers();
  const played = tab.connection.play(DRAW);
  tab.connection.uncover(1);
  fail(tab);
  vi.useRealTimers();
  expect(await played).toBe(true);
  expect(others).toHaveBeenCalledWith(
    expect.stringMatching(/moves/),
    DRAW,
    "ann",
    tab.socket.move.key,
  );
  expect(tab.secrets()).toEqual([]);
});

test("a seat is kept if giving it up fails, and goes quietly if not", async () => {
  const { connection, id, push } = await deviceWith("ann");
  others.mockRejectedValueOnce(new ApiError("Offline.", 0));
  await expect(connection.standUp(0)).rejects.toThrow("Offline.");
  expect(tokensFor(id)).toEqual(["ann"]);
  others.mockImplementationOnce(async () => {
    delete seats.ann;
    push({ type: "error", status: 401, detail: "Gone." });
  });
  await connection.standUp(0);
  expect(tokensFor(id)).toEqual([]);
  expect(toast).not.toHaveBeenCalled();
});
