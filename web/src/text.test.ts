import { h } from "preact";
import { expect, test } from "vitest";
import { rich, words } from "./text";

test("a message's arguments may be messages", () => {
  const first = { key: "list-comma", args: { first: "Ann", last: "{ $Bo }" } };
  expect(words({ key: "list-or", args: { first, last: 1200 } })).toBe("Ann, { $Bo } or 1,200");
});

test("an element keeps its place in a sentence", () => {
  const last = h("b", null, "Bo");
  expect(rich("list-and", { first: "Ann", last })).toEqual(["Ann and ", last, ""]);
});
