/** The animals that stand for players, each drawn in a box of 64 by 64. */
export const INK = "#3a2416";
const CREAM = "#fffaf0";

const Eyes = ({ y, apart }: { y: number; apart: number }) => (
  <g stroke="none">
    {[32 - apart, 32 + apart].map((x) => (
      <g key={x}>
        <circle cx={x} cy={y} r="2.7" fill={INK} />
        <circle cx={x + 0.9} cy={y - 0.9} r="0.9" fill="#fff" />
      </g>
    ))}
  </g>
);

const Cheeks = ({ y, apart }: { y: number; apart: number }) => (
  <path d={`M${31.5 - apart} ${y}h1M${31.5 + apart} ${y}h1`} stroke="#ffb3a8" stroke-width="4.5" />
);

const Muzzle = ({ y }: { y: number }) => (
  <path d={`M26 ${y + 3}q4 3 6-1v-2 2q2 4 6 1`} fill="none" stroke-width="1.5" />
);

const Whiskers = ({ y }: { y: number }) => (
  <path d={`M8 ${y - 2}l11 2m0 3-10 3M56 ${y - 2}l-11 2m0 3 10 3`} stroke-width="1.2" />
);

export const CowFace = () => (
  <>
    <path d="M22 20q-7-3-5-11 3 5 9 6zM42 20q7-3 5-11-3 5-9 6z" fill="#ffe29a" />
    <path d="M19 23q-9-4-13 2 4 8 13 5zM45 23q9-4 13 2-4 8-13 5z" fill="#8a5a3b" />
    <path d="M17 30q0-16 15-16t15 16v12H17z" fill={CREAM} />
    <path d="M35 15q11 1 11 15v4q-12 2-12-8z" fill="#c98f5e" stroke="none" />
    <path d="M17 42V30q0-16 15-16t15 16v12" fill="none" />
    <rect x="14" y="36" width="36" height="19" rx="9.5" fill="#ffb3b0" />
    <path d="M25 42v2M39 42v2M28 49q4 2.5 8 0" fill="none" />
    <Eyes y={29} apart={7} />
  </>
);

export const HenFace = () => (
  <>
    <path d="M25 21q-7-10 1-10 1-6 6-6t6 6q8 0 1 10z" fill="#e04a36" />
    <path d="M14 40q0-22 18-22t18 22q0 16-18 16T14 40z" fill={CREAM} />
    <path d="M32 43q-6 8-2 9 2 0 2-2 0 2 2 2 4-1-2-9z" fill="#e04a36" stroke-width="1.5" />
    <path d="m26 39 6-4 6 4-6 6z" fill="#ffb020" />
    <path d="M20 41h1M43 41h1" stroke="#ffc4bd" stroke-width="5" />
    <Eyes y={33} apart={8} />
  </>
);

const PigFace = () => (
  <>
    <path d="M15 28q-5-10-1-16 9 0 13 7zM49 28q5-10 1-16-9 0-13 7z" fill="#f58f9b" />
    <ellipse cx="32" cy="36" rx="20" ry="19" fill="#ffc0c4" />
    <ellipse cx="32" cy="41" rx="9" ry="6.5" fill="#f58f9b" />
    <path d="M29 40v2M35 40v2" />
    <Eyes y={31} apart={9} />
  </>
);

const SheepFace = () => (
  <>
    <path
      d="M22 13a9 9 0 0 1 20 0 9 9 0 0 1 11 13 9 9 0 0 1 0 16 9 9 0 0 1-11 11 13 13 0 0 1-20 0 9 9 0 0 1-11-11 9 9 0 0 1 0-16 9 9 0 0 1 11-13z"
      fill={CREAM}
    />
    <path d="M21 27q-9 0-10 7 7 3 11-2zM43 27q9 0 10 7-7 3-11-2z" fill="#c9a58a" />
    <path d="M20 25q4 3 8-1 4 4 8 0 4 4 8 1 3 26-12 26T20 25z" fill="#e8cdb4" />
    <path d="m29 41 3 2 3-2M32 43v3" fill="none" />
    <Eyes y={34} apart={6} />
  </>
);

const HorseFace = () => (
  <>
    <path d="M20 22q-5-9-1-15 7 3 8 11zM44 22q5-9 1-15-7 3-8 11z" fill="#b9774a" />
    <path d="M17 29q0-15 15-15t15 15l-4 17H21z" fill="#c98a58" />
    <path d="M30 22h4l2 18h-8z" fill={CREAM} stroke="none" />
    <path d="M23 20q1-11 11-10 7 1 7 9-4-1-6-4-1 7-6 9 0-3-1-5-2 2-5 1z" fill="#5b3822" />
    <ellipse cx="32" cy="47" rx="13" ry="10" fill="#f1d3b3" />
    <path d="M27 44v2M37 44v2M28 51q4 2.5 8 0" fill="none" />
    <Eyes y={31} apart={8} />
  </>
);

const GoatFace = () => (
  <>
    <path d="M23 19Q22 10 15 7q12-1 14 10zM41 19q1-9 8-12-12-1-14 10z" fill="#d9a85f" />
    <path d="M20 23Q9 23 6 32q10 3 15-3zM44 23q11 0 14 9-10 3-15-3z" fill="#d9d2c5" />
    <path d="M27 50q0 7 5 11 5-4 5-11z" fill="#d9d2c5" />
    <path d="M18 29q0-14 14-14t14 14q-2 23-14 23T18 29z" fill={CREAM} />
    <path d="M29 39h6l-3 3z" fill="#f58f9b" stroke-width="1.5" />
    <Muzzle y={42} />
    <Eyes y={31} apart={7} />
  </>
);

const DuckFace = () => (
  <>
    <path d="M29 17q-6-5-3-8 4 1 6 5 1-6 6-7 2 5-3 10z" fill="#ffe066" />
    <ellipse cx="32" cy="36" rx="20" ry="20" fill="#ffe066" />
    <path d="M20 43q6-1 8-5 4-3 8 0 2 4 8 5-2 8-12 8t-12-8z" fill="#ff9838" />
    <path d="M24 44q8 4 16 0" fill="none" stroke-width="1.5" />
    <Cheeks y={38} apart={15} />
    <Eyes y={31} apart={9} />
  </>
);

const DogFace = () => (
  <>
    <rect x="15" y="14" width="34" height="40" rx="17" fill={CREAM} />
    <ellipse cx="39.5" cy="30" rx="6" ry="7" fill="#e0b07c" stroke="none" />
    <path
      d="M24 16Q9 13 7 30q-1 11 6 10 6-3 11-24zM40 16q15-3 17 14 1 11-6 10-6-3-11-24z"
      fill="#a5683c"
    />
    <path d="M29 46v4a3 3 0 0 0 6 0v-4l-3-2z" fill="#f58f9b" stroke-width="1.5" />
    <ellipse cx="32" cy="39" rx="3.5" ry="2.2" fill={INK} />
    <Muzzle y={41} />
    <Eyes y={31} apart={7} />
  </>
);

const CatFace = () => (
  <>
    <path d="M13 30q-3-12 1-20 8 2 12 9h12q4-7 12-9 4 8 1 20 7 24-19 24T13 30z" fill="#aab2bd" />
    <path d="m16 15 6 6-6 4zM48 15l-6 6 6 4z" fill="#ffc0c4" stroke="none" />
    <path d="M32 21v5M27 22l1 3M37 22l-1 3" stroke="#6f7885" />
    <path d="M29.5 39h5L32 42z" fill="#f58f9b" stroke-width="1.5" />
    <Muzzle y={42} />
    <Whiskers y={41} />
    <Eyes y={34} apart={9} />
  </>
);

const RabbitFace = () => (
  <>
    <path d="M22 29Q13 6 22 3q8 1 8 24zM42 29Q51 6 42 3q-8 1-8 24z" fill={CREAM} />
    <path d="m22.5 10 2.5 13M41.5 10 39 23" stroke="#ffc0c4" stroke-width="3.5" />
    <ellipse cx="32" cy="41" rx="19" ry="16" fill={CREAM} />
    <path d="M29 47v5h6v-5" fill="#fff" stroke-width="1.5" />
    <path d="M30 41h4l-2 2z" fill="#f58f9b" stroke-width="1.5" />
    <Muzzle y={43} />
    <Cheeks y={44} apart={13} />
    <Eyes y={37} apart={8} />
  </>
);

const FoxFace = () => (
  <>
    <path d="M13 28q-3-12 1-20 9 3 13 11zM51 28q3-12-1-20-9 3-13 11z" fill="#7a4326" />
    <path d="M7 39q5-22 25-22t25 22Q44 54 32 55 20 54 7 39z" fill="#f28a3c" />
    <path d="M7 39q19-5 25 10 6-15 25-10Q44 54 32 55 20 54 7 39z" fill={CREAM} />
    <ellipse cx="32" cy="48" rx="3" ry="2.2" fill={INK} />
    <Eyes y={33} apart={9} />
  </>
);

const OwlFace = () => (
  <>
    <path
      d="M12 11q7 5 12 5 8-2 16 0 5 0 12-5 0 7-2 11 9 34-18 34T14 22q-2-4-2-11z"
      fill="#a5744a"
    />
    <circle cx="23" cy="32" r="9" fill="#fff1cf" />
    <circle cx="41" cy="32" r="9" fill="#fff1cf" />
    <path d="m28.5 39 3.5-3 3.5 3-3.5 6z" fill="#ffb020" />
    <path
      d="m22 47 2 2 2-2M38 47l2 2 2-2M30 50l2 2 2-2"
      fill="none"
      stroke="#fff1cf"
      stroke-width="1.5"
    />
    <Eyes y={32} apart={8} />
  </>
);

const FrogFace = () => (
  <>
    <path
      d="M13 28a9.5 9.5 0 1 1 16-7h6a9.5 9.5 0 1 1 16 7q5 5 5 11 0 14-24 14T8 39q0-6 5-11z"
      fill="#7cc65a"
    />
    <path d="M19.5 21h.1M44.5 21h.1" stroke="#fff" stroke-width="11" />
    <path d="M20 39q12 11 24 0M29 32v1M35 32v1" fill="none" />
    <Cheeks y={38} apart={18} />
    <Eyes y={21} apart={12} />
  </>
);

const BeeFace = () => (
  <>
    <path d="M17 31Q3 30 5 21q7-7 16 4zM47 31q14-1 12-10-7-7-16 4z" fill="#eaf7ff" />
    <path d="M28 19q0-7-5-9M36 19q0-7 5-9" fill="none" />
    <path d="M22 10h.1M42 10h.1" stroke-width="6" />
    <circle cx="32" cy="37" r="19" fill="#ffd23e" />
    <path d="M18 24q14-12 28 0-14-3-28 0zM17 48q15 6 30 0l-3 4q-12 3-24 0z" fill={INK} />
    <path d="M28 41q4 4 8 0" fill="none" />
    <Cheeks y={40} apart={12} />
    <Eyes y={34} apart={7} />
  </>
);

const MouseFace = () => (
  <>
    <circle cx="16" cy="21" r="11" fill="#cbb9ab" />
    <circle cx="48" cy="21" r="11" fill="#cbb9ab" />
    <path d="M16 21h.1M48 21h.1" stroke="#ffc0c4" stroke-width="13" />
    <path d="M15 37q0-16 17-16t17 16q-3 15-17 18-14-3-17-18z" fill="#cbb9ab" />
    <circle cx="32" cy="44" r="2.5" fill="#f58f9b" stroke-width="1.5" />
    <path d="M29 50q3 1.5 6 0" fill="none" stroke-width="1.5" />
    <Whiskers y={44} />
    <Eyes y={36} apart={7} />
  </>
);

const HedgehogFace = () => (
  <>
    <path
      d="m15 50-8-4 4-5-7-6 7-4-4-8 8-1v-9l8 2 3-8 6 5 6-5 3 8 8-2v9l8 1-4 8 7 4-7 6 4 5-8 4z"
      fill="#8a5a3b"
    />
    <path d="M15 40q0-15 9-15 5 0 8 5 3-5 8-5 9 0 9 15-3 15-17 15T15 40z" fill="#f7dfbf" />
    <circle cx="32" cy="43" r="2.2" fill={INK} />
    <path d="M28 49q4 2.5 8 0" fill="none" />
    <Cheeks y={44} apart={11} />
    <Eyes y={37} apart={7} />
  </>
);

/** Each drawing and its background colour. The first four are for seats that have no player. */
export const DRAWINGS = {
  cow: [CowFace, "#8ecdf0"],
  hen: [HenFace, "#ffd36b"],
  pig: [PigFace, "#a5d98b"],
  sheep: [SheepFace, "#c9b3f0"],
  horse: [HorseFace, "#b5e3c8"],
  goat: [GoatFace, "#f7a98f"],
  duck: [DuckFace, "#7fc4e8"],
  dog: [DogFace, "#8fd6c9"],
  cat: [CatFace, "#ffd9a0"],
  rabbit: [RabbitFace, "#f7b1cf"],
  fox: [FoxFace, "#bfe29a"],
  owl: [OwlFace, "#a9b4ee"],
  frog: [FrogFace, "#ffe9a3"],
  bee: [BeeFace, "#d5b8f2"],
  mouse: [MouseFace, "#a8dcf2"],
  hedgehog: [HedgehogFace, "#ffc98a"],
} as const;
