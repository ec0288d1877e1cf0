import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { reducedMotion, Store, useStore } from "../../../ui";
import type { CowbellEvent, CowbellView } from "../../../wire";
import { durationOf, playSounds, prepareAnimation } from "./animations";
import { viewAfter } from "./viewAfter";

/** With more events than this to show, as after a phone wakes, the screen skips to the present. */
const MOST_QUEUED = 10;

interface PlaybackState {
  view: CowbellView;
  /** The events that have just been shown, the latest last. */
  recent: readonly CowbellEvent[];
  moving: boolean;
  /** Starts the animation. Call it once `view` is on the screen. */
  animate?: () => void;
}

/** Shows each new view an event at a time, hurrying when it falls behind. */
class Playback extends Store<PlaybackState> {
  /** An event to show, or a view to settle on once its events have been shown. */
  private queue: (CowbellEvent | CowbellView)[] = [];
  private timer: number | undefined;
  private latest: CowbellView;
  private skipping = false;

  constructor(
    view: CowbellView,
    private readonly root: RefObject<HTMLElement>,
  ) {
    super({ view, recent: [], moving: false });
    this.latest = view;
  }

  /** Shows the deal, if nobody has moved yet. */
  showDeal(): void {
    const { history } = this.latest;
    const [first] = history;
    const fresh = first?.type === "dealt" && first.dealer !== null;
    if (!fresh || history.some((event) => "phase" in event || event.type === "called")) return;
    this.show(history, this.latest);
  }

  follow(view: CowbellView): void {
    const seen = this.latest.history.length;
    const rewound = view.history.length < seen || view.seat !== this.latest.seat;
    if (view === this.latest) return;
    this.latest = view;
    // A win is always celebrated.
    if (view.winner !== null) this.skipping = false;
    if (rewound) this.jumpTo(view, []);
    else if (this.skipping) this.skip();
    else this.show(view.history.slice(seen), view);
  }

  /** Jumps to the present, and shows later moves without animation until it is this seat's turn. */
  skip(): void {
    const { latest } = this;
    if (latest.winner !== null) return;
    this.skipping = latest.turn !== latest.seat;
    this.jumpTo(latest, latest.history.slice(-1));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private show(events: readonly CowbellEvent[], view: CowbellView): void {
    if (this.waiting() + events.length > MOST_QUEUED || document.hidden) this.jumpTo(view, []);
    else if (reducedMotion()) {
      for (const event of events) playSounds(event, view.seat, 0);
      this.jumpTo(view, events.length > 0 ? events : this.get().recent);
    } else {
      this.queue.push(...events, view);
      if (this.timer !== undefined) return;
      // The hand needs one frame to measure itself before the deal can fly to it.
      if (events[0]?.type === "dealt") this.timer = setTimeout(() => this.next());
      else this.next();
    }
  }

  private jumpTo(view: CowbellView, recent: readonly CowbellEvent[]): void {
    this.stop();
    this.set({ view, recent, moving: false });
  }

  private waiting(): number {
    return this.queue.filter((item) => "type" in item).length;
  }

  private next(): void {
    this.timer = undefined;
    let { view, recent } = this.get();
    let item = this.queue.shift();
    for (; item && !("type" in item); item = this.queue.shift()) view = item;
    if (!item || !this.root.current) {
      this.set({ view, recent, moving: false });
      return;
    }
    const movesBehind = this.queue.length - this.waiting() - 1;
    const pace = item.type === "won" ? 1 : 1 / (1 + movesBehind * 0.6);
    const duration = durationOf(item) * pace;
    playSounds(item, view.seat, duration);
    const animate = prepareAnimation(this.root.current, item, view, pace);
    this.set({
      view: viewAfter(view, item),
      recent: [...recent.slice(-2), item],
      moving: true,
      animate,
    });
    this.timer = setTimeout(() => this.next(), duration);
  }
}

/** What to draw now. It lags behind `view` while the new events are animated. */
export function usePlayback(view: CowbellView, root: RefObject<HTMLElement>) {
  const [playback] = useState(() => new Playback(view, root));
  const shown = useStore(playback);
  useLayoutEffect(() => playback.showDeal(), [playback]);
  useLayoutEffect(() => playback.follow(view), [playback, view]);
  useLayoutEffect(() => shown.animate?.(), [shown]);
  useEffect(() => () => playback.stop(), [playback]);
  return { ...shown, skipMotion: () => playback.skip() };
}
