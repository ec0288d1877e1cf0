// Gives the unit tests the words that the page would fetch, and the globals that it uses on loading.
import { readFileSync } from "node:fs";
import { beforeEach } from "vitest";
import { booksOf, messagesOf } from "./catalog.mjs";
import { addWords } from "./src/text";

addWords({ messages: [...messagesOf("en").values()].join("\n"), ...booksOf("en") });
globalThis.matchMedia = () => ({});
globalThis.addEventListener = () => {};

// Each test's random numbers follow from its name and the seed.
const seed = process.env.COWCARDS_TEST_SEED || "0";
const seeding = readFileSync(new URL("../tests/seeding/browser.js", import.meta.url), "utf8");
const seedRandomness = new Function(`${seeding}; return seedRandomness`)();
seedRandomness(seed);
beforeEach(({ task, onTestFailed }) => {
  seedRandomness(`${seed} ${task.fullName}`);
  onTestFailed(() => console.error(`To repeat this run, set COWCARDS_TEST_SEED=${seed}`));
});
