/** Small decorative pictures that load without the deck. Size them from CSS. */
import { GOLD, INK, PEN, RED, WHITE } from "./palette";
import { BellShape, Forelock, Grin, Head, Line } from "./parts";

type Props = { class?: string };

export function LogoCow(props: Props) {
  return (
    <svg class={props.class} viewBox="-45 -40 90 94" aria-hidden="true" {...PEN} stroke-width="2">
      <path d="M-17 20q17 14 34 0v7q-17 13-34 0z" fill={RED} />
      <g transform="translate(0 39) rotate(8) scale(.42)" stroke-width="4">
        <BellShape />
      </g>
      <g transform="rotate(-5)">
        <Head patch="#c08a5c" mouth={<Grin />}>
          <Forelock fill="#7a4322" />
        </Head>
      </g>
    </svg>
  );
}

export function Bell(props: Props) {
  return (
    <svg class={props.class} viewBox="-35 -35 70 70" aria-hidden="true" {...PEN} stroke-width="2.6">
      <BellShape />
    </svg>
  );
}

export function Chicken(props: Props) {
  return (
    <svg class={props.class} viewBox="-45 -47 90 94" aria-hidden="true" {...PEN} stroke-width="2">
      <Line d="M-6 30v12m-6 1l6-1l5 2M10 30v12m-6 1l6-1l5 2" colour="#d97a12" width={3} />
      <path d="M20-2q2-20 12-20q4 3 2 9q8-2 8 4q-1 5-5 7q6 4 0 10z" fill="#d98a3d" />
      <path d="M-22-28q-6-11 2-12q4 0 5 4q1-9 7-8q5 2 3 9q7-4 9 1q0 6-7 9z" fill={RED} />
      <path
        d="M-29-14q0-17 16-17q15 0 17 17q3 14 20 10q12-2 12 10Q34 33 2 33Q-31 33-31 4z"
        fill={WHITE}
      />
      <path d="M-29-7q-7 10 0 13q7-2 4-13z" fill={RED} />
      <path d="M-27-17l-14 6l14 5q4-5 0-11z" fill={GOLD} />
      <path d="M-6 7q14-4 27 1q0 6-6 6q0 6-7 5Q-6 24-6 7z" fill="#f7dfa8" />
      <g stroke="none">
        <ellipse cx="-17" cy="-16" rx="3" ry="3.7" fill={INK} />
        <circle cx="-16" cy="-17.4" r="1.2" fill={WHITE} />
        <ellipse cx="-12" cy="-7" rx="4.5" ry="3" fill="#f9b9ae" />
      </g>
    </svg>
  );
}
