/** Moves a copy of a card across the table. The real card is hidden until its copy lands. */
import { type ComponentChildren, render } from "preact";

/** A place on the screen: its middle, and how wide a card is there. */
interface Spot {
  x: number;
  y: number;
  width: number;
  tilt: number;
}

export function spotOf(element: Element | null | undefined): Spot | null {
  if (!(element instanceof HTMLElement)) return null;
  const { left, top, width, height } = element.getBoundingClientRect();
  const tilt = Number(element.style.getPropertyValue("--tilt"));
  return { x: left + width / 2, y: top + height / 2, width: element.offsetWidth, tilt };
}

interface Trip {
  from: Spot | null;
  to: Spot | null;
  duration: number;
  delay?: number;
  /** How much larger the card looks at the top of its arc. */
  rise?: number;
  /** Whether a magnet pulls the card, which then shakes and accelerates. */
  pulled?: boolean;
  /** The real card, hidden until the copy lands. */
  becomes?: Element | null | undefined;
}

export function fly(layer: Element, thing: ComponentChildren, trip: Trip): void {
  const { from, to, duration, delay = 0, rise = 1.12 } = trip;
  if (!from || !to) return;
  const origin = layer.getBoundingClientRect();
  // The big screen is scaled, and a copy moves in the layer's own pixels.
  const zoom = origin.width / layer.clientWidth || 1;
  const width = Math.max(from.width, to.width);
  const copy = document.createElement("div");
  copy.className = "cb-flying";
  copy.style.width = `${width}px`;
  render(thing, copy);

  const at = (offset: number, progress: number, scale = 1, turn = 0) => {
    const mix = (key: keyof Spot) => from[key] + (to[key] - from[key]) * progress;
    const place = `translate(${(mix("x") - origin.left) / zoom}px, ${(mix("y") - origin.top) / zoom}px)`;
    const pose = `rotate(${mix("tilt") + turn}deg) scale(${(mix("width") / width) * scale})`;
    return { offset, opacity: 1, transform: `${place} ${pose}` };
  };
  const frames = trip.pulled
    ? [
        at(0, 0),
        at(0.12, 0.02, 1.1, -18),
        at(0.24, 0.04, 1.2, 18),
        at(0.36, 0.08, 1.3, -18),
        at(0.7, 0.45, rise, 12),
        at(1, 1),
      ]
    : [at(0, 0), at(0.5, 0.5, rise, -5), at(1, 1)];
  const easing = trip.pulled ? "linear" : "ease-in-out";
  // Change the DOM only after every card of a deal is measured, or each would force a layout.
  queueMicrotask(() => {
    const flight = layer.appendChild(copy).animate(frames, { duration, delay, easing });
    flight.onfinish = flight.oncancel = () => {
      render(null, copy);
      copy.remove();
    };
    trip.becomes?.animate({ opacity: [0, 0] }, duration + delay);
  });
}

export function shake(element: Element | null | undefined, duration = 360): void {
  const transform = [0, -5, 5, -4, 3, 0].map((degrees) => `rotate(${degrees}deg)`);
  element?.animate({ transform }, duration);
}
