/** The steps that happen to a device or to the server. */
import { marksOf } from "./person.mjs";
import { python } from "./python.mjs";

const HOUR = 3_600_000;
const SKEWS = [0, HOUR, -HOUR, 30 * HOUR, -30 * HOUR, 9000 * HOUR, -9000 * HOUR, 0];

export function goOffline({ device }, { pick }) {
  device.network = pick % 2 ? "cut off" : "offline";
}

/** The page also comes back into view. */
export function goOnline({ device }) {
  const wasOffline = device.network === "offline";
  device.network = "online";
  device.dispatch(wasOffline ? "online" : "visibilitychange");
}

export const reload = ({ device }) => device.open();

export function setClock({ world, device }, { pick }) {
  device.skew = SKEWS[pick];
  world.wasClockWrong ||= device.skew !== 0;
}

/** Safari keeps the cookies. Clearing a site's data doesn't. */
export async function eraseStorage({ world, device }, { pick }) {
  const keepsCookies = pick < 6;
  await world.excuse(() => {}, device);
  for (const person of world.people) {
    const hold = person.on(device);
    const isSure =
      !person.wasRestored && world.playersOf(person, device).every((each) => each.account);
    if (!keepsCookies || hold.tokens.length === 0)
      Object.assign(hold, { state: "out", endings: [] });
    else if (hold.state === "held" && !isSure) hold.state = "unsure";
    hold.unsent = [];
    person.maySplit ||= person.wasRestored;
  }
  if (!keepsCookies) device.cookies.clear();
  device.eraseStorage();
  device.open();
}

export const backUp = ({ world }) => python("back_up", world.now);

/** It may be an empty database, as after a mistyped `--database`, or one that was replaced. */
export async function restore({ world }, { pick }) {
  const journals = await world.journals();
  for (const person of world.people.filter(({ accounts }) => accounts.size > 0)) {
    const facts = [...person.accounts].flatMap((id) => journals[id] ?? []);
    const arrivals = facts.filter(({ how }) => how === "added");
    person.maySplit ||= person.wasMerged || person.accounts.size > 1;
    person.wasRestored = true;
    for (const [device, hold] of person.holds) {
      if (hold.tokens.length === 0) continue;
      const [player] = world.playersOf(person, device);
      const known = marksOf(player ? await device.facts(player.key) : []);
      person.maySplit ||= hold.state !== "out" && !arrivals.every(({ id }) => known.has(id));
      hold.unsent = [];
      if (hold.state === "out") hold.state = hold.endings.length > 0 ? "undone" : "unsure";
      // A revived device may take a third device to a new account, and then learn that it is out.
      const holders = [...person.holds.values()].filter(({ tokens }) => tokens.length > 0);
      person.maySplit ||= hold.state === "undone" && holders.length > 2;
      // The cookie that was to bring them back may have a token that the backup doesn't know.
      if (hold.state === "held" && !player) hold.state = "unsure";
    }
  }
  await world.excuse(() => python("restore", world.now, [pick % 3]));
}
