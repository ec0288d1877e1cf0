import { expect, test } from "vitest";
import { linkIn, tidyLink } from "./links";

const LINKS = ["/t/a-B", "/t/aB#pass=xY", "/c/a-B_", "/r/aB", "/pad/aB", "/daily/2026-01-02/aB"];
const ENDINGS = ["", ".", "...", ",", ").", "]", '"', "'", "”", "»", "!", "?", "?!", ">", "*", "…"];

test.each([...ENDINGS, "。", "%20", " 🐮", ";", ":"])("a link is found before %j", (ending) => {
  for (const link of [...LINKS, "/", "/rules/cowbell?free_draw=true", "/r/aB?step=3"]) {
    expect(tidyLink(new URL(`http://farm.test${link}${ending}`))).toBe(link);
  }
  for (const link of LINKS) {
    expect(linkIn(`Join us (http://farm.test${link}${ending} See you`)).toBe(link);
  }
});

test.each(["_", "-", "%20now"])("a table's link is found before %j", (ending) => {
  for (const link of LINKS.slice(0, 2)) expect(linkIn(`farm.test${link}${ending}`)).toBe(link);
});

test("a tracking query doesn't hide a pass", () => {
  expect(linkIn("farm.test/t/aB?from=chat#pass=xY).")).toBe("/t/aB?from=chat#pass=xY");
});

test("a table code is not a link", () => {
  expect(linkIn("ABC DEF.")).toBeNull();
});
