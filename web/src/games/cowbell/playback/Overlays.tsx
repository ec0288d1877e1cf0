import { Bell } from "../../../art/mascots";
import { t } from "../../../text";

const CONFETTI = 28;
const CONFETTI_COLOURS = ["#7cc0f4", "var(--cream)", "var(--gold)", "#f08672"];

/** A ringing bell, confetti and the winner's name, which is null for the person at the screen. */
export function Celebration({ name }: { name: string | null }) {
  return (
    <div class="cb-celebration">
      {Array.from({ length: CONFETTI }, (_, i) => {
        const background = CONFETTI_COLOURS[i % CONFETTI_COLOURS.length];
        const reach = 0.55 + ((i * 7) % 10) / 18;
        return <i key={i} style={{ background, "--turn": i / CONFETTI, "--reach": reach }} />;
      })}
      <Bell />
      <p class="name">{name === null ? t("screen-you-win") : t("screen-they-win", { name })}</p>
    </div>
  );
}
