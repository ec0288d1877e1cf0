import { expect, test } from "vitest";
import { tooNewForSafari } from "./safari.mjs";

test("a lookbehind or a later API is found, and a named group or a guarded call is not", () => {
  const script = 'new RegExp("(?<!s)s$");URL.canParse(a)';
  expect(tooNewForSafari(script)).toEqual(["(?<!", "URL.canParse"]);
  expect(tooNewForSafari("/(?<id>.+)/;a.checkVisibility?.()")).toEqual([]);
});
