/** The pieces that cows are made of. A head is centred on the origin and about 74 wide. */
import type { ComponentChildren } from "preact";
import { GOLD, HORN, INK, PINK, WHITE } from "./palette";

interface Children {
  children?: ComponentChildren;
}

/** Draws its children, and their mirror image. */
export function Mirrored({ children }: Children) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** An open stroke. Its colour and width default to the outline's. */
export function Line({ d, colour, width }: { d: string; colour?: string; width?: number }) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** A thick outlined stroke: a leg, a tail or a rope. */
export function Tube({ d, colour, width = 7 }: { d: string; colour: string; width?: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 3.2} />
      <path d={d} stroke={colour} stroke-width={width} />
    </g>
  );
}

export function Hoof({ x, y, turn = 0 }: { x: number; y: number; turn?: number }) {
  return (
    <path
      transform={`translate(${x} ${y}) rotate(${turn})`}
      d="M-4.3-1h8.6v3.5q0 2.5-2.5 2.5h-3.6q-2.5 0-2.5-2.5z"
      fill="#5b4034"
    />
  );
}

export function Sparkle(props: { x: number; y: number; size?: number; fill?: string }) {
  return (
    <path
      transform={`translate(${props.x} ${props.y}) scale(${props.size ?? 1})`}
      d="M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5z"
      fill={props.fill ?? WHITE}
      stroke="none"
    />
  );
}

export function Daisy({ x, y, size = 1 }: { x: number; y: number; size?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`} stroke-width="1">
      {[0, 60, 120, 180, 240, 300].map((turn) => (
        <ellipse key={turn} transform={`rotate(${turn})`} cy="-5" rx="2.7" ry="3.6" fill={WHITE} />
      ))}
      <circle r="2.9" fill={GOLD} />
    </g>
  );
}

export function Eyes() {
  return (
    <g stroke="none">
      {[-9, 9].map((x) => (
        <g key={x}>
          <ellipse cx={x} cy="-8" rx="3.3" ry="4" fill={INK} />
          <circle cx={x + 1.1} cy="-9.6" r="1.3" fill={WHITE} />
        </g>
      ))}
    </g>
  );
}

export function ShutEyes() {
  return <path d="M-13-7q4-5 8 0M5-7q4-5 8 0" fill="none" stroke-width="2" />;
}

export function Grin() {
  return (
    <>
      <path d="M-9 15q9 3 18 0q-2 9-9 9t-9-9z" fill="#7b2a2c" />
      <path d="M-4.5 22.3q4.5-5 9 0q-4.5 2-9 0z" fill="#f47f84" stroke="none" />
    </>
  );
}

const SKULL = "M-20 8L-19-9C-19-22-11-27 0-27S19-22 19-9L20 8z";

interface HeadProps extends Children {
  coat?: string;
  patch?: string;
  muzzle?: string;
  /** Each replaces the usual part; ears and horns are drawn on the right and mirrored. */
  ear?: ComponentChildren;
  horn?: ComponentChildren;
  eyes?: ComponentChildren;
  mouth?: ComponentChildren;
}

export function Head({ coat = WHITE, patch, muzzle = PINK, children, ...parts }: HeadProps) {
  const {
    ear = (
      <>
        <path d="M17-17C24-23 33-21 37-15C33-7 24-6 18-9z" fill={patch ?? coat} />
        <path d="M21-14q6-5 12-1q-5 5-12 3z" fill={PINK} stroke="none" />
      </>
    ),
    horn = <path d="M8-25C13-27 14-31 14-36C21-33 22-25 16-19z" fill={HORN} />,
    eyes = <Eyes />,
    mouth = <path d="M-7 18q7 5.5 14 0" fill="none" />,
  } = parts;
  return (
    <>
      <Mirrored>
        {ear}
        {horn}
      </Mirrored>
      <path d={SKULL} fill={coat} stroke="none" />
      {patch && (
        <path
          d="M3-27C13-26 19-21 19-9L19.6 3H7C0-2 1-10 3-15S1-23 3-27z"
          fill={patch}
          stroke="none"
        />
      )}
      <path d={SKULL} fill="none" />
      {eyes}
      <path d="M-23 13C-23 3-13 0 0 0S23 3 23 13S13 27 0 27S-23 23-23 13z" fill={muzzle} />
      <g stroke="none">
        <ellipse
          rx="4"
          ry="1.7"
          transform="translate(-13 6.5) rotate(-20)"
          fill={WHITE}
          opacity=".5"
        />
        <Mirrored>
          <ellipse cx="8" cy="10" rx="2.1" ry="2.9" fill={INK} opacity=".7" />
        </Mirrored>
      </g>
      {mouth}
      {children}
    </>
  );
}

export function Forelock({ fill }: { fill: string }) {
  return <path d="M-8-25q-2-7 4-6q1-6 6-2q6-2 6 4q3 7-4 7q-3 4-6 0q-5 2-6-3z" fill={fill} />;
}

/** A cow's shoulders, which run off the bottom of the picture. */
export function Shoulders({ fill }: { fill: string }) {
  return <path d="M-31 62C-32 34-22 20 0 20S32 34 31 62z" fill={fill} />;
}

/** A cow seen from the side, without legs or head. */
export function Body({ patch }: { patch: string }) {
  return (
    <>
      <rect x="-25" y="-14" width="50" height="28" rx="14" fill={WHITE} />
      <path
        d="M-14-13.3h14q2 9-6 10t-8-10zM-24.3 1q9-3 10 5q0 4-3 6q-6-3-7-11zM-3 13.3q-1-9 7-8t6 8z"
        fill={patch}
        stroke="none"
      />
    </>
  );
}

/** The bell, centred on the origin and about 50 by 64. */
export function BellShape() {
  return (
    <>
      <Tube d="M-8-19v-7q0-4 4-4h8q4 0 4 4v7" colour="#c9532f" width={4} />
      <circle cx="3" cy="25" r="6.5" fill="#a8661a" />
      <path d="M-11-20h22q5 0 6 6l7 33q0 5-24 5t-24-5l7-33q1-6 6-6z" fill={GOLD} />
      <path d="M9-19.2q6.5-1 7.3 5.4l6.8 32.4q-2 3-10 3.8z" fill="#eda012" stroke="none" />
      <path d="M-22.6 12q22.6 6 45.2 0l1.4 7q0 5-24 5t-24-5z" fill="#f5b21c" />
      <path d="M-11-13l-3.5 17" stroke={WHITE} stroke-width="3" opacity=".85" />
    </>
  );
}
