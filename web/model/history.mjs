/** Generates a history, which is a list of steps, and plays one. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { checkEnd } from "./checks.mjs";
import { idle, TabClosed } from "./device.mjs";
import { OPENING } from "./examples.mjs";
import * as mishaps from "./mishaps.mjs";
import * as moving from "./moving.mjs";
import * as playing from "./playing.mjs";
import { python } from "./python.mjs";
import { DEVICES, Violation, World } from "./world.mjs";

const STEPS = { ...playing, ...moving, ...mishaps };
/**
 * Each history takes most of its steps from one theme, and the rest from all. Steps that matter to
 * each other would otherwise seldom meet. A step that is named twice is twice as likely.
 */
const THEMES = {
  backups: "backUp restore restore rename rename writeOnPad bring goOnline shutOut",
  merges: "addPlayer merge merge bring bring rename shutOut goOnline restore backUp",
  hands: "beginMatch beginMatch visitTables visitTables shutOut bring eraseStorage",
  offline: "goOffline goOnline rename changeFace writeOnPad playMatch guessDailyRow setClock",
  losses: "goOffline goOnline writeOnPad shutOut bring bring eraseStorage leave deletePlayer",
};
const MOST_ROUNDS = 8;

const seeding = readFileSync("../tests/seeding/browser.js", "utf8");
const seedRandomness = new Function(`${seeding}; return seedRandomness`)();

const trouble = fc.record({
  after: fc.nat(3),
  loses: fc.constantFrom("request", "answer", "signal", "tab"),
});
const stepIn = (theme) =>
  fc.record({
    does: fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...theme.split(" ")) },
      { weight: 1, arbitrary: fc.constantFrom(...Object.keys(STEPS)) },
    ),
    device: fc.constantFrom(...DEVICES, ...DEVICES.slice(0, 2)),
    player: fc.nat(2),
    otherDevice: fc.constantFrom(...DEVICES),
    pick: fc.nat(7),
    trouble: fc.oneof(fc.constant(null), fc.constant(null), trouble),
  });

const themed = Object.values(THEMES).map((theme) =>
  fc.array(stepIn(theme), { maxLength: 24, size: "max" }),
);
export const histories = fc.noBias(
  fc
    .tuple(fc.nat(7), fc.oneof(...themed))
    .map(([opens, steps]) => (opens ? [...OPENING, ...steps] : steps)),
);

/** Throws an error that says what went wrong, with each step and request that led there. */
export async function play(steps, seed) {
  seedRandomness(seed);
  const world = new World();
  await python("begin", world.now, [seed]);
  try {
    for (const device of world.devices) device.open();
    await settle(world);
    for (const each of steps) await take(world, each);
    await bringAllOnline(world);
    await checkEnd(world);
  } catch (error) {
    throw new Error(
      `${error instanceof Violation ? error.message : error.stack}\n${world.log.join("\n")}`,
    );
  } finally {
    for (const device of world.devices) if (device.tab) device.tab.isOpen = false;
    await idle();
  }
}

async function take(world, { does, device, player, otherDevice, pick, trouble }) {
  const who = playerOn(world, device, player);
  const other = playerOn(world, otherDevice, pick);
  const neighbour = playerOn(world, device, pick);
  world.step += 1;
  world.now += 10_000;
  world.succeeded = [];
  const troubled = does === "bring" ? other.device : who.device;
  troubled.trouble = trouble && { ...trouble };
  const losing = trouble ? `, losing the ${trouble.loses} after ${trouble.after}` : "";
  world.log.push(`${world.step}. ${does}(${pick}) by ${who.label}, with ${other.label}${losing}`);
  who.device.page.switchTo(who.key);
  try {
    await STEPS[does](who, { other, neighbour, pick });
  } catch (error) {
    // The page's own refusals are plain errors, or have a status.
    const isRefusal = error.constructor === Error || error.status < 500;
    if (!isRefusal && !(error instanceof TabClosed)) throw error;
    world.log.push(`    which failed: ${error.status ?? ""} ${error.message}`);
  }
  await settle(world);
}

function playerOn(world, name, place) {
  const device = world.devices.find((each) => each.name === name);
  const roster = device.page.players.get();
  const { key, name: called } = roster[place % roster.length];
  const label = `${called || "a new player"} on ${name}`;
  return { world, device, key, label, person: world.personAt(device, key) };
}

async function settle(world) {
  await idle();
  for (const device of world.devices) {
    device.trouble = null;
    if (!device.tab.isOpen) device.open();
  }
  await idle();
  if (world.problems.length > 0) world.fail(world.problems[0]);
}

async function bringAllOnline(world) {
  const isNews = ({ json }) =>
    !json?.journals || json.journals.some(({ facts }) => facts.length > 0);
  for (let round = 1; round === 1 || world.succeeded.some(isNews); round++) {
    if (round > MOST_ROUNDS) world.fail("the exchanges never end");
    world.log.push(`Everyone is online, round ${round}`);
    world.now += 10_000;
    world.succeeded = [];
    for (const device of world.devices) {
      mishaps.goOnline({ device });
      await settle(world);
      const { players, accountOf, playerAt } = device.page;
      for (const { key } of players.get()) {
        if (playerAt(key)?.account && !accountOf(playerAt(key)))
          await device.finish((page) => page.requireAccount(key));
      }
      await settle(world);
    }
  }
}
