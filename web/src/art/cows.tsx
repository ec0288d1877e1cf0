/** The nine cows. Each has its own colour and outline, so that it reads at thumbnail size. */
import { GOLD, HORN, INK, NIGHT, PINK, RED, WHITE } from "./palette";
import {
  Body,
  Daisy,
  Eyes,
  Forelock,
  Grin,
  Head,
  Hoof,
  Line,
  Mirrored,
  Shoulders,
  ShutEyes,
  Sparkle,
  Tube,
} from "./parts";

function Shades() {
  return (
    <>
      <path d="M-20-14h40v3q-1 11-10 11q-7 0-8-9h-4q-1 9-8 9q-9 0-10-11z" fill="#241a38" />
      <path d="M-14-5l4-6M7-5l4-6" stroke="#6fe3e8" />
    </>
  );
}

function Cowabunga() {
  return (
    <>
      <path
        d="M-56 60V26q0-27 19-29q12 0 12 10q-9-2-9 9q2 20 32 20q26 0 48-14V60z"
        fill="#19b5bd"
      />
      <path d="M-56 22q1-24 19-25q12 0 12 10q-6-2-8 3q-5-4-8 3q-6-2-7 6q-5-1-8 3z" fill={WHITE} />
      <g transform="rotate(-11)">
        <path d="M-40 37q38-13 82-3q-32 19-82 10q-3-3 0-7z" fill="#ff8a2a" />
        <Line d="M-38 40.5q38 0 72-5.5" colour="#ffe66b" width={2.5} />
        <Tube d="M-7 22l-7 5l-2 6M8 22l8 3l1 6" colour={WHITE} />
        <Hoof x={-16} y={33} />
        <Hoof x={17} y={31} />
        <Tube d="M-10 6l-11 3l-7-3M11 6l12 1l8-7" colour={WHITE} />
        <Hoof x={-28} y={6} turn={110} />
        <Hoof x={31} y={0} turn={-130} />
        <ellipse cy="11" rx="14" ry="15" fill={WHITE} />
        <path d="M-14 16h28l3 9l-12 4l-5-5l-4 6l-13-4z" fill="#ff4f8b" />
        <g transform="translate(1 -15) scale(.82)">
          <Head eyes={null} mouth={<Grin />}>
            <Shades />
            <path
              d="M-15-20q-5-17 13-18q10 0 17-5q2 7-3 11q5 0 7-2q-1 13-15 13q-9-3-19 1z"
              fill="#ffdd4a"
            />
          </Head>
        </g>
      </g>
      <Line d="M-22 49q4 3 8 0t8 0M14 45q4 3 8 0t8 0" colour={WHITE} />
    </>
  );
}

function BrownCow() {
  return (
    <g transform="translate(0 4)">
      <Shoulders fill="#7a4322" />
      <Line d="M-20 34l-2 9M-9 38v9M9 38v9M20 34l2 9" colour="#562c14" />
      <Head
        coat="#9c5a2e"
        muzzle="#e9b98d"
        horn={<path d="M12-25C24-24 31-28 33-40C41-28 33-15 16-16z" fill={HORN} />}
        ear={<path d="M17-14C26-16 34-11 35-4C28 0 21-2 18-6z" fill="#7a4322" />}
      >
        <path
          d="M0-32C-16-33-24-21-23-8l6-6l2 3l6-7l6 7l3-6l4 6l6-7l5 6l2-2l6 6C24-21 16-33 0-32z"
          fill="#b96c32"
        />
        <Line d="M-3-27q-7 3-9 9M4-27q6 2 8 7" colour="#7a4322" />
        <Line d="M5 20q13 5 22-1" colour="#2f7d32" width={2.2} />
        <Daisy x={29} y={16} size={1.15} />
      </Head>
    </g>
  );
}

export function Coin({ x, y, size = 1 }: { x: number; y: number; size?: number }) {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <circle r="9" fill={GOLD} />
      <Line d="M3-3q-6-3-6 .5q0 2 3 2.5t3 2.5q0 3.5-6.5.5M0-6v12" colour="#7a4a08" />
    </g>
  );
}

function TopHat() {
  return (
    <>
      <path d="M-13-23l-3-27q16-5 32 0l-3 27z" fill="#2c2836" />
      <path d="M-14.2-33h28.4l-1 9h-26.4z" fill="#35b765" />
      <path d="M-23-25q23 5 46 0q1 7-23 7t-23-7z" fill="#2c2836" />
      <path d="M-10-46l.8 8" stroke="#716b86" stroke-width="2.2" />
    </>
  );
}

function CashCow() {
  return (
    <g transform="translate(0 5)">
      <Shoulders fill="#2c2836" />
      <path d="M-13 22L0 54l13-32z" fill={WHITE} />
      <path d="M0 32l-11-5v11l11-5l11 5V27z" fill="#35b765" />
      <Head
        coat="#ffd75e"
        horn={null}
        mouth={<path d="M-10 16q10 4 21-2q-3 9-11 9q-7 0-10-7z" fill={WHITE} />}
      >
        <circle cx="9" cy="-8" r="7.5" fill="#dff6ff66" stroke="#9a6408" stroke-width="2" />
        <Line d="M16-5q11 10 8 30" colour="#9a6408" width={1.2} />
        <g transform="rotate(6)">
          <TopHat />
        </g>
      </Head>
      <Coin x={-31} y={36} />
      <Coin x={29} y={33} size={1.15} />
      <Coin x={31} y={-38} size={0.8} />
    </g>
  );
}

function CatCow() {
  const ginger = "#ff9b3d";
  return (
    <>
      <Tube d="M20 42q17-2 15-22q-2-11 2-17" colour={ginger} width={6} />
      <path d="M32 23l6-1M32 14h6" stroke="#c65a12" stroke-width="2.4" stroke-linecap="butt" />
      <path d="M-24 62C-28 34-18 20 0 20S28 34 24 62z" fill={ginger} />
      <ellipse cy="46" rx="12" ry="18" fill={WHITE} stroke="none" />
      <Head
        coat={ginger}
        muzzle="#ffe2d2"
        horn={<path d="M3-26q2-3 2-7q5 3 4 9z" fill={HORN} />}
        ear={
          <>
            <path d="M7-25L25-40Q29-22 19-10z" fill={ginger} />
            <path d="M14-25l9-9q1 10-4 16z" fill={PINK} stroke="none" />
          </>
        }
        eyes={
          <Mirrored>
            <path d="M3.5-6q1-9 12-7q1 10-12 7z" fill="#c5f05a" />
            <ellipse cx="9.5" cy="-9" rx="1" ry="3" fill={INK} />
          </Mirrored>
        }
        mouth={<Line d="M-9 17q4.5 6 9-1q4.5 7 9 1" />}
      >
        <path d="M0-25v8M-6-24l1 5M6-24l-1 5" stroke="#c65a12" stroke-width="2.4" />
        <Mirrored>
          <path d="M17 9l17-5M18 13h17M17 17l15 5" stroke-width="1.2" />
        </Mirrored>
      </Head>
      <g transform="translate(-25 40)">
        <circle r="11" fill="#b565d9" />
        <Line d="M-9-5q10 0 17 11M-4-10q9 2 14 10M-10 3q6-1 10 7" colour="#67288a" width={1.2} />
      </g>
    </>
  );
}

export function Halo() {
  return <Tube d="M-17 0a17 5.5 0 1 0 34 0a17 5.5 0 1 0-34 0" colour="#ffdf3d" width={3.6} />;
}

function HolyCow() {
  return (
    <g transform="translate(0 2)">
      <circle cy="-10" r="39" fill="#fff6b8" stroke="none" opacity=".9" />
      <Mirrored>
        <path d="M14 32C18 14 30 12 40 0q5 10-1 17q5 6-3 12q2 8-8 9q-6 6-14-6z" fill={WHITE} />
        <Line d="M39 17q-5 4-10 5M36 29q-5 1-9 0" width={1.2} />
      </Mirrored>
      <path d="M-21 60C-23 34-16 20 0 20S23 34 21 60z" fill="#efe6ff" />
      <Mirrored>
        <Tube d="M16 42L5 38" colour={WHITE} />
        <Hoof x={5} y={38} turn={135} />
      </Mirrored>
      <Head eyes={<ShutEyes />}>
        <Forelock fill="#fff0b0" />
      </Head>
      <g transform="translate(0 -44)">
        <Halo />
      </g>
      <Sparkle x={31} y={-36} fill="#f5a800" />
      <path
        d="M-40 60q-4-16 10-15q6-6 13 2q8-2 11 2q6-3 12 0q4-6 12-3q8-7 13 0q12-1 9 14z"
        fill={WHITE}
      />
    </g>
  );
}

export function Stetson() {
  return (
    <>
      <path d="M-16-24q-1-22 8-22q4 0 8 3q4-3 8-3q9 0 8 22z" fill="#c98538" />
      <path d="M-16-31q16 4 32 0v7h-32z" fill="#5b3418" />
      <path d="M-35-33q8 9 35 8t35-8q3 17-35 17t-35-17z" fill="#dc9c4a" />
    </>
  );
}

function CowPoke() {
  return (
    <g transform="translate(0 3)">
      <Shoulders fill="#4a78b8" />
      <Tube d="M-36 38a9 12 0 1 0 18 0a9 12 0 1 0-18 0q1 14 14 15" colour="#ecc77c" width={2} />
      <path d="M-21 21h42q-3 15-21 26q-18-11-21-26z" fill={RED} />
      <path d="M-9 32h0M0 39h0M9 32h0M0 31h0" stroke={WHITE} stroke-width="2.8" />
      <path
        d="M22 34l2.2 4.6l5 .6l-3.7 3.4l1 5l-4.5-2.5l-4.5 2.5l1-5l-3.7-3.4l5-.6z"
        fill={GOLD}
        stroke-width="1.1"
      />
      <g transform="rotate(-5)">
        <Head
          patch="#c08a5c"
          horn={null}
          ear={<path d="M17-14C26-16 34-11 35-4C28 0 21-2 18-6z" fill="#c08a5c" />}
          eyes={
            <>
              <ellipse cx="-9" cy="-7" rx="3.2" ry="3.9" fill={INK} stroke="none" />
              <circle cx="-8" cy="-8.5" r="1.3" fill={WHITE} stroke="none" />
              <Line d="M14-10l-8 3.5l8 1.5" width={2} />
            </>
          }
          mouth={<Line d="M-7 19q9 4 16-3" />}
        >
          <Stetson />
          <Tube d="M7 19l22-6" colour="#f5d45c" width={1} />
          <path d="M27 14q2-7 11-6q-2 8-11 6z" fill="#f5d45c" stroke-width="1.1" />
        </Head>
      </g>
    </g>
  );
}

function MadCow() {
  const coat = "#8e3fb5";
  return (
    <>
      <Shoulders fill="#74309a" />
      <Head
        coat={coat}
        muzzle="#ff9d9d"
        horn={<path d="M10-25C20-25 24-31 23-42C34-32 29-18 17-16z" fill={WHITE} />}
        eyes={
          <Mirrored>
            <path d="M3-8l13-7q3 13-7 13q-6 0-6-6z" fill={WHITE} />
            <circle cx="8" cy="-6.5" r="1.5" fill={INK} />
            <path d="M2-9l15-8" stroke-width="3.4" />
          </Mirrored>
        }
        mouth={
          <>
            <path d="M-12 22q0-7 12-7t12 7q-12 2-24 0z" fill={WHITE} />
            <path d="M-5 16v6M0 15v8M5 16v6" stroke-width="1" />
          </>
        }
      >
        <path d="M-10-24l-3-11l7 5l3-13l6 11l7-7l-1 9l4 1l-5 6l-8 2z" fill="#ff5a2e" />
      </Head>
      <Mirrored>
        <path d="M13 12q9 1 13 5q8-4 10 3q7 4 1 10q-1 8-9 5q-9 1-7-9q-2-8-8-14z" fill={WHITE} />
        <Line d="M27 28q1-5 5-3" width={1.1} />
      </Mirrored>
      <path d="M-3 34l-5 10h6l-2 9l11-13H1l3-6z" fill={GOLD} stroke-width="1.2" />
    </>
  );
}

function SeaCow() {
  const coat = "#7fd6cf";
  return (
    <>
      <circle cy="4" r="41" fill="#0f6f94" />
      <Line d="M-29 34q-6-7-2-13t-2-12M-22 39q3-6 0-12" colour="#59d07c" width={3} />
      <path d="M25 34q-5-14 3-21q5 4 4 10q6-2 10 3q-4 10-17 8z" fill="#ff8fa8" />
      <path d="M-19 6C-25 36-4 50 14 45q13-4 16-16q-15 8-13-23z" fill={coat} />
      <Line d="M-8 30q3 4 6 0q3 4 6 0q3 4 6 0M-2 37q3 4 6 0q3 4 6 0" colour="#2c8f93" width={1.2} />
      <path d="M-16 15q-13 1-16 10q11 3 18-3z" fill={coat} />
      <g transform="translate(-3 -8) rotate(-8) scale(.88)">
        <Tube d="M8 19q21 5 21-13V-40" colour="#ff7a2e" width={4} />
        <Head
          coat={coat}
          muzzle="#d5f3ea"
          eyes={null}
          mouth={<ellipse cy="19" rx="3" ry="3.4" fill="#7b2a2c" />}
        >
          <path d="M-13-19h26q8 0 8 9t-9 10q-7 0-12-4q-5 4-12 4q-9-1-9-10t8-9z" fill={GOLD} />
          <path
            d="M-12-15.5h24q5.5 0 5.5 5.5t-6 6.5q-6 0-11.5-4q-5.5 4-11.5 4q-6-1-6-6.5t5.5-5.5z"
            fill="#e6fbff"
            stroke-width="1"
          />
          <g transform="translate(0 -1.5)">
            <Eyes />
          </g>
        </Head>
      </g>
      <g fill="#e6fbff" stroke-width="1.1">
        <circle cx="27" cy="-49" r="3.8" />
        <circle cx="34" cy="-41" r="2.4" />
        <circle cx="33" cy="2" r="2.6" />
      </g>
    </>
  );
}

export function Crescent() {
  return <path d="M-4-20A20 20 0 1 0 20 4A17 17 0 0 1-4-20z" fill="#ffe066" />;
}

function MoonCow() {
  return (
    <>
      <circle cy="8" r="41" fill={NIGHT} />
      <Sparkle x={-28} y={24} size={0.8} />
      <Sparkle x={29} y={22} fill="#ffe066" />
      <Sparkle x={14} y={18} size={0.5} />
      <g transform="translate(0 27) rotate(-12)">
        <Crescent />
        <Line d="M-15 1q2.5 3 5 0M-8 12q4 3 8 1" width={1.3} />
      </g>
      <g transform="translate(-4 -14) rotate(-16) scale(.92)">
        <Tube d="M-23-5q-7-2-8-10" colour={WHITE} width={1.6} />
        <path d="M-31-13q-6-4-1-10q6 5 1 10z" fill={INK} />
        <Tube d="M-18 6l-14 7M-12 10l-12 10M17 7l15 8M11 10l11 11" colour={WHITE} width={6} />
        <Hoof x={-32} y={13} turn={63} />
        <Hoof x={-24} y={20} turn={50} />
        <Hoof x={32} y={15} turn={-62} />
        <Hoof x={22} y={21} turn={-45} />
        <Body patch={INK} />
        <g transform="translate(23 -11) rotate(20) scale(.64)" stroke-width="2.3">
          <Head eyes={<ShutEyes />} mouth={<Grin />}>
            <Forelock fill={INK} />
          </Head>
        </g>
      </g>
    </>
  );
}

export const COW_PICTURES = {
  cowabunga: Cowabunga,
  "brown-cow": BrownCow,
  "cash-cow": CashCow,
  "cat-cow": CatCow,
  "holy-cow": HolyCow,
  "cow-poke": CowPoke,
  "mad-cow": MadCow,
  "sea-cow": SeaCow,
  "moon-cow": MoonCow,
};
