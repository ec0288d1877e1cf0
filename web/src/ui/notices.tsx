import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { layers } from "./layers";
import { Store, useStore } from "./store";

interface Notice {
  id: number;
  text: string;
}

const spoken = new Store<Notice[]>([]);
const shown = new Store<Notice[]>([]);
let lastId = 0;

interface Wording {
  Sentence: ComponentType<{ text: string }>;
  spoken: (text: string) => string;
}

let wording: Wording | null = null;

/** While the caller is mounted, `own` draws and speaks the toasts, such as with cards in them. */
export function useNoticeWording(own: Wording): void {
  useLayoutEffect(() => {
    wording = own;
    return () => {
      wording = null;
    };
  }, [own]);
}

let readOut: ((text: string, isPublic: boolean) => void) | undefined;

export function readNoticesWith(reader: typeof readOut): void {
  readOut = reader;
}

function add(store: Store<Notice[]>, text: string, most: number, milliseconds: number): void {
  const notice = { id: ++lastId, text };
  store.set([...store.get(), notice].slice(-most));
  setTimeout(() => store.set(store.get().filter((other) => other !== notice)), milliseconds);
}

/**
 * Says a sentence to screen readers, once. "Read to me" also speaks a public sentence, and speaks a
 * private sentence to someone who plays alone.
 */
export function announce(text: string, aloud: "private" | "public" | "never" = "private"): void {
  add(spoken, text, 40, 10_000);
  if (aloud !== "never") readOut?.(text, aloud === "public");
}

/** Shows a sentence for long enough to read it, and announces it. */
export function toast(text: string): void {
  shown.set(shown.get().filter((notice) => notice.text !== text));
  add(shown, text, 2, 2200 + 45 * text.length);
  announce(wording?.spoken(text) ?? text);
}

/** Clears all toasts and screen reader announcements. */
export function clearNotices(): void {
  spoken.set([]);
  shown.set([]);
}

export function toastError(error: unknown): void {
  toast(error instanceof Error ? error.message : String(error));
}

/** A modal sheet covers and silences the page, so notices go to whichever layer is on top. */
export function Notices({ layer }: { layer?: string }) {
  const onTop = useStore(layers).at(-1)?.id === layer;
  const toasts = useStore(shown);
  const sentences = useStore(spoken);
  const box = useRef<HTMLDivElement>(null);
  // A table makes room for toasts that are taller than its bar.
  useLayoutEffect(() => {
    if (layer !== undefined) return;
    document.body.style.setProperty("--toasts", `${box.current?.offsetHeight ?? 0}px`);
  }, [layer, onTop, toasts]);
  return (
    <>
      <div ref={box} class="toasts" aria-hidden="true">
        {onTop &&
          toasts.map(({ id, text }) => (
            <p class="toast" key={id}>
              <span>{wording ? <wording.Sentence text={text} /> : text}</span>
            </p>
          ))}
      </div>
      <div class="sr-only" aria-live="polite" data-announcer>
        {onTop && sentences.map(({ id, text }) => <p key={id}>{text}</p>)}
      </div>
    </>
  );
}

// Otherwise a sheet that opens or closes would have the same sentences read out again.
layers.subscribe(() => spoken.set([]));
