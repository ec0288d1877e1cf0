import { useRef, useState } from "preact/hooks";
import { NameForm } from "../app/NameForm";
import { t } from "../text";
import { Button, Sheet, useStore } from "../ui";
import { addNamed, checkName, edit } from "./names";
import { PlayerButtons } from "./PlayerButtons";
import { currentPlayer, hasRoom, type Player, players, switchTo, usePlayer } from "./roster";
import type { Sitter } from "./seats";

interface WhoFormProps {
  label?: string;
  action: string;
  /** The keys of the players who are already at the table, and so can't be chosen. */
  beside?: (string | undefined)[];
  /** Whether someone may play as a guest, without becoming one of the device's players. */
  guests?: boolean;
  /** Runs before a player is named or created. Resolving to false cancels that. */
  allows?: (name: string) => Promise<boolean>;
  onChoose: (who: Sitter) => Promise<unknown>;
}

/** Asks who this is. A typed name never selects a player by itself, unless it was prefilled. */
export function WhoForm({ label, action, beside, guests, allows, onChoose }: WhoFormProps) {
  const player = usePlayer();
  const isFree = ({ key }: Player) => (beside ? !beside.includes(key) : key !== player.key);
  const others = useStore(players).filter((other) => other.name && isFree(other));
  const [asking, setAsking] = useState<{ name: string; alike: Player[] } | null>(null);
  // The cookies may bring the name a moment late. It never replaces what was typed.
  const shown = useRef({ name: "", isTouched: false }).current;
  if (!shown.isTouched && !beside) shown.name = player.name;

  async function choose(name: string, who: () => Promise<Sitter> | Sitter) {
    if (allows && !(await allows(name))) return setAsking(null);
    const sitter = await who();
    if (!beside && "key" in sitter) switchTo(sitter.key);
    await onChoose(sitter);
    setAsking(null);
  }
  const asPlayer = ({ key, name }: Player) => choose(name, () => ({ key }));
  const asGuest = (guest: string) => choose(guest, () => ({ guest }));
  const asNew = (name: string) =>
    choose(name, async () => {
      const current = currentPlayer.get();
      if (current.name || beside) return { key: await addNamed(name) };
      await edit(current.key, { name });
      return { key: current.key };
    });

  async function submit(typed: string) {
    const current = currentPlayer.get();
    if (!beside && typed !== "" && typed === current.name) return asPlayer(current);
    const { name, alike } = await checkName(typed);
    const free = alike.filter((each) => !beside?.includes(each.key));
    const isPlainlyNew = free.length === 0 && (beside || !currentPlayer.get().name);
    if (!isPlainlyNew) return setAsking({ name, alike: free });
    return beside && (alike.length > 0 || !hasRoom()) ? asGuest(name) : asNew(name);
  }

  return (
    <>
      {beside && <PlayerButtons among={others} onChoose={asPlayer} />}
      <div
        onInput={() => {
          shown.isTouched = true;
        }}
      >
        <NameForm
          key={shown.name}
          label={label}
          initial={shown.name}
          action={action}
          focus={!beside || others.length === 0}
          onSubmit={submit}
        />
      </div>
      {!beside && others.length > 0 && <p class="soft">{t("player-or-other")}</p>}
      {!beside && <PlayerButtons among={others} onChoose={asPlayer} />}
      {asking && (
        <Sheet title={t("player-who-is", { name: asking.name })} onClose={() => setAsking(null)}>
          <p>
            {t(asking.alike[0] ? "player-namesake" : "player-newcomer", {
              name: asking.alike[0]?.name ?? asking.name,
            })}
          </p>
          <PlayerButtons among={asking.alike} onChoose={asPlayer} />
          <Button icon="plus" onClick={() => asNew(asking.name)}>
            {t("player-as-new")}
          </Button>
          {guests && (
            <Button icon="people" onClick={() => asGuest(asking.name)}>
              {t("player-as-guest")}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
