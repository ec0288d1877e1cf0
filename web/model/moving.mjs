/** The steps that change which devices have a player. */
import { marksOf } from "./person.mjs";

/** Brings the player to the other device, by a link or a phrase. */
export async function bring({ device, key, person }, { other, pick }) {
  if (other.device === device) return;
  // A shut-out device that a backup has revived may be all that the old account has left.
  person.maySplit ||= [device, other.device].some((each) => person.on(each).state === "undone");
  const { secret, phrase } = await device.finish(async (page) => {
    const { id, token } = await page.requireAccount(key);
    return page.post(`/players/${id}/${pick % 2 ? "phrases" : "links"}`, undefined, token);
  });
  await other.device.finish((page) => page.bringPlayer(phrase ?? `#link=${secret}`));
}

const deletions = (world, pattern) =>
  world.succeeded.filter(({ method, path }) => method === "DELETE" && pattern.test(path));

/** After a restored backup, a device may have tokens that the server can't connect with this one. */
const hasOneToken = (person, device) =>
  person.accounts.size === 1 && new Set(person.on(device).tokens).size === 1;

async function takeOff({ world, person }, device, isWhole) {
  const hold = person.now.on(device);
  const isSure = isWhole && (!person.now.wasRestored || hasOneToken(person.now, device));
  const unsent = await world.excuse(() => (hold.state = isSure ? "out" : "unsure"));
  hold.unsent.push(...unsent);
  person.now.maySplit ||= person.now.wasRestored;
}

/** Shuts out each entry in the list of devices that has one other device's label. */
export async function shutOut(who, { pick }) {
  const { world, device, key, person } = who;
  const account = await device.finish((page) => page.requireAccount(key));
  const listed = await device.finish((page) => page.devicesOf(account));
  const others = listed.filter(({ label }) => label !== device.name);
  const lost = world.devices.find(({ name }) => name === others[pick % others.length]?.label);
  const entries = others.filter(({ label }) => label === lost.name);
  try {
    for (const { id } of entries) await device.finish((page) => page.shutOut(account, id));
  } finally {
    const ended = entries.filter(({ id }) => deletions(world, new RegExp(`/${id}$`)).length > 0);
    if (ended.length > 0) {
      const endings = ended.map(({ id }) => `device/${id}/shut_out`);
      await takeOff(who, lost, ended.length === entries.length);
      person.now.on(lost).endings = endings;
      for (const mark of endings) person.now.saved.add(mark);
    }
  }
}

export async function leave(who) {
  const { world, device, key, person } = who;
  const [{ account }, wasHeld] = [device.page.playerAt(key), person.on(device).state === "held"];
  if (!account) return;
  let hasLeft = false;
  try {
    await device.finish((page) => page.leaveDevice(key));
    hasLeft = true;
  } finally {
    if (wasHeld && (hasLeft || deletions(world, /devices/).length > 0)) {
      // Nothing is excused: the page must have sent everything first.
      const isSure = hasLeft && (!person.now.wasRestored || hasOneToken(person.now, device));
      Object.assign(person.now.on(device), { state: isSure ? "out" : "unsure", endings: [] });
      person.now.maySplit ||= person.now.wasRestored;
    }
  }
}

/** Merges another of the device's players into this one, who keeps their name. */
export async function merge({ world, device, key, person }, { pick }) {
  const others = device.page.players.get().filter((each) => each.key !== key);
  if (others.length === 0) return;
  const seen = marksOf(await device.facts(key));
  world.isMerging = true;
  try {
    await device.finish((page) => page.merge(others[pick % others.length].key, key));
  } finally {
    world.isMerging = false;
    const { json } = world.succeeded.findLast(({ path }) => path.endsWith("/merges")) ?? {};
    // The page may instead have joined two accounts of the other player, by itself.
    const isOwn = json && world.personWith(json.id) === person.now;
    const facts = isOwn ? ((await world.journals())[json.id] ?? []) : [];
    for (const field of ["name", "face"]) {
      const [fact] = facts.filter(({ type }) => type === field).sort((a, b) => b.rank - a.rank);
      if (!fact) continue;
      person.now.edits.push({ field, value: json[field], mark: fact.id, step: world.step, seen });
      person.now.saved.add(fact.id);
    }
  }
}

export async function deletePlayer({ world, device, key, person }) {
  const wasHeld = person.on(device).state === "held";
  const wasDeleted = person.isDeleted;
  let isDone = false;
  person.isDeleted = true;
  try {
    await device.finish((page) => page.deletePlayer(key));
    isDone = true;
  } finally {
    const own = person.now;
    const isGone = (isDone && wasHeld) || deletions(world, /players\/[^/]+$/).length > 0;
    own.isDeleted = wasDeleted || isGone;
    // A player who has done nothing may meanwhile have given way to one from a cookie.
    const isUnused = own.accounts.size + own.saved.size === 0;
    if (isUnused && world.playersOf(own, device).length === 0) own.on(device).state = "out";
    // A device that was shut out can delete only what it has itself.
    if (isDone) own.on(device).unsent = [];
    for (const each of isGone ? world.devices : []) {
      const hold = own.on(each);
      const isSure = !own.wasRestored && (hold.state !== "unsure" || each === device);
      hold.state = isSure || hold.tokens.length === 0 ? "out" : "unsure";
    }
  }
}
