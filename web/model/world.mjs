/** One history's devices and people. It watches the rosters and the network, and changes neither. */
import { Device } from "./device.mjs";
import { marksOf, Person } from "./person.mjs";
import { python } from "./python.mjs";

export class Violation extends Error {}

export const DEVICES = ["iPhone", "Android", "Windows"];

export class World {
  /** 15 January 2027 at noon, UTC. */
  now = 1_800_014_400_000;
  step = 0;
  devices = DEVICES.map((name) => new Device(name, this));
  /** `{ id, storage, seats }`. Only a local table has `storage`. A seat is a person or a guest's device. */
  tables = [];
  /** The requests that have succeeded at the server in this step, even if the answer was lost. */
  succeeded = [];
  wasClockWrong = false;
  log = [];
  problems = [];
  #everyone = [];
  #byKey = new Map();
  #byAccount = new Map();
  #rosters = new Map();

  get people() {
    return this.#everyone.filter((person) => person.now === person);
  }

  /** For a fault that is seen inside the page's own calls, which would catch an error. */
  note(problem) {
    this.problems.push(problem);
  }

  fail(problem) {
    throw new Violation(problem);
  }

  personAt = (device, key) => this.#byKey.get(device.items)?.get(key)?.now;
  personWith = (account) => this.#byAccount.get(account)?.now;

  playersOf = (person, device) =>
    device.page.players.get().filter(({ key }) => this.personAt(device, key) === person);

  seeRoster(device) {
    if (!this.#byKey.has(device.items)) this.#byKey.set(device.items, new Map());
    const [known, roster] = [this.#byKey.get(device.items), device.page.players.get()];
    for (const { key, account } of roster) {
      if (!known.has(key)) known.set(key, this.personWith(account?.id) ?? this.#newPerson(device));
      if (account && this.personWith(account.id) !== this.personAt(device, key))
        this.note(`${device.name} gave a player someone else's account`);
    }
    // A player who has done nothing gives way to one who arrives, and who then does what was begun.
    for (const { key } of this.#rosters.get(device.items) ?? []) {
      const person = this.personAt(device, key);
      const isUnused = person.accounts.size + person.saved.size === 0 && !person.isDeleted;
      if (!isUnused || roster.some((each) => each.key === key)) continue;
      const heir = this.personAt(device, roster.at(-1).key);
      for (const mark of person.tried) heir.tried.add(mark);
      person.mergedInto = heir;
    }
    this.#rosters.set(device.items, roster);
  }

  #newPerson(device) {
    const person = new Person();
    person.on(device).state = "held";
    this.#everyone.push(person);
    return person;
  }

  seeAnswer(device, { method, path, headers, body }, { status, json, isLost }) {
    const journals = json?.journals?.map((each) => `${each.status} +${each.facts.length}`) ?? "";
    this.log.push(
      `    ${device.name} ${method} ${path} ${status} ${journals}${isLost ? " (lost)" : ""}`,
    );
    if (status >= 500) this.note(`the server answered ${status}`);
    if (status >= 400) return;
    this.succeeded.push({ method, path, json });
    if (path === "/api/players") {
      const asker = device.page.players
        .get()
        .find(({ request }) => request?.key === headers.get("idempotency-key"));
      const person = this.personWith(json.id) ?? this.personAt(device, asker.key);
      person.accounts.add(json.id);
      person.on(device).tokens.push(json.token);
      this.#byAccount.set(json.id, person);
    }
    if (/device\/(link|phrase)$/.test(path)) this.#seeArrival(device, json, isLost);
    if (path.endsWith("/merges")) this.#seeMerge(json.id, JSON.parse(body).token);
    if (path.startsWith("/api/tables/") && json?.view)
      this.seeView(device, path.split("/")[3], json.view);
    for (const { id } of json?.journals ? json.players : []) {
      if (this.personWith(id).on(device).state === "out")
        this.note(`${device.name} was sent a player that it must not have`);
    }
  }

  #seeArrival(device, { id, token }, isLost) {
    const person = this.personWith(id);
    const hold = person.on(device);
    hold.tokens.push(token);
    if (isLost || hold.state === "held") return;
    // The shutting out or the deletion that a backup forgot may yet be sent again.
    const isFirst = hold.tokens.every((each) => each === token);
    const isSure = !person.wasRestored || (isFirst && !person.isDeleted);
    hold.state = isSure ? "held" : "unsure";
    for (const mark of hold.unsent.splice(0)) if (isSure) person.saved.add(mark);
  }

  #seeMerge(id, token) {
    const person = this.personWith(id);
    const other = this.people.find((each) =>
      [...each.holds.values()].some(({ tokens }) => tokens.includes(token)),
    );
    if (other !== person && !this.isMerging) this.note("two people were merged unasked");
    person.absorb(other);
  }

  seeView(device, id, { seat }) {
    const { seats, storage } = this.tables.find((table) => table.id === id) ?? {};
    const owner = seats?.[seat];
    if (seat === null || owner === device) return;
    const holds = (person) =>
      storage ? this.playersOf(person, device).length > 0 : person.on(device).state !== "out";
    if (!(owner instanceof Person && holds(owner.now)))
      this.note(`${device.name} was shown a hand that it must not have`);
  }

  journals = () => python("journals", this.now);

  /** By person, the marks that the server has, or a device that is sure to hold them. */
  async #copies(without) {
    const [journals, copies] = [await this.journals(), new Map()];
    for (const person of this.people) {
      const facts = [...person.accounts].flatMap((id) => journals[id] ?? []);
      for (const device of this.devices) {
        if (device === without || person.on(device).state !== "held") continue;
        for (const { key } of this.playersOf(person, device))
          facts.push(...(await device.facts(key)));
      }
      copies.set(person, marksOf(facts));
    }
    return copies;
  }

  /** Stops expecting whatever had its only copy in what `destroy` ends, or on `device`. Gives those marks. */
  async excuse(destroy, device) {
    const before = await this.#copies();
    await destroy();
    const after = await this.#copies(device);
    return this.people.flatMap((person) =>
      [...person.saved].filter(
        (mark) =>
          before.get(person).has(mark) && !after.get(person).has(mark) && person.saved.delete(mark),
      ),
    );
  }
}
