import { expect, test } from "vitest";
import { suitForKey } from "./typing";

test.each([
  ["&", "Digit1", "S"],
  ["é", "Digit2", "H"],
  ["š", "Digit3", "D"],
  ["4", "Numpad4", "C"],
  ["H", "KeyJ", "H"],
  ["g", "KeyG", "C"],
  ["ArrowLeft", "Numpad4", undefined],
  ["(", "Digit5", undefined],
])("%s on %s lays %s", (key, code, suit) => {
  expect(suitForKey({ key, code })).toBe(suit);
});
