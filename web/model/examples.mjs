/** Histories that are always played, as chance would seldom make them in a short run. */
const on = (device) => (does, choices) => ({
  does,
  device,
  player: 0,
  otherDevice: "Android",
  pick: 0,
  trouble: null,
  ...choices,
});
const [iPhone, android] = [on("iPhone"), on("Android")];
const EMPTY_DATABASE = { pick: 1 };

/** Most faults need a player who is on two devices, so most histories begin by making one. */
export const OPENING = [iPhone("rename"), iPhone("backUp"), iPhone("bring")];

export const EXAMPLES = [
  // A phone that has been at a table is shut out, and opens that table again.
  [android("beginMatch"), iPhone("shutOut"), android("visitTables")],
  // A phone that the backup doesn't know plays on first. It rejoins the player, with its rename.
  [iPhone("goOnline"), iPhone("restore"), android("rename")],
  // That phone had been shut out.
  [iPhone("shutOut"), iPhone("restore"), android("rename")],
  // It plays on at an empty database, to which it brings the player's other device.
  [iPhone("shutOut"), iPhone("restore", EMPTY_DATABASE), android("rename"), android("goOnline")],
  // The phone that shut the other out is forgotten, and plays on before the other comes online.
  [
    iPhone("goOnline"),
    iPhone("goOffline"),
    android("shutOut"),
    android("restore"),
    android("rename"),
  ],
  // A phone last heard from an empty database, and is shut out once the right one is back.
  [
    iPhone("restore", EMPTY_DATABASE),
    android("goOnline"),
    iPhone("restore"),
    iPhone("shutOut"),
    android("rename"),
  ],
  // The device with the only copy is asked to give the player up.
  [iPhone("writeOnPad"), iPhone("restore", EMPTY_DATABASE), iPhone("leave")],
  // A phone is shut out with something unsent, and gets the player back after a merge.
  [
    android("goOffline"),
    android("writeOnPad"),
    iPhone("shutOut"),
    android("goOnline"),
    iPhone("addPlayer"),
    iPhone("merge", { player: 1 }),
    iPhone("bring"),
  ],
].map((steps) => [...OPENING, ...steps]);
