/**
 * What must hold once every device is online, and each player whom the server has lost has played on.
 *
 * 1. Every device agrees. Its facts, name and face for a player are the server's, and it has each
 *    player that it should, once. A person's devices all have one account. A restored backup may
 *    leave them with two, but only if they had been merged or had two before, or if one of their
 *    devices had not yet heard of another, or was erased or taken off since.
 * 2. Each fact counts once, and only for the person who did it.
 * 3. Nothing that was shown as saved is lost, unless its player was deleted, or its only copies were
 *    in storage that was erased, in a database that was replaced, or on a device that was shut out.
 *    That device must send what it had not sent, if the player is brought back to it.
 *    A name or a face gives way to a later one whose device had seen it, or, if no clock was ever
 *    wrong, to any later one.
 * 4. No device was ever sent the hand or the journal of a player whom it didn't hold (`world.mjs`
 *    checks each answer), and none still has such a player. A device that was shut out keeps its
 *    own offline tables until it hears so. A backup from before a shutting out, a leaving or a
 *    deletion undoes it. The shutting out holds again once a device that knows of it, and that the
 *    backup knows, is online.
 */
import { isDeepStrictEqual } from "node:util";
import { markOf, marksOf } from "./person.mjs";

const byId = (facts) => Object.fromEntries(facts.map((fact) => [fact.id, fact]));

export async function checkEnd(world) {
  const journals = await world.journals();
  for (const person of world.people) {
    const accounts = new Set();
    for (const device of world.devices) {
      const players = world.playersOf(person, device);
      checkHold(world, person, device, players);
      for (const player of players) {
        await checkAgreement(world, device, player, journals[player.account?.id] ?? []);
        if (player.account && person.on(device).state === "held") accounts.add(player.account.id);
      }
    }
    if (accounts.size > 1 && !person.maySplit) world.fail("a person's devices have two accounts");
    checkShutOuts(world, person);
    const stored = [...person.accounts].filter((id) => journals[id]);
    if (person.isDeleted && !person.wasRestored && stored.length > 0)
      world.fail("a deleted player is still at the server");
    for (const id of stored) checkOnce(world, person, journals[id]);
    if (person.isDeleted) continue;
    const isWhole = accounts.size === 1 && !person.maySplit;
    const facts = (isWhole ? [...accounts] : stored).flatMap((id) => journals[id]);
    const marks = marksOf(facts);
    for (const mark of person.saved)
      if (!marks.has(mark)) world.fail(`"${mark}" was saved, and is lost`);
    if (isWhole) await checkShown(world, person, facts);
  }
}

function checkHold(world, person, device, players) {
  const { state } = person.on(device);
  if (state === "out" && players.length > 0)
    world.fail(`${device.name} still has a player that it must not have`);
  if (state === "held" && players.length === 0) world.fail(`${device.name} has lost a player`);
  if (players.length > 1 && !person.maySplit) world.fail(`${device.name} has a player twice`);
}

function checkShutOuts(world, person) {
  // The server can't take the word of a device whose token it has forgotten.
  const isTrusted = (device) =>
    person.on(device).state === "held" && world.playersOf(person, device).some((p) => !p.spares);
  if (!world.devices.some(isTrusted)) return;
  for (const [device, { state, endings }] of person.holds) {
    const isKnown = state === "undone" && endings.every((mark) => person.saved.has(mark));
    const isBack = world.playersOf(person, device).length > 0;
    if (isKnown && isBack && !person.maySplit)
      world.fail(`${device.name} was shut out, and is back`);
  }
}

async function checkAgreement(world, device, { key, name, face, account, spares }, journal) {
  const [own, theirs] = [byId(await device.facts(key)), byId(journal)];
  for (const id of Object.keys({ ...own, ...theirs })) {
    // A token that the server has forgotten stays unknown, unless another device tells of it.
    if (!theirs[id] && own[id].how === "added" && spares) continue;
    if (!isDeepStrictEqual(own[id], theirs[id]))
      world.fail(
        `${device.name} has ${JSON.stringify(own[id])}, and the server ${JSON.stringify(theirs[id])}`,
      );
  }
  if (!account) return;
  const summary = device.page.serverStates.get()[key];
  if (name !== (summary.name ?? "") || face !== (summary.face ?? face))
    world.fail(
      `${device.name} shows ${name} ${face}, and the server ${summary.name} ${summary.face}`,
    );
  const results = journal.filter(({ type }) => type === "result");
  const { played = 0, won = 0 } = summary.games.chickens ?? {};
  if (played !== results.length || won !== results.filter((each) => each.won).length)
    world.fail(`${results.length} games count as ${played}, with ${won} won`);
}

function checkOnce(world, person, facts) {
  const marks = facts.map(markOf).filter(Boolean);
  for (const mark of marks) {
    if (!person.tried.has(mark)) world.fail(`"${mark}" counts for the wrong person`);
    // Any other kind says the same however often it is there.
    if (/^(result|pad|entry) /.test(mark) && marks.indexOf(mark) !== marks.lastIndexOf(mark))
      world.fail(`"${mark}" counts twice`);
  }
}

/** The facts must also add up to what the player expects to see. */
async function checkShown(world, person, facts) {
  const device = world.devices.find((each) => person.on(each).state === "held");
  const [player] = world.playersOf(person, device);
  for (const field of ["name", "face"]) {
    const edits = person.edits
      .filter((edit) => edit.field === field)
      .sort((a, b) => a.step - b.step);
    const shown = edits.findLast(({ value }) => value === player[field]);
    const [winner] = facts.filter(({ type }) => type === field).sort((a, b) => b.rank - a.rank);
    // With a wrong clock, an edit is sure to win only over the facts that its device had.
    const mustWin = ({ seen }) =>
      !world.wasClockWrong || !winner?.rank || (seen.has(winner.id) && !person.wasRestored);
    const newer = edits.find(
      (edit) => person.saved.has(edit.mark) && edit.step > (shown?.step ?? 0) && mustWin(edit),
    );
    if (newer) world.fail(`the ${field} is ${player[field]}, though ${newer.value} came later`);
  }
  for (const { pad } of facts.filter(({ how }) => how === "start")) {
    const asked = { as: player.key, method: "GET" };
    const { cowbell } = await device.finish((page) => page.act(`/pads/${pad}`, asked));
    const written = facts.filter((fact) => fact.pad === pad && fact.how === "edit").map(markOf);
    const shown = cowbell.games.map(({ hands }) => `entry ${hands[1]}`);
    if (!isDeepStrictEqual(shown.sort(), written.sort()))
      world.fail(`a scorepad shows [${shown}], and had [${written}] written on it`);
  }
}
