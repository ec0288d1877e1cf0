import { beforeEach, expect, test, vi } from "vitest";
import { toast, toastError } from "../ui";
import { ApiError, get, post } from "./api";
import { Connection } from "./connection";
import { addToken, keyring, tokensFor } from "./keyring";
import { secretsIn, stateFor } from "./states.test.helpers";

const sockets = vi.hoisted(() => []);

vi.mock("../ui", async () => {
  const { Store } = await import("../ui/store");
  return { Store, stored: (_, value) => new Store(value), toast: vi.fn(), toastError: vi.fn() };
});
vi.mock("./api", async (original) => ({ ...(await original()), get: vi.fn(), post: vi.fn() }));
vi.mock("./socket", () => ({
  Socket: class {
    constructor(_, handlers) {
      this.handlers = handlers;
      sockets.push(this);
    }
    send(hello) {
      this.hello = hello;
    }
    open() {
      this.handlers.onOpen();
    }
    close() {}
  },
}));

let seats = {};
const settle = () => new Promise((resume) => setTimeout(resume));

beforeEach(() => {
  vi.clearAllMocks();
  seats = { ann: 0, bo: 1, "ann-again": 0 };
  get.mockImplementation(async (_, token) => {
    if (token in seats) return stateFor(seats[token]);
    throw new ApiError("Revoked.", 401);
  });
});

/** A tab, with a server that answers its last hello when told to. */
async function openTab(id) {
  const connection = new Connection(id);
  const socket = sockets.at(-1);
  const push = (message) => socket.handlers.onMessage({ type: "state", ...message });
  async function answer(fields) {
    push(stateFor(seats[socket.hello.token] ?? null, fields));
    await settle();
  }
  socket.open();
  await answer();
  const live = () => connection.live.get();
  return { connection, socket, push, answer, live, secrets: () => secretsIn(live()), id };
}

async function deviceWith(...tokens) {
  const id = `table-${sockets.length}`;
  keyring.patch({ [id]: { tokens, added: 0 } });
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
  expect(live()).toMatchObject({ mine: [0, 1], host: true, called: 0, connected: true });
  expect(secrets()).toEqual([]);
});

test("covering needs no server, and late messages for the last holder are dropped", async () => {
  const { connection, push, answer, secrets } = await heldBy(0);
  connection.cover();
  expect(secrets()).toEqual([]);
  const { view, log } = stateFor(0);
  for (const next of [() => {}, answer, () => connection.uncover(1), answer]) {
    await next();
    push(stateFor(0));
    push({ type: "update", version: 2, history_from: 0, view, log });
    expect(secrets()).not.toContain("secret-0");
  }
  expect(secrets()).toEqual(["secret-1"]);
});

test("a hint or a refusal that comes after the cover is dropped", async () => {
  const { connection } = await heldBy(0);
  post.mockResolvedValueOnce({ reason: "secret-0" }).mockRejectedValueOnce(new Error("secret-0"));
  const asked = [connection.hint(), connection.play("draw")];
  connection.cover();
  expect(await Promise.all(asked)).toEqual([null, false]);
  expect(toastError).not.toHaveBeenCalled();
  await connection.post("passes");
  expect(post).toHaveBeenLastCalledWith(expect.stringMatching(/passes$/), undefined, null);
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
  await answer();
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
  expect(live().shared).toBe(false);
});

test("a second player's arrival covers the first one's cards", async () => {
  const { id, secrets } = await deviceWith("ann");
  expect(secrets()).toEqual(["secret-0"]);
  addToken(id, "bo");
  expect(secrets()).toEqual([]);
});

test("removing the other player leaves the holder's cards on show", async () => {
  const { connection, live, secrets } = await heldBy(0);
  connection.removeFromDevice(1);
  expect(live()).toMatchObject({ mine: [0], shared: false });
  expect(secrets()).toEqual(["secret-0"]);
});

test("two tokens for one seat are one player", async () => {
  expect(tokensFor((await deviceWith("ann", "ann-again")).id)).toEqual(["ann"]);
});

test("an update is laid over the state, an old one is ignored, and a gap asks again", async () => {
  const { push, live, socket } = await deviceWith("ann");
  push({ ...stateFor(0, { events: 3, from: 2 }), type: "update" });
  push({ ...stateFor(0, { events: 1 }), type: "update" });
  expect(live().table.log).toEqual(stateFor(0, { events: 3 }).log);
  socket.open();
  expect(socket.hello.version).toBe(3);
  push({ ...stateFor(0, { events: 9, from: 8 }), type: "update" });
  expect(socket.hello.version).toBeNull();
});

test("a seat is kept if giving it up fails, and goes quietly if not", async () => {
  const { connection, id, push } = await deviceWith("ann");
  post.mockRejectedValueOnce(new ApiError("Offline.", 0));
  await expect(connection.standUp(0)).rejects.toThrow("Offline.");
  expect(tokensFor(id)).toEqual(["ann"]);
  post.mockImplementationOnce(async () => push({ type: "error", status: 401, detail: "Gone." }));
  await connection.standUp(0);
  expect(tokensFor(id)).toEqual([]);
  expect(toast).not.toHaveBeenCalled();
});
