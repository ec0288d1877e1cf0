import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { poll } from "./poll";

const page = Object.assign(new EventTarget(), { hidden: false });

function setHidden(hidden: boolean) {
  page.hidden = hidden;
  page.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", page);
});
afterEach(() => void vi.useRealTimers());

test("it asks until the answer is done", async () => {
  let asked = 0;
  poll(async () => (++asked < 3 ? "again" : "done"), 100);
  await vi.advanceTimersByTimeAsync(1000);
  expect(asked).toBe(3);
});

test("a hidden tab rests, wakes at once, and can be stopped in mid-question", async () => {
  const ask = vi.fn(async () => "again" as const);
  const stop = poll(ask, 100);
  setHidden(true);
  await vi.advanceTimersByTimeAsync(1000);
  expect(ask).toHaveBeenCalledTimes(1);
  setHidden(false);
  stop();
  await vi.advanceTimersByTimeAsync(1000);
  expect(ask).toHaveBeenCalledTimes(2);
});
