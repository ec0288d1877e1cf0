/** The steps in which a player does something that must be kept. */
import { marksOf } from "./person.mjs";

const ROW = "SHDC";
const PUZZLE_DAYS = ["2027-01-11", "2027-01-12"];
const MATCH = { game: "chickens", seats: ["human", "human"], rules: { target: 1 }, first: 1 };

/** `who` is `{ world, device, key, person }`. If `work` succeeds, the mark was shown as saved. */
async function attempt(who, mark, work) {
  who.person.now.tried.add(mark);
  await who.device.finish(work);
  keep(who.person.now, who.device, mark);
}

function keep(person, device, mark) {
  const hold = person.on(device);
  if (hold.state === "held") person.saved.add(mark);
  else if (hold.state === "out") hold.unsent.push(mark);
}

const change = (field, valueAt) => async (who) => {
  const { world, device, key, person } = who;
  const value = valueAt(world.step);
  const mark = `${field} ${value}`;
  const seen = marksOf(await device.facts(key));
  try {
    await attempt(who, mark, (page) => page.edit(key, { [field]: value }));
  } finally {
    person.now.edits.push({ field, value, mark, step: world.step, seen });
  }
};

export const rename = change("name", (step) => `Name${step}`);
export const changeFace = change("face", (step) => `face-${step}`);

export async function addPlayer({ world, device }) {
  const value = `Name${world.step}`;
  const mark = `name ${value}`;
  await device.finish(async (page) => {
    const adding = page.addNamed(value);
    const person = world.personAt(device, page.players.get().at(-1).key);
    person.tried.add(mark);
    person.edits.push({ field: "name", value, mark, step: world.step, seen: new Set() });
    await adding;
    keep(person, device, mark);
  });
}

export async function guessDailyRow(who) {
  const daily = await who.device.finish((page) => page.openPuzzle("usual"));
  if (daily.review || who.device.page.currentKey() !== who.key) return;
  const row = [0, 2, 4, 6].map((shift) => ROW[(who.world.step >> shift) & 3]).join("");
  await attempt(who, `guess ${row}`, (page) => page.sendGuess(daily, row));
}

export async function tryPuzzle(who, { pick }) {
  const body = { day: PUZZLE_DAYS[pick % 2], moves: [], helped: true };
  if (pick >= 4) {
    const { solution } = await who.device.finish((page) => page.post("/puzzles/daily", body));
    Object.assign(body, { moves: solution, helped: false });
    if (who.device.page.currentKey() !== who.key) return;
  }
  await attempt(who, `puzzle ${body.day}`, (page) => page.act("/puzzles/daily", { body }));
}

/** Adds a game to one of the player's scorepads, or else starts one. */
export async function writeOnPad(who, { pick }) {
  const { world, device, key: as } = who;
  const pads = (await device.facts(as)).filter(({ how }) => how === "start");
  if (pads.length === 0 || pick === 7) {
    const body = { kind: "cowbell", names: [`Pad${world.step}`, "Rival"], games: 99 };
    return attempt(who, `pad Pad${world.step}`, (page) => page.act("/pads", { body }));
  }
  const path = `/pads/${pads[pick % pads.length].pad}`;
  const { version, entries } = await device.finish((page) => page.act(path, { as, method: "GET" }));
  const entry = { type: "game", winner: 0, hands: [0, 5 * world.step] };
  const body = { version, edit: { type: "put", index: entries, entry } };
  await attempt(who, `entry ${5 * world.step}`, (page) => page.act(`${path}/edits`, { as, body }));
}

/** Opens a table, and hides a row. The rival is another player if one can sit there, or a guest. */
export async function beginMatch(who, { other, neighbour }) {
  const { world, device, person } = who;
  const id = await device.finish((page) => page.openTable(MATCH));
  const isLocal = device.page.isLocal(id);
  const table = { id, storage: isLocal && device.items, seats: [person] };
  world.tables.push(table);
  const rival = isLocal ? neighbour : other;
  const isGuest = !rival.device.page.playerAt(rival.key) || rival.person.now === person.now;
  table.seats[1] = isGuest ? rival.device : rival.person;
  const sitter = isGuest ? { guest: "Guest" } : { key: rival.key };
  // What a shut-out device plays after a restored backup need not reach the player.
  const sitters = [who, rival].filter((each) => each.person.on(each.device).state === "undone");
  table.revived = sitters.map((each) => each.person);
  await rival.device.finish((page) => page.takeSeat(id, sitter, 1));
  await move(world, device, table);
  return { table, rival };
}

export async function playMatch(who, choices) {
  const { table, rival } = await beginMatch(who, choices);
  await move(who.world, rival.device, table);
}

/** Any device may have a table's link, so each tries the latest tables, whoever sits at them. */
export async function visitTables({ world, device }) {
  const reachable = world.tables.filter(({ storage }) => !storage || storage === device.items);
  for (const table of reachable.slice(-2)) await move(world, device, table);
}

/** Looks at each seat that the device holds, and moves for the one whose turn it is. */
function move(world, device, table) {
  const path = `/tables/${table.id}`;
  return device.finish(async (page) => {
    const roles = new page.Roles(table.id);
    await roles.lookUp(null);
    for (const token of roles.tokens()) {
      const { view, version, status } = await page.get(path, token);
      if (view) world.seeView(device, table.id, view);
      if (status !== "playing" || view.turn !== view.seat) continue;
      const mark = `result ${table.id}/1`;
      const people = table.seats.flatMap((owner) => (owner.tried ? [owner.now] : []));
      for (const person of people) person.tried.add(mark);
      const after = await page.post(
        `${path}/moves`,
        { version, move: `${view.phase} ${ROW}` },
        token,
      );
      if (after.status !== "finished" || people[0] === people[1]) return;
      for (const person of people) {
        if (table.revived.some((each) => each.now === person)) continue;
        if (table.storage) keep(person, device, mark);
        else if (after.seats[table.seats.findIndex((each) => each.now === person)].kind !== "bot")
          person.saved.add(mark);
      }
      return;
    }
  });
}
