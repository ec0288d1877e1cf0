import { SuitShape } from "../../games/chickens/suits";
import { CowFace, HenFace, INKED } from "../../ui/Avatar";
import type { GameName } from "../../wire";

const Blank = ({ fill }: { fill: string }) => (
  <>
    <rect x="-31" y="-44" width="62" height="88" rx="8" fill="#fffaf0" />
    <rect x="-26" y="-39" width="52" height="78" rx="5" fill={fill} stroke="none" />
  </>
);

const CowbellCover = () => (
  <>
    <g transform="translate(44 62) rotate(-15)">
      <Blank fill="#7cc4ee" />
      <g transform="translate(-29 -32) scale(.88)">
        <CowFace />
      </g>
    </g>
    <g class="cover-star">
      <g transform="translate(97 64) rotate(11)">
        <Blank fill="#3d8f56" />
        <path d="M-7-19v-7q0-3 3-3h8q3 0 3 3v7" fill="none" stroke-width="3" />
        <circle cy="21" r="6" fill="#c23b2a" />
        <path d="M-10-19h20q4 0 5 5l5 33h-40l5-33q1-5 5-5z" fill="#ffc83d" />
        <path d="M-19 12h38" stroke="#c4890f" />
        <path d="m-9-12-2.5 17" stroke="#fff6e0" stroke-width="3" />
      </g>
    </g>
  </>
);

const ChickensCover = () => (
  <>
    <g class="cover-star">
      <g transform="translate(33 -1) scale(1.15)">
        <HenFace />
      </g>
    </g>
    {(["S", "H", "D", null] as const).map((suit, index) => (
      <g
        key={suit}
        transform={`translate(${22 + index * 32} ${index % 3 ? 82 : 86}) rotate(${index * 8 - 12})`}
      >
        <rect x="-17" y="-24" width="34" height="48" rx="5" fill={suit ? "#fffaf0" : "#ffc83d"} />
        {suit ? (
          <g transform="translate(-12 -12)" stroke="none">
            <SuitShape suit={suit} />
          </g>
        ) : (
          <path d="M-6-6a6 6 0 1 1 8 5.5q-2 1-2 4M0 11v.1" fill="none" stroke-width="4" />
        )}
      </g>
    ))}
  </>
);

/** A game's box art. It is drawn apart from the cards, which the home page doesn't load. */
export function Cover({ game }: { game: GameName }) {
  return (
    <svg class="cover" viewBox="0 0 140 120" aria-hidden="true" {...INKED}>
      {game === "cowbell" ? <CowbellCover /> : <ChickensCover />}
    </svg>
  );
}
