import { expect, test } from "vitest";
import { linkIn, tidyLink } from "./links";

const LINKS = ["/t/a-B_", "/t/aB#pass=x_Y-", "/r/aB", "/pad/aB", "/daily/2026-01-02/aB"];
const ENDINGS = ["", ".", "...", ",", ").", "]", '"', "'", "”", "»", "!", "?", "?!", ">", "*", "…"];

test.each([...ENDINGS, "。", "%20", " 🐮", ";", ":"])("a link is found before %j", (ending) => {
  for (const link of [...LINKS, "/", "/rules/cowbell?free_draw=true", "/r/aB?step=3"]) {
    expect(tidyLink(new URL(`http://farm.test${link}${ending}`))).toBe(link);
  }
  for (const link of LINKS) {
    expect(linkIn(`Join us (http://farm.test${link}${ending} See you`)).toBe(link);
  }
});

test("a tracking query doesn't hide a pass", () => {
  expect(linkIn("farm.test/t/aB?from=chat#pass=xY).")).toBe("/t/aB?from=chat#pass=xY");
});

test("a table code is not a link", () => {
  expect(linkIn("ABC DEF.")).toBeNull();
});
