import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { classes } from "../../ui";
import { type Held, layOut } from "./fan";
import "./hand.css";
import { cardCount } from "./words";

interface HandProps {
  label: string;
  cards: Held[];
  legal: readonly string[];
  /** The key of the card that is lifted, ready to play. */
  lifted: string | null;
  /** The move to point out. */
  pointed: string | null;
  onPick: (held: Held) => void;
}

function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** One tab stop. Left and Right go through the cards, Up and Down through the playable ones. */
export function Hand({ label, cards, legal, lifted, pointed, onPick }: HandProps) {
  const [room, { width, height }] = useSize();
  const fan = layOut(cards.length, width, height);
  const list = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string | null>(null);
  const playable = cards.map(({ card }) => legal.includes(`play ${card}`));
  const hinted = cards.findIndex(({ card }) => pointed === `play ${card}`);
  const stop = [
    cards.findIndex(({ key }) => key === focused),
    hinted,
    playable.indexOf(true),
    0,
  ].find((i) => i >= 0);

  // A table that is too tall for its screen shows the picker or the hand when there is a choice.
  const choosing = legal.length > 0;
  useLayoutEffect(() => {
    const table = list.current?.closest(".cb");
    const picker = table?.querySelector(".cb-picker");
    if (picker) picker.scrollIntoView({ block: "nearest" });
    else if (choosing) table?.scrollTo({ top: table.scrollHeight });
  }, [legal.join(), fan.height]);

  useLayoutEffect(() => {
    list.current?.children[hinted]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hinted]);

  function onKeyDown(event: KeyboardEvent) {
    const at = stop ?? 0;
    const ring = cards.map((_, i) => (at + 1 + i) % cards.length);
    const back = [...ring.slice(0, -1).reverse(), at];
    const next = {
      ArrowRight: ring[0],
      ArrowLeft: back[0],
      ArrowDown: ring.find((i) => playable[i]),
      ArrowUp: back.find((i) => playable[i]),
      Home: 0,
      End: cards.length - 1,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    (list.current?.children[next] as HTMLElement | undefined)?.focus();
  }

  return (
    <div class={classes("cb-hand", cards.length > 12 && "many")}>
      <div class="cb-hand-room" ref={room} />
      <div
        ref={list}
        class={classes("cb-fan", choosing && "choosing")}
        role="toolbar"
        aria-label={`${label}, ${cardCount(cards.length)}`}
        data-hand
        style={{ height: fan.height, "--card": `${fan.cardWidth}px` }}
        onKeyDown={onKeyDown}
      >
        {width > 0 &&
          cards.map((held, i) => {
            const { x = 0, y = 0, tilt = 0 } = fan.places[i] ?? {};
            return (
              <button
                key={held.key}
                type="button"
                class={classes(
                  "cb-held",
                  held.key === lifted && "lifted",
                  i === hinted && "cb-pointed",
                )}
                style={{ translate: `${x}px ${y}px`, "--tilt": tilt }}
                tabIndex={i === stop ? 0 : -1}
                aria-label={`${cardTitle(held.card)}${playable[i] ? ", playable" : ""}`}
                data-card={held.card}
                data-playable={playable[i] || undefined}
                onFocus={() => setFocused(held.key)}
                onBlur={() => setFocused(null)}
                onClick={() => onPick(held)}
              >
                <Card card={held.card} />
              </button>
            );
          })}
      </div>
    </div>
  );
}
