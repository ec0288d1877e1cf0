/** The pictures on the action cards, the wilds and the COWBELL, centred on the origin. */
import { GOLD, INK, PINK, RED, WHITE } from "./palette";
import { BellShape, Body, Forelock, Head, Hoof, Line, Mirrored, Sparkle, Tube } from "./parts";

export function MagnetShape() {
  return (
    <>
      <path d="M-27 22C-38-10-24-30 0-30S38-10 27 22H11C19-2 14-14 0-14S-19-2-11 22z" fill={RED} />
      <Mirrored>
        <path d="M13.8 11H30.2L27 22l-1 4H10z" fill="#e8eef4" />
        <path d="M23.5 2h0M22-10h0M12-20h0" stroke="#7d1712" stroke-width="3" />
      </Mirrored>
      <path d="M-27-8q3-14 16-17" stroke={WHITE} stroke-width="2.2" fill="none" opacity=".7" />
    </>
  );
}

export function Magnet() {
  return (
    <>
      <g transform="translate(4 -11) rotate(14)">
        <MagnetShape />
        <Mirrored>
          <path d="M19 29l-6 8h5l-3 9l10-12h-5l3-5z" fill={GOLD} stroke-width="1.1" />
        </Mirrored>
      </g>
      <g transform="translate(-8 34) rotate(18) scale(.46)" stroke-width="3">
        <BellShape />
      </g>
    </>
  );
}

export function MilkIt() {
  return (
    <g transform="translate(0 4)">
      <Tube d="M-26-2C-40 20-20 26-20 26M26-2C40 20 20 26 20 26" colour="#8c9bab" width={1.4} />
      <path
        d="M-23-4q-13-12-8-19q7-2 12 9q-3-22 6-23q7 1 7 17q4-25 13-22q7 4 1 23q11-16 17-10q4 7-3 25z"
        fill={WHITE}
      />
      <path d="M24-38q1-8 8-9q2 8-8 9zM-3-44q-5-4-2-9q6 3 2 9z" fill={WHITE} stroke-width="1.2" />
      <path d="M-26-3h52l-6 42q-20 6-40 0z" fill="#c6d2de" />
      <path d="M16-2h9l-5.7 40.4l-7 1.5z" fill="#a3b3c4" stroke="none" />
      <path d="M-28-6h56v6h-9q0 8-4 8t-4-7q-4 4-8 0h-14q0 6-4 6t-4-7h-9z" fill={WHITE} />
      <Line d="M-16 22h11M-10.5 16.5v11M2 17q1-5 6-5q7 1 5 8L3 31h11" width={4} />
    </g>
  );
}

export function DontHaveACow() {
  return (
    <g transform="translate(0 4)">
      <circle r="35" fill="#fff3d6" />
      <g transform="translate(0 3) scale(.86)">
        <Head
          patch="#b9aec9"
          eyes={
            <Mirrored>
              <circle cx="9" cy="-9" r="6" fill={WHITE} />
              <circle cx="8" cy="-9" r="1.7" fill={INK} />
            </Mirrored>
          }
          mouth={<ellipse cx="-2" cy="20" rx="4" ry="3.6" fill="#7b2a2c" />}
        >
          <Forelock fill={INK} />
        </Head>
      </g>
      <Tube d="M-35 0a35 35 0 1 0 70 0a35 35 0 1 0-70 0M-31-14L27 22" colour={RED} width={5} />
    </g>
  );
}

export function BeefItUp() {
  const coat = "#d9864a";
  return (
    <g transform="translate(-2 1)">
      <Mirrored>
        <path d="M14 10q2-9 9-9q6 0 8 7V-8h9q6 20 1 31q-10 8-25 4z" fill={coat} />
        <Line d="M30 8q2 3 1 7" />
        <Hoof x={35.5} y={-9} turn={180} />
      </Mirrored>
      <path d="M-22 10h44l-6 46h-32z" fill={coat} />
      <path d="M-17 10h6q11 20 22 0h6q-2 14 3 19l-4 27h-32l-4-27q5-5 3-19z" fill={GOLD} />
      <Line d="M-11 33l7 7m0-7l-7 7M2 29q9-3 9 2q0 4-5 4q6 0 6 4q-1 6-10 3" width={3} />
      <g transform="translate(0 -11) scale(.8)">
        <Head
          coat={coat}
          muzzle="#f5c8a2"
          mouth={<path d="M-10 16q10 3 20 0q-2 8-10 8t-10-8z" fill={WHITE} />}
        >
          <path d="M-17-21q17-4 34 0l2 7q-19-4-38 0z" fill={RED} />
        </Head>
      </g>
      <Sparkle x={31} y={-34} size={1.2} fill={GOLD} />
    </g>
  );
}

/** A ring-shaped arrow, clockwise unless flipped. */
export function TurnArrow({ flipped, colour }: { flipped: boolean; colour: string }) {
  return (
    <path
      transform={flipped ? "scale(-1 1)" : undefined}
      d="M36 10A37.4 37.4 0 1 1 14-34.7l3-8l16 22l-26 2l4-8.5A29.4 29.4 0 1 0 28.3 8z"
      fill={colour}
    />
  );
}

export function Tippin({ flipped, colour }: { flipped: boolean; colour: string }) {
  return (
    <g transform="translate(0 6)">
      <circle r="33" fill="#fff3d6" stroke="none" />
      <TurnArrow flipped={flipped} colour={colour} />
      <g transform={`scale(${flipped ? -0.86 : 0.86} .86) translate(-5 12) rotate(12)`}>
        <Tube d="M-17-8l-6-14M-9-10l-1-16M6-10l1-16M13-8l6-15" colour={WHITE} width={6} />
        <Hoof x={-23} y={-22} turn={157} />
        <Hoof x={-10} y={-26} turn={177} />
        <Hoof x={7} y={-26} turn={184} />
        <Hoof x={19} y={-23} turn={200} />
        <Body patch={INK} />
        <path d="M-9-13q7-9 14 0q-7 4-14 0z" fill={PINK} />
        <g transform="translate(23 5) rotate(42) scale(.62)" stroke-width="2.4">
          <Head
            eyes={<Line d="M-13-12l7 4l-7 4M13-12l-7 4l7 4" />}
            mouth={<ellipse cy="19" rx="5" ry="4" fill="#7b2a2c" />}
          >
            <Forelock fill={INK} />
          </Head>
        </g>
      </g>
    </g>
  );
}

export function Cowbell() {
  return (
    <g transform="translate(-1 4)">
      <g transform="rotate(10) scale(1.2)" stroke-width="1.5">
        <BellShape />
      </g>
      <Line d="M30-14q6 8 5 18M36-21q8 12 6 26M-32 2q-5 8-4 16" colour="#9a5a06" width={2} />
      <Sparkle x={26} y={-40} size={1.4} />
      <Sparkle x={24} y={41} />
    </g>
  );
}
