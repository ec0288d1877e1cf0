import { Bell } from "../../art/mascots";

const CONFETTI = 28;

/** The winner rings the bell. */
export function Fanfare({ name }: { name: string | null }) {
  return (
    <div class="cb-fanfare">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i key={i} style={{ "--turn": i / CONFETTI, "--reach": 0.55 + ((i * 7) % 10) / 18 }} />
      ))}
      <Bell />
      <p class="name">{name === null ? "You win!" : `${name} wins!`}</p>
    </div>
  );
}
