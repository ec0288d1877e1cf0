const STARS = [
  [90, 60],
  [260, 30],
  [420, 84],
  [560, 28],
  [640, 110],
  [700, 20],
  [905, 24],
  [1040, 40],
  [1130, 96],
  [1290, 44],
  [1480, 80],
] as const;
const POSTS = Array.from({ length: 12 }, (_, index) => `M${470 + index * 24} 212v26`).join("");

const Cloud = ({ x, y, scale = 1 }: { x: number; y: number; scale?: number }) => (
  <path
    fill="#fff"
    opacity=".85"
    transform={`translate(${x} ${y}) scale(${scale})`}
    d="M0 30a14 14 0 0 1 8-26 22 22 0 0 1 40-6 16 16 0 0 1 24 10 12 12 0 0 1 2 22z"
  />
);

const Tree = ({ x, y }: { x: number; y: number }) => (
  <g transform={`translate(${x} ${y})`}>
    <path d="M-3 0h6v-24h-6z" fill="#6b4226" />
    <path fill="var(--tree)" d="M-16-16a13 13 0 0 1-2-24 18 18 0 0 1 36 0 13 13 0 0 1-2 24z" />
  </g>
);

/** The farm behind a page's heading, by day or by night. Its middle shows on any screen. */
export function HeaderPicture() {
  return (
    <svg
      class="header-picture layer"
      viewBox="0 0 1600 260"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <g class="by-night" fill="#fff3c4">
        {STARS.map(([x, y]) => (
          <path
            key={x}
            d={`M${x} ${y - 4}l1.2 2.8 2.8 1.2-2.8 1.2-1.2 2.8-1.2-2.8-2.8-1.2 2.8-1.2z`}
          />
        ))}
        <path d="M632 128a24 24 0 1 0 22 34 20 20 0 0 1-22-34z" />
      </g>
      <g class="by-day">
        <circle cx="628" cy="172" r="44" fill="#fff3c4" opacity=".6" />
        <circle cx="628" cy="172" r="31" fill="#ffd75e" />
        <Cloud x={170} y={70} scale={1.3} />
        <Cloud x={450} y={100} />
        <Cloud x={1070} y={64} scale={1.2} />
        <Cloud x={1380} y={110} scale={0.9} />
      </g>
      <path fill="var(--hill-far)" d="M0 180q180-60 380-10t420 20 380-30 420 10v100H0z" />
      <Tree x={330} y={176} />
      <Tree x={1180} y={176} />
      <Tree x={1226} y={170} />
      <g class="header-barn" transform="translate(892 146)" stroke-linejoin="round">
        <path d="M72 76V22a14 14 0 0 1 28 0v54z" fill="#e8dcc4" />
        <path d="M72 22a14 14 0 0 1 28 0z" fill="#8fa3ad" />
        <path d="M0 76V32l12-20L40 0l28 12 12 20v44z" fill="#c23b2a" />
        <path
          d="M-4 36 11 11 40-2l29 13 15 25"
          fill="none"
          stroke="#6b2a1c"
          stroke-width="6"
          stroke-linecap="round"
        />
        <path
          d="M24 76V42h32v34zM24 42l32 34M56 42 24 76"
          fill="#a32f20"
          stroke="#fffaf0"
          stroke-width="3"
        />
        <circle cx="40" cy="24" r="7" fill="#ffd75e" stroke="#fffaf0" stroke-width="3" />
      </g>
      <path fill="var(--hill-near)" d="M0 214q260-30 520 8 200 16 380-6 300-26 700 6v48H0z" />
      <path
        stroke="var(--fence)"
        stroke-width="4"
        stroke-linecap="round"
        d={`${POSTS}M462 219h280M462 230h280`}
      />
      <path fill="var(--page)" d="M0 248q200-14 400-2t400 2 400-4 400 4v20H0z" />
    </svg>
  );
}
