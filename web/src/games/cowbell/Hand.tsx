import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { Pointer, useJunior } from "../../junior";
import { t } from "../../text";
import { classes } from "../../ui";
import { type HandCard, JUNIOR, layOut, USUAL } from "./handLayout";
import "./hand.css";

interface HandProps {
  label: string;
  cards: HandCard[];
  legal: readonly string[];
  /** The key of the card that is lifted, ready to play. */
  lifted: string | null;
  /** The move that the hint suggests. */
  hinted: string | null;
  onPick: (held: HandCard) => void;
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
export function Hand({ label, cards: sorted, legal, lifted, hinted, onPick }: HandProps) {
  const junior = useJunior();
  const [room, { width, height }] = useSize();
  const layout = layOut(sorted.length, width, height, junior ? JUNIOR : USUAL);
  const isPlayable = ({ card }: HandCard) => legal.includes(`play ${card}`);
  // Where a junior's hand scrolls, the cards that can be played come to the top.
  const cards =
    junior && layout.height > height + 1
      ? [...sorted].sort((a, b) => Number(isPlayable(b)) - Number(isPlayable(a)))
      : sorted;
  const list = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string | null>(null);
  const playable = cards.map(isPlayable);
  const hintedAt = cards.findIndex(({ card }) => hinted === `play ${card}`);
  const focusedAt = cards.findIndex(({ key }) => key === focused);
  const tabStop = [focusedAt, hintedAt, playable.indexOf(true)].find((i) => i >= 0) ?? 0;

  // If the table is taller than the screen, scroll to the picker or the hand when it is needed.
  const choosing = legal.length > 0;
  useLayoutEffect(() => {
    const table = list.current?.closest(".cb");
    if (junior && choosing) list.current?.parentElement?.scrollTo({ top: 0 });
    const picker = table?.querySelector(".cb-picker");
    if (picker) picker.scrollIntoView({ block: "nearest" });
    else if (choosing) table?.scrollTo({ top: table.scrollHeight });
  }, [legal.join(), layout.height]);

  useLayoutEffect(() => {
    list.current?.children[hintedAt]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [hintedAt]);

  function onKeyDown(event: KeyboardEvent) {
    const ahead = cards.map((_, i) => (tabStop + 1 + i) % cards.length);
    const behind = [...ahead.slice(0, -1).reverse(), tabStop];
    const next = {
      ArrowRight: ahead[0],
      ArrowLeft: behind[0],
      ArrowDown: ahead.find((i) => playable[i]),
      ArrowUp: behind.find((i) => playable[i]),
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
      <div class="cb-hand-window">
        <div
          ref={list}
          class={classes("cb-fan", choosing && "choosing")}
          role="toolbar"
          aria-label={label}
          data-hand
          style={{ height: layout.height, "--card": `${layout.cardWidth}px` }}
          onKeyDown={onKeyDown}
        >
          {width > 0 &&
            cards.map((held, i) => {
              const { x = 0, y = 0, tilt = 0 } = layout.places[i] ?? {};
              const title = cardTitle(held.card);
              return (
                <button
                  key={held.key}
                  type="button"
                  class={classes(
                    "cb-held",
                    held.key === lifted && "lifted",
                    i === hintedAt && "cb-hinted",
                  )}
                  style={{ translate: `${x}px ${y}px`, "--tilt": tilt }}
                  tabIndex={i === tabStop ? 0 : -1}
                  aria-label={playable[i] ? t("screen-playable", { card: title }) : title}
                  data-card={held.card}
                  data-playable={playable[i] || undefined}
                  onFocus={() => setFocused(held.key)}
                  onBlur={() => setFocused(null)}
                  onClick={() => onPick(held)}
                >
                  <span class="cb-face">
                    <Card card={held.card} />
                  </span>
                  {playable[i] && <Pointer move={`play ${held.card}`} />}
                </button>
              );
            })}
        </div>
      </div>
    </div>
  );
}
