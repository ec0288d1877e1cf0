import { DRAWINGS, INK } from "./faces";
import { memo } from "./memo";

export type FaceName = keyof typeof DRAWINGS;

export const FACES = Object.keys(DRAWINGS) as [FaceName, ...FaceName[]];

/** The drawing style that every face shares. */
export const INKED = {
  stroke: INK,
  "stroke-width": 2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
} as const;

/** A player's face. An unknown face is drawn as a cow. Size it with `--avatar`. */
export const Face = memo(function Face({ face }: { face: string | null | undefined }) {
  const [Drawing, ground] = DRAWINGS[FACES.find((each) => each === face) ?? "cow"];
  return (
    <svg class="avatar" viewBox="0 0 64 64" aria-hidden="true" data-face={face}>
      <circle cx="32" cy="32" r="32" fill={ground} />
      <g {...INKED} transform="translate(3.2 3.6) scale(.9)">
        <Drawing />
      </g>
    </svg>
  );
});

type Seats = { face?: string }[];

/** A seat's face: its player's, or else a farm animal that none of the players at `seats` has. */
export function faceAt(seat: number, seats: Seats = []): string | undefined {
  const usual = [FACES[seat % 4], ...FACES.slice(4 + (seat % 4) * 3)];
  return seats[seat]?.face ?? usual.find((face) => !seats.some((each) => each.face === face));
}

export const Avatar = ({ seat, seats }: { seat: number; seats?: Seats }) => (
  <Face face={faceAt(seat, seats)} />
);
