import { expect, test, vi } from "vitest";
import { noteResults, record } from "./record";

vi.mock("../../ui", async () => {
  const { Store } = await import("../../ui/store");
  return { Store, stored: (_, value) => new Store(value) };
});

test("only games that this seat's player played throughout are counted", () => {
  const results = [[0, 1], [1], [0]].map((credited, index) => ({
    number: index + 1,
    winner: 0,
    practice: index === 2,
    credited,
  }));
  noteResults({ id: "t", game: "cowbell", seat: 0, levels: [null, null], standings: { results } });
  expect(Object.keys(record.get())).toEqual(["t/1"]);
});
