/** A double tap is up to 350 ms apart. The rest allows for a slow phone. */
const DOUBLE_TAP = 500;
/** Nobody sees a control and taps it on purpose in less time. */
const REACTION = 350;
/** How long a finger is taken to hover where it tapped. */
const HOVER = 2000;
const LOOK_EVERY = 50;
/** How far, in pixels, the second of two taps may stray from the first. */
const STRAY = { finger: 40, mouse: 12 };

const CONTROLS = "a, button, input, label, select, summary, dialog, [role=button]";

interface Press {
  x: number;
  y: number;
  time: number;
  reach: number;
  control: Element | null;
  /** Every control that could be pressed at that moment. */
  offered: Map<Element, { meaning: string; box: DOMRect }>;
}

interface Tap extends Press {
  /** When the control at this spot last changed. */
  changed: number;
}

const controlOf = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.(CONTROLS) ?? null;

/** What a control says that it does. Figures are left out: a counter is still the same control. */
function meaningOf(control: Element | null): string {
  if (!control || control.tagName === "DIALOG") return "";
  const words = `${control.textContent}${control.getAttribute("title") ?? ""}`;
  return `${words.replace(/\P{L}/gu, "")} ${control.getAttribute("href")}`;
}

const unchangedSince = ({ offered }: Press, control: Element) =>
  control.isConnected && offered.get(control)?.meaning === meaningOf(control);

function pressOf({ target, clientX: x, clientY: y, timeStamp, pointerType }: PointerEvent): Press {
  const sheet = (target as Element).closest("dialog");
  const controls = [...(sheet ? [sheet] : []), ...(sheet ?? document).querySelectorAll(CONTROLS)];
  const offered = new Map(
    controls.map((each) => [each, { meaning: meaningOf(each), box: each.getBoundingClientRect() }]),
  );
  const reach = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
  return { x, y, time: timeStamp, reach, control: controlOf(target), offered };
}

/** Whether `press` repeats `last`, and has met a control that wasn't there for it. */
function slipped(press: Press, control: Element, last: Tap | null): boolean {
  if (!last || Math.hypot(press.x - last.x, press.y - last.y) > press.reach) return false;
  if (press.time - last.time > DOUBLE_TAP && press.time - last.changed > REACTION) return false;
  if (!unchangedSince(last, control)) return true;
  if (control === last.control) return false;
  // A neighbour is fair, unless it has moved here or the tapped control has uncovered it.
  const box = last.offered.get(control)?.box;
  const distance = box
    ? Math.max(box.left - press.x, press.x - box.right, box.top - press.y, press.y - box.bottom)
    : Infinity;
  return distance > STRAY.mouse || (last.control !== null && !last.control.isConnected);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let lastInput = -Infinity;

/**
 * Ignores a tap on a control that has only just appeared, or changed its words, under the finger.
 * Quick taps on one unchanged control all count, as does a click that no pointer made.
 */
export function guardTaps(): void {
  let press: Press | null = null;
  let last: Tap | null = null;
  let held: { target: EventTarget | null; meaning: string } | null = null;
  let watching: ReturnType<typeof setInterval> | undefined;
  let look = () => {};

  function watch(tap: Tap) {
    let seen = { control: tap.control, meaning: meaningOf(tap.control) };
    look = () => {
      if (performance.now() - tap.time > HOVER) return clearInterval(watching);
      const control = controlOf(document.elementFromPoint(tap.x, tap.y));
      const meaning = meaningOf(control);
      if (control !== seen.control || meaning !== seen.meaning) tap.changed = performance.now();
      seen = { control, meaning };
    };
    clearInterval(watching);
    watching = setInterval(look, LOOK_EVERY);
  }

  function unmeant({ target }: Event): boolean {
    const control = controlOf(target);
    if (!press || !control) return false;
    return !unchangedSince(press, control) || slipped(press, control, last);
  }

  function onPointerDown(event: PointerEvent) {
    look();
    press = pressOf(event);
  }

  function onClick(event: MouseEvent) {
    lastInput = event.timeStamp;
    // Keyboards and screen readers click with no count of presses.
    if (press && event.detail > 0) {
      if (unmeant(event)) ignore(event);
      else {
        last = { ...press, time: event.timeStamp, changed: -Infinity };
        watch(last);
      }
    }
    press = null;
  }

  // A held Enter repeats, and would press each control that the focus moves on to.
  function onKeyDown(event: KeyboardEvent) {
    lastInput = event.timeStamp;
    if (event.key !== "Enter") return;
    const now = { target: event.target, meaning: meaningOf(controlOf(event.target)) };
    if (!event.repeat) held = now;
    else if (held?.target !== now.target || held.meaning !== now.meaning) ignore(event);
  }

  addEventListener("pointerdown", onPointerDown, true);
  // This keeps the focus where it is, and a phone's keyboard down.
  addEventListener("mousedown", (event) => unmeant(event) && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** A sheet that opens unasked may meet a finger anywhere, so at first it takes no taps at all. */
export function guardArrival(sheet: HTMLElement): void {
  if (performance.now() - lastInput < DOUBLE_TAP) return;
  sheet.toggleAttribute("data-arriving", true);
  setTimeout(() => sheet.removeAttribute("data-arriving"), REACTION);
}
