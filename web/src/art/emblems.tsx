/** A small sign for each kind of card, printed in the corner so that an overlapped card still reads. */
import type { ComponentChildren } from "preact";
import { MagnetShape, TurnArrow } from "./actions";
import type { Kind } from "./cards";
import { Coin, Crescent, Halo, Stetson } from "./cows";
import { GOLD, NIGHT, RED, WHITE } from "./palette";
import { BellShape, Daisy, Line } from "./parts";

export const TIPPIN_COLOURS = { "tippin-cw": "#ff8a2a", "tippin-ccw": "#19c2c9" };

function scaled(size: number, picture: ComponentChildren, y = 0) {
  return (
    <g transform={`translate(0 ${y}) scale(${size})`} stroke-width={1 / size}>
      {picture}
    </g>
  );
}

/** The disc's colour and the sign on it, within a radius of 10. */
const EMBLEMS: Record<Kind, [string, ComponentChildren]> = {
  cowabunga: [
    "#19b5bd",
    <>
      <path d="M-7 7Q-6-4 7-7Q5 5-7 7z" fill="#ff8a2a" />
      <path d="M-5 5L5-5" stroke="#ffe66b" />
    </>,
  ],
  "brown-cow": ["#8f5029", <Daisy key="daisy" x={0} y={0} size={0.9} />],
  "cash-cow": ["#35b765", <Coin key="coin" x={0} y={0} size={0.85} />],
  "cat-cow": [
    "#ff9b3d",
    <g key="paw" fill={WHITE} stroke="none">
      <path d="M0-1q4 1 5.5 6q-1 3-5.5 1q-4.5 2-5.5-1q1.5-5 5.5-6z" />
      <path d="M-6-1.5h0M-2.3-5h0M2.3-5h0M6-1.5h0" stroke={WHITE} stroke-width="3.8" />
    </g>,
  ],
  "holy-cow": [
    WHITE,
    <g key="halo" transform="rotate(-15) scale(.42 .66)">
      <Halo />
    </g>,
  ],
  "cow-poke": ["#4a78b8", scaled(0.28, <Stetson />, 8.5)],
  "mad-cow": ["#8e3fb5", <path key="bolt" d="M0-8l-5 9h4l-2 7l8-10H1l3-6z" fill={GOLD} />],
  "sea-cow": [
    "#0f6f94",
    <>
      <path d="M-8 0q5-8 11-2l4-3v10l-4-3q-6 6-11-2z" fill="#9fe8e0" />
      <path d="M-4-.7h0" stroke-width="1.8" />
    </>,
  ],
  "moon-cow": [NIGHT, scaled(0.38, <Crescent />)],
  magnet: [WHITE, scaled(0.26, <MagnetShape />, 0.5)],
  "milk-it": [
    WHITE,
    <Line key="two" d="M-8 0h6M-5-3v6M1-3q1-2.5 3-2.5q4 .5 2.5 4L1.5 5H7" width={2} />,
  ],
  "dont-have-a-cow": [
    WHITE,
    <Line key="no" d="M-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0M-5-4.5L5 4.5" colour={RED} width={2.6} />,
  ],
  "beef-it-up": [
    GOLD,
    <Line
      key="three"
      d="M-7-2l4.5 4.5m0-4.5l-4.5 4.5M1.5-4.5q5-1.5 5 1.5q0 2.5-3 2.5q3.5 0 3.5 3q-1 3.5-5.5 2"
      width={2}
    />,
  ],
  "tippin-cw": [
    TIPPIN_COLOURS["tippin-cw"],
    scaled(0.2, <TurnArrow flipped={false} colour={NIGHT} />, 0.5),
  ],
  "tippin-ccw": [
    TIPPIN_COLOURS["tippin-ccw"],
    scaled(0.2, <TurnArrow flipped colour={NIGHT} />, 0.5),
  ],
  cowbell: [WHITE, scaled(0.26, <BellShape />)],
};

export function Emblem({ kind }: { kind: Kind }) {
  const [disc, sign] = EMBLEMS[kind];
  return (
    <g stroke-width="1">
      <circle r="11" fill={disc} stroke={WHITE} stroke-width="1.5" />
      {sign}
    </g>
  );
}
