/** What the model knows of one person, whatever keys and accounts the product has for them. */

/**
 * A mark names one thing that someone did, such as `name Name3`. The steps make each value unique,
 * so the mark can be found again in whichever fact a runtime made of it.
 */
export function markOf(fact) {
  const entry = fact.change?.made?.entries?.[0];
  if (fact.type === "name") return `name ${fact.name}`;
  if (fact.type === "face" && /^face-\d/.test(fact.face)) return `face ${fact.face}`;
  if (fact.type === "result") return `result ${fact.result}`;
  if (fact.type === "puzzle") return `puzzle ${fact.day}`;
  if (fact.type === "daily" && fact.guesses.length > 0) return `guess ${fact.guesses.at(-1)}`;
  if (fact.type === "pad" && entry) return `entry ${entry.hands[1]}`;
  if (fact.type === "pad" && fact.how === "start") return `pad ${fact.change.setup.names[0]}`;
  return undefined;
}

/** A fact's id serves as a mark too. */
export const marksOf = (facts) => new Set(facts.flatMap((fact) => [fact.id, markOf(fact)]));

/**
 * Whether a device may have a person, from the weakest to the strongest. `undone` is a shutting
 * out that a restored backup has forgotten. With `unsure`, the device may have them or not.
 */
const STATES = ["out", "undone", "unsure", "held"];

export class Person {
  accounts = new Set();
  /** The marks of all that they tried, and of all that was shown as saved and must be kept. */
  tried = new Set();
  saved = new Set();
  /** Their changes of name and face: `{ field, value, mark, step, seen }`. */
  edits = [];
  /** By device: `{ state, tokens, unsent, endings }`. */
  holds = new Map();
  wasMerged = false;
  wasRestored = false;
  /** A restored backup may have left them with two accounts for good. */
  maySplit = false;
  isDeleted = false;

  /** The person that this one is now, after any merges. */
  get now() {
    return this.mergedInto?.now ?? this;
  }

  on(device) {
    if (!this.holds.has(device))
      this.holds.set(device, { state: "out", tokens: [], unsent: [], endings: [] });
    return this.holds.get(device);
  }

  absorb(other) {
    if (other === this) return;
    other.mergedInto = this;
    for (const set of ["accounts", "tried", "saved"])
      for (const each of other[set]) this[set].add(each);
    this.edits.push(...other.edits);
    for (const [device, theirs] of other.holds) {
      const own = this.on(device);
      const isDoubtful = [own, theirs].some(
        ({ state, endings }) => state === "undone" || (state === "unsure" && endings.length > 0),
      );
      own.state = STATES[Math.max(STATES.indexOf(own.state), STATES.indexOf(theirs.state))];
      // The forgotten shutting out may come back, and now applies to both players.
      if (isDoubtful && own.state === "held") own.state = "unsure";
      // That device may also be the only one with the account that the merge made.
      this.maySplit ||= isDoubtful;
      for (const list of ["tokens", "unsent", "endings"]) own[list].push(...theirs[list]);
    }
    this.wasMerged = true;
    this.wasRestored ||= other.wasRestored;
    this.maySplit ||= other.maySplit;
  }
}
