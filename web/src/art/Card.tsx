/** Whole cards, in the ratio 5:7. Screen readers skip them, so the parent element needs a label. */
import { type ComponentChildren, render } from "preact";
import { LOCALE, t } from "../text";
import { memo } from "../ui/memo";
import type { Scene } from "../wire";
import { BeefItUp, Cowbell, DontHaveACow, Magnet, MilkIt, Tippin } from "./actions";
import { CARDS, type Kind, kindTitle, readCard, SCENES } from "./cards";
import { COW_PICTURES } from "./cows";
import { Emblem, TIPPIN_COLOURS } from "./emblems";
import { GOLD, INK, NIGHT, PAPER, PEN, SCENE_COLOURS, WHITE } from "./palette";
import { Head, Sparkle } from "./parts";
import { Backdrop, Rays, SceneShape } from "./scenes";
import "./art.css";

const PICTURES = {
  ...COW_PICTURES,
  magnet: Magnet,
  "milk-it": MilkIt,
  "dont-have-a-cow": DontHaveACow,
  "beef-it-up": BeefItUp,
  "tippin-cw": () => <Tippin flipped={false} colour={TIPPIN_COLOURS["tippin-cw"]} />,
  "tippin-ccw": () => <Tippin flipped colour={TIPPIN_COLOURS["tippin-ccw"]} />,
  cowbell: Cowbell,
};

const BACK = "back";
const DRAWING_PAUSE_MS = 40;
const BRASS = "#8f5606";
const OUTSIDE = "M9 0h82a9 9 0 0 1 9 9v122a9 9 0 0 1-9 9H9a9 9 0 0 1-9-9V9a9 9 0 0 1 9-9z";
const WINDOW = "M10 4h80a6 6 0 0 1 6 6v120a6 6 0 0 1-6 6H10a6 6 0 0 1-6-6V10a6 6 0 0 1 6-6z";

/** The white border is drawn last and covers any overflow, so no clip path is needed. */
function Border({ edge, children }: { edge: string; children: ComponentChildren }) {
  return (
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <g {...PEN}>{children}</g>
      <path d={OUTSIDE + WINDOW} fill={PAPER} fill-rule="evenodd" />
      <path d={WINDOW} fill="none" stroke={edge} stroke-width="1.6" />
    </svg>
  );
}

const images = new Map<string, HTMLImageElement>();

/**
 * Returns the URL of a card's picture, or the back's, which is drawn only once. An inline SVG's
 * hundred shapes would be laid out for every copy. The image is kept so that it stays loaded.
 */
function pictureOf(card: string): string {
  let image = images.get(card);
  if (!image) {
    const drawing = document.createElement("div");
    render(card === BACK ? <Back /> : <Front card={card} />, drawing);
    const source = new XMLSerializer().serializeToString(drawing.firstChild as Node);
    image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
    images.set(card, image);
  }
  return image.src;
}

/** Draws the remaining pictures one at a time, so that no move has to wait for a picture. */
export function drawAhead(): void {
  const next = CARDS.find((card) => !images.has(card));
  if (!next) return;
  pictureOf(next);
  setTimeout(drawAhead, DRAWING_PAUSE_MS);
}

/** Letters any narrower than this are hard to read, so a longer text is set smaller instead. */
const TIGHTEST = 0.72;

/** Text on a card. Long text is squeezed to the width `widest`, so that it fits in any font. */
function Label(props: { x: number; y: number; size: number; widest: number; children: string }) {
  const { x, y, size, widest, children } = props;
  const perLetter = children === children.toUpperCase() ? 0.62 : 0.5;
  const room = widest / (children.length * size * perLetter);
  return (
    <text
      x={x}
      y={y}
      font-size={size * Math.min(1, room / TIGHTEST)}
      textLength={room < 1 ? widest : undefined}
      lengthAdjust="spacingAndGlyphs"
      text-anchor="middle"
      fill={WHITE}
    >
      {children}
    </text>
  );
}

function Corner({ kind, scene, colour }: { kind: Kind; scene: Scene | null; colour: string }) {
  const sign = scene ?? (kind === "cowbell" ? "bell" : "wild");
  return (
    <>
      <path d="M3 3h33v25q0 9-9 9H3z" fill={colour} stroke={PAPER} stroke-width="1.2" />
      <g transform="translate(19.5 15) scale(.8)" stroke="none">
        {scene && <SceneShape scene={scene} fill={WHITE} />}
        {sign === "bell" && <Sparkle x={0} y={0} size={2.4} fill={GOLD} />}
        {sign === "wild" &&
          SCENES.map((name, i) => (
            <path
              key={name}
              transform={`rotate(${i * 90})`}
              d="M.8-.8V-11A10.5 10.5 0 0 1 11-.8z"
              fill={SCENE_COLOURS[name].mid}
            />
          ))}
      </g>
      <g transform="translate(16 49.5) scale(.92)">
        <Emblem kind={kind} />
      </g>
    </>
  );
}

function Front({ card }: { card: string }) {
  const { kind, scene } = readCard(card);
  const Picture = PICTURES[kind];
  const colour = scene ? SCENE_COLOURS[scene].deep : kind === "cowbell" ? BRASS : NIGHT;
  return (
    <Border edge={colour}>
      {scene ? (
        <Backdrop scene={scene} />
      ) : (
        <Rays colours={kind === "cowbell" ? ["#ffe98f", "#fff6cf"] : ["#55408a", "#6d54a8"]} />
      )}
      {colour === NIGHT &&
        SCENES.map((name, i) => (
          <g key={name} transform={`translate(${45 + i * 14} 14) scale(.48)`}>
            <SceneShape scene={name} fill={SCENE_COLOURS[name].mid} />
          </g>
        ))}
      <g transform="translate(55 71) scale(.96)">
        <Picture />
      </g>
      <path d="M3 120q47-6 94 0v17H3z" fill={colour} stroke={PAPER} stroke-width="1.2" />
      <Corner kind={kind} scene={scene} colour={colour} />
    </Border>
  );
}

export const Card = memo(({ card }: { card: string }) => {
  const { kind, scene } = readCard(card);
  const noScene = kind === "cowbell" ? "screen-corner-bell" : "screen-corner-wild";
  // An image can't use the page's font, so the words lie over it.
  return (
    <span class="card-art">
      <img src={pictureOf(card)} alt="" />
      <svg viewBox="0 0 100 140" aria-hidden="true">
        <Label x={19.5} y={33.5} size={11} widest={27}>
          {t(scene ? `card-scene-${scene}` : noScene).toLocaleUpperCase(LOCALE)}
        </Label>
        <Label x={50} y={131.5} size={13} widest={84}>
          {kindTitle(kind)}
        </Label>
      </svg>
    </span>
  );
});

export const CardBack = memo(() => <img class="card-art" src={pictureOf(BACK)} alt="" />);

/** The card back. It shows no bell, so that a bell at a seat always means the COWBELL. */
function Back() {
  return (
    <Border edge={INK}>
      <path d="M4 4h92v132H4z" fill={WHITE} stroke="none" />
      <path
        d="M4 4h30q5 12-6 16t-9 14Q12 42 4 36zM56 4h26q0 9 14 10v26q-12 6-17-5t-15-9Q50 20 56 4zM4 62q12-4 13 8t-13 18zM96 66q-12 0-12 11t12 15zM4 108q12-10 20 1t16 8q12 6 4 19H4zM66 112q8-10 18-3t2 18q-8 6-16 0t-4-15zM40 27q6-4 8 2t-4 7t-4-9z"
        fill={INK}
        stroke="none"
      />
      <g transform="translate(50 70)">
        <circle r="30" fill={SCENE_COLOURS.barn.deep} stroke={PAPER} stroke-width="3" />
        <circle r="25.5" fill="none" stroke={GOLD} stroke-width="1.3" stroke-dasharray=".1 4" />
        <g transform="translate(0 2) scale(.58)" stroke-width="2.4">
          <Head patch="#c08a5c" />
        </g>
      </g>
    </Border>
  );
}
