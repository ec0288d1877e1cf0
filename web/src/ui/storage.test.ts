import { beforeEach, expect, test, vi } from "vitest";
import { stored } from "./storage";

const disk = new Map<string, string>();
const keep = (version: number, data: unknown) =>
  disk.set("cowcards.pen", JSON.stringify({ version, data }));
const kept = () => JSON.parse(disk.get("cowcards.pen") ?? "");

beforeEach(() => {
  disk.clear();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: disk.get.bind(disk), setItem: disk.set.bind(disk) });
});

test("old data is upgraded, and gains the new defaults", () => {
  keep(1, { cow: 2 });
  const pen = stored("pen", { cows: 0, hens: 1 }, [({ cow }) => ({ cows: cow })]);
  expect(pen.get()).toEqual({ cows: 2, hens: 1 });
});

test("a change keeps what another tab or a later release wrote", () => {
  const pen = stored("pen", { cows: 0 });
  keep(9, { pigs: 3 });
  pen.patch({ cows: 1 });
  expect(kept()).toEqual({ version: 9, data: { cows: 1, pigs: 3 } });
});

test.each(["{no", "null", '{"version":1,"data":null}'])("%s gives the defaults", (text) => {
  disk.set("cowcards.pen", text);
  expect(stored("pen", { cows: 0 }).get()).toEqual({ cows: 0 });
});

test("changes last in memory when storage is full", () => {
  keep(1, { cows: 1, hens: 1 });
  localStorage.setItem = () => {
    throw new Error("full");
  };
  const pen = stored("pen", { cows: 0, hens: 0 });
  pen.patch({ cows: 2 });
  pen.patch({ hens: 3 });
  expect(pen.get()).toEqual({ cows: 2, hens: 3 });
});
