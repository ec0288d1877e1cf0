import { Face } from "../../players";
import { Icon } from "../../ui";
import "./podium.css";

const FLAGS = Array.from({ length: 15 }, (_, index) => index);
const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

export interface Placed {
  name: string;
  face: string | undefined;
  /** Counted from 1. Tied people have the same place. */
  place: number;
}

interface PodiumProps {
  /** Best first. Only the first three are shown. */
  people: Placed[];
  heading: string;
  caption: string;
  /** Why the first is ahead of the second, if their scores are equal. */
  tieBreak?: string;
}

/** The first three places. Set `font-size` to scale the podium. */
export function Podium({ people, heading, caption, tieBreak }: PodiumProps) {
  return (
    <section class="night-podium">
      <div class="night-bunting row" aria-hidden="true">
        {FLAGS.map((n) => (
          <i key={n} />
        ))}
      </div>
      <div class="night-confetti layer" aria-hidden="true">
        {CONFETTI.map((n) => (
          <i key={n} style={{ "--n": n, "--wait": (n * 7) % 11 }} />
        ))}
      </div>
      <h2 class="name">{heading}</h2>
      <p class="name">{caption}</p>
      {tieBreak && <p>{tieBreak}</p>}
      <ol class="night-steps">
        {people.slice(0, 3).map(({ name, face, place }, index) => (
          <li key={index} class={`place-${place}`}>
            {place === 1 && <Icon name="crown" />}
            <Face face={face} />
            <b class="name">{name}</b>
            <span class="night-step centre">{place}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
