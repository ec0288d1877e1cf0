import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardTaps } from "./taps";

/** Buttons in a row, each 50 px wide. */
let buttons: ReturnType<typeof button>[];
let listeners: Record<string, (event: object) => void>;

function button(textContent: string) {
  const self = {
    textContent,
    get isConnected() {
      return buttons.includes(self);
    },
    getAttribute: () => null,
    closest: (selector: string) => (selector === "dialog" ? null : self),
    getBoundingClientRect() {
      const left = 50 * buttons.indexOf(self);
      return { left, right: left + 50, top: 0, bottom: 50 };
    },
  };
  return self;
}

const under = (x: number) => buttons[Math.floor(x / 50)];

/** Whether the event gets through. */
function send(type: string, x: number, fields = {}): boolean {
  const stopImmediatePropagation = vi.fn();
  const where = { target: under(x), clientX: x, clientY: 25, timeStamp: performance.now() };
  listeners[type]({ ...where, ...fields, preventDefault() {}, stopImmediatePropagation });
  return stopImmediatePropagation.mock.calls.length === 0;
}

function tap(after: number, x = 25): boolean {
  vi.advanceTimersByTime(after);
  send("pointerdown", x);
  return send("click", x, { detail: 1 });
}

beforeEach(() => {
  vi.useFakeTimers();
  buttons = ["Answer", "Erase", "Hint"].map(button);
  listeners = {};
  vi.stubGlobal("addEventListener", (type, listener) => {
    listeners[type] = listener;
  });
  vi.stubGlobal("document", { querySelectorAll: () => buttons, elementFromPoint: under });
  guardTaps();
});

afterEach(() => vi.useRealTimers());

const CHANGES = {
  "is replaced": () => buttons.splice(0, 1, button("Answer")),
  "gets new words": () => Object.assign(buttons[0], { textContent: "Save" }),
  "gives way to its neighbour": () => buttons.shift(),
};

test.each(Object.entries(CHANGES))("a second tap is ignored when a button %s", (_, change) => {
  tap(0);
  change();
  expect([tap(120), tap(230, 35), tap(400)]).toEqual([false, false, true]);
});

test("so is a tap just after a late change under the finger", () => {
  tap(0);
  vi.advanceTimersByTime(600);
  buttons[0] = button("I'm Bo");
  expect([tap(200), tap(400)]).toEqual([false, true]);
});

test("and a press that outlasts its button's words", () => {
  send("pointerdown", 25);
  buttons[0].textContent = "Save";
  expect(send("click", 25, { detail: 1 })).toBe(false);
});

test("quick taps count on a counter, on its neighbour, and on a new button elsewhere", () => {
  tap(0, 45);
  buttons[0].textContent = "Answer 2";
  expect([tap(120, 45), tap(120, 55)]).toEqual([true, true]);
  buttons[2] = button("Play");
  expect(tap(120, 125)).toBe(true);
});

test("a keyboard or screen reader may press a new button at once, but not by holding Enter", () => {
  const enter = (repeat: boolean) => send("keydown", 25, { key: "Enter", repeat });
  tap(0);
  expect([enter(false), enter(true)]).toEqual([true, true]);
  buttons[0] = button("Save");
  expect([enter(true), enter(false), send("click", 25, { detail: 0 })]).toEqual([
    false,
    true,
    true,
  ]);
});
