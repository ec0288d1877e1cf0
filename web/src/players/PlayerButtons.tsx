import { Button, useWorking } from "../ui";
import { Face } from "../ui/Avatar";
import "./players.css";
import { type Player, shownName } from "./roster";

interface PlayerButtonsProps {
  among: Player[];
  /** The key of the currently chosen player. */
  marked?: string;
  onChoose: (player: Player) => unknown;
}

/** A button for each of some players. */
export function PlayerButtons({ among, marked, onChoose }: PlayerButtonsProps) {
  const [working, run] = useWorking();
  if (among.length === 0) return null;
  return (
    <ul class="player-buttons wrap">
      {among.map((player) => (
        <li key={player.key}>
          <Button
            tone={player.key === marked ? "gold" : "plain"}
            disabled={working}
            onClick={() => run(() => onChoose(player))}
          >
            <Face face={player.face} />
            <span class="name">{shownName(player)}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}
