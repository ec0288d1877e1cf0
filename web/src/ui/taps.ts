/** The taps of a double tap are up to 350 ms apart. The rest allows for a slow phone. */
const DOUBLE_TAP = 500;
/** Human reaction time: nobody sees a control and taps it on purpose in less. */
const REACTION = 350;
/** How long a finger is taken to hover where it tapped. */
const HOVER = 2000;
const CHECK_EVERY = 50;
/** How far, in pixels, the second of two taps may stray from the first. */
const STRAY = { finger: 40, mouse: 12 };

const CONTROL_SELECTOR = "a, button, input, label, select, summary, dialog, [role=button]";

interface Press {
  x: number;
  y: number;
  time: number;
  reach: number;
  control: Element | null;
  /** Every control that could be pressed at that moment. */
  offered: Map<Element, { label: string; box: DOMRect }>;
}

interface Tap extends Press {
  /** When the control at this spot last changed. */
  changed: number;
}

const controlOf = (target: EventTarget | null) =>
  (target as Element | null)?.closest?.(CONTROL_SELECTOR) ?? null;

/** A control's words and link. Digits are left out, so that a counter stays the same control. */
function labelOf(control: Element | null): string {
  if (!control || control.tagName === "DIALOG") return "";
  const words = `${control.textContent}${control.getAttribute("title") ?? ""}`;
  return `${words.replace(/\P{L}/gu, "")} ${control.getAttribute("href")}`;
}

const unchangedSince = ({ offered }: Press, control: Element) =>
  control.isConnected && offered.get(control)?.label === labelOf(control);

function pressOf({ target, clientX: x, clientY: y, timeStamp, pointerType }: PointerEvent): Press {
  const sheet = (target as Element).closest("dialog");
  const controls = [
    ...(sheet ? [sheet] : []),
    ...(sheet ?? document).querySelectorAll(CONTROL_SELECTOR),
  ];
  const offered = new Map(
    controls.map((each) => [each, { label: labelOf(each), box: each.getBoundingClientRect() }]),
  );
  const reach = pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
  return { x, y, time: timeStamp, reach, control: controlOf(target), offered };
}

/** Whether `press` is a quick repeat of `last` that landed on a control which has just appeared. */
function isStraySecondTap(press: Press, control: Element, last: Tap | null): boolean {
  if (!last || Math.hypot(press.x - last.x, press.y - last.y) > press.reach) return false;
  if (press.time - last.time > DOUBLE_TAP && press.time - last.changed > REACTION) return false;
  if (!unchangedSince(last, control)) return true;
  if (control === last.control) return false;
  // A tap on a neighbouring control counts,
  // unless that control has just moved here or been uncovered.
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
  let held: { target: EventTarget | null; label: string } | null = null;
  let watching: ReturnType<typeof setInterval> | undefined;
  let checkSpot = () => {};

  function watch(tap: Tap) {
    let seen = { control: tap.control, label: labelOf(tap.control) };
    checkSpot = () => {
      if (performance.now() - tap.time > HOVER) return clearInterval(watching);
      const control = controlOf(document.elementFromPoint(tap.x, tap.y));
      const label = labelOf(control);
      if (control !== seen.control || label !== seen.label) tap.changed = performance.now();
      seen = { control, label };
    };
    clearInterval(watching);
    watching = setInterval(checkSpot, CHECK_EVERY);
  }

  function isAccidental({ target }: Event): boolean {
    const control = controlOf(target);
    if (!press || !control) return false;
    return !unchangedSince(press, control) || isStraySecondTap(press, control, last);
  }

  function onPointerDown(event: PointerEvent) {
    checkSpot();
    press = pressOf(event);
  }

  function onClick(event: MouseEvent) {
    lastInput = event.timeStamp;
    // A click from a keyboard or a screen reader has a `detail` of 0.
    if (press && event.detail > 0) {
      if (isAccidental(event)) ignore(event);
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
    const now = { target: event.target, label: labelOf(controlOf(event.target)) };
    if (!event.repeat) held = now;
    else if (held?.target !== now.target || held.label !== now.label) ignore(event);
  }

  addEventListener("pointerdown", onPointerDown, true);
  // This keeps the focus where it is, and a phone's keyboard down.
  addEventListener("mousedown", (event) => isAccidental(event) && event.preventDefault(), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** A sheet that opens by itself may appear under a finger, so at first it ignores every tap. */
export function guardNewSheet(sheet: HTMLElement): void {
  if (performance.now() - lastInput < DOUBLE_TAP) return;
  sheet.toggleAttribute("data-arriving", true);
  setTimeout(() => sheet.removeAttribute("data-arriving"), REACTION);
}
