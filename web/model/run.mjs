/** The model test of players. `tests/model/test_histories.py` runs it, and reads the report. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { EXAMPLES } from "./examples.mjs";
import { histories, play } from "./history.mjs";

const [seed, count, shrink, report] = process.argv.slice(2);
const outcome = await fc.check(
  fc.asyncProperty(histories, (steps) => play(steps, seed)),
  {
    seed: createHash("sha256").update(seed).digest().readInt32BE(),
    examples: EXAMPLES.map((steps) => [steps]),
    numRuns: EXAMPLES.length + Number(count),
    endOnFailure: shrink === "0",
  },
);
const { failed, numRuns, errorInstance } = outcome;
writeFileSync(report, failed ? `History ${numRuns}: ${errorInstance.message}` : "");
