import { expect, test } from "vitest";
import { totalOf, withCard } from "./hands";

test("a tapped card adds to a typed total", () => {
  expect(withCard("40", "cows")).toBe("45");
  expect(withCard(" ４０ ", "wilds")).toBe("65");
});

test("cards are counted by kind when nothing was typed", () => {
  const hand = withCard(withCard(withCard("", "cows"), "actions"), "cows");
  expect(hand).toEqual({ cows: 2, actions: 1 });
  expect(totalOf(hand)).toBe(25);
});

test.each(["4o", "-5", "1e2", "12345"])("%s is no total", (text) => {
  expect(totalOf(text)).toBeNull();
});
