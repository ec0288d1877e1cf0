import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { reducedMotion, Store, useStore } from "../../ui";
import type { CowbellEvent, CowbellView } from "../../wire";
import { after } from "./between";
import { lengthOf, playSounds, rehearse } from "./choreography";

/** With more events than this to show, as after a phone wakes, the screen skips to the present. */
const BACKLOG = 10;

export interface Moment {
  view: CowbellView;
  /** The events that have just been shown, the latest last. */
  news: readonly CowbellEvent[];
  moving: boolean;
  /** Starts the motion, once the screen shows this moment. */
  perform?: () => void;
}

/** Shows each new view an event at a time, hurrying when it falls behind. */
class Stage extends Store<Moment> {
  /** An event to show, or a view to settle on once its events have been shown. */
  private queue: (CowbellEvent | CowbellView)[] = [];
  private timer: number | undefined;
  private latest: CowbellView;

  constructor(
    view: CowbellView,
    private readonly root: RefObject<HTMLElement>,
  ) {
    super({ view, news: [], moving: false });
    this.latest = view;
  }

  /** Shows the deal, if nobody has moved yet. */
  open(): void {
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
    if (rewound) this.cut(view, []);
    else this.show(view.history.slice(seen), view);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private show(events: readonly CowbellEvent[], view: CowbellView): void {
    if (this.waiting() + events.length > BACKLOG || document.hidden) this.cut(view, []);
    else if (reducedMotion()) {
      for (const event of events) playSounds(event, view.seat, 0);
      this.cut(view, events.length > 0 ? events : this.get().news);
    } else {
      this.queue.push(...events, view);
      // The hand needs one frame to measure itself before the deal can fly to it.
      if (this.timer !== undefined) return;
      if (events[0]?.type === "dealt") this.timer = setTimeout(() => this.next());
      else this.next();
    }
  }

  private cut(view: CowbellView, news: readonly CowbellEvent[]): void {
    this.stop();
    this.set({ view, news, moving: false });
  }

  private waiting(): number {
    return this.queue.filter((item) => "type" in item).length;
  }

  private next(): void {
    this.timer = undefined;
    let { view, news } = this.get();
    let item = this.queue.shift();
    for (; item && !("type" in item); item = this.queue.shift()) view = item;
    if (!item || !this.root.current) {
      this.set({ view, news, moving: false });
      return;
    }
    const movesBehind = this.queue.length - this.waiting() - 1;
    const pace = item.type === "won" ? 1 : 1 / (1 + movesBehind * 0.6);
    const length = lengthOf(item) * pace;
    playSounds(item, view.seat, length);
    const perform = rehearse(this.root.current, item, view, pace);
    this.set({ view: after(view, item), news: [...news.slice(-2), item], moving: true, perform });
    this.timer = setTimeout(() => this.next(), length);
  }
}

/** The moment to draw, which trails `view` for as long as its events take to show. */
export function useStage(view: CowbellView, root: RefObject<HTMLElement>): Moment {
  const [stage] = useState(() => new Stage(view, root));
  const moment = useStore(stage);
  useLayoutEffect(() => stage.open(), [stage]);
  useLayoutEffect(() => stage.follow(view), [stage, view]);
  useLayoutEffect(() => moment.perform?.(), [moment]);
  useEffect(() => () => stage.stop(), [stage]);
  return moment;
}
