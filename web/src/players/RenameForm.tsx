import { useState } from "preact/hooks";
import { NameForm } from "../app/NameForm";
import { t } from "../text";
import { Button, Sheet, useStore } from "../ui";
import { checkName, edit } from "./names";
import { type Player, players } from "./roster";

interface RenameFormProps {
  /** The player's key. */
  player: string;
  label?: string;
  focus?: boolean;
  onDone?: () => unknown;
}

/** Renames a player. If another player here has that name, it asks whether they are one person. */
export function RenameForm({ player: key, label, focus, onDone }: RenameFormProps) {
  const player = useStore(players).find((each) => each.key === key);
  const [asking, setAsking] = useState<{ name: string; namesake: Player } | null>(null);

  async function finish(change: Promise<void>) {
    await change;
    setAsking(null);
    await onDone?.();
  }

  async function submit(typed: string) {
    if (typed !== "" && typed === player?.name) return onDone?.();
    const { name, alike } = await checkName(typed);
    const namesake = alike.find((each) => each.key !== key);
    return namesake ? setAsking({ name, namesake }) : finish(edit(key, { name }));
  }

  const merge = (into: string) =>
    finish(import("./moving").then((module) => module.merge(key, into)));
  return (
    <>
      <NameForm
        label={label}
        initial={player?.name}
        action={t("app-save")}
        focus={focus}
        onSubmit={submit}
      />
      {asking && (
        <Sheet title={t("player-who-is", { name: asking.name })} onClose={() => setAsking(null)}>
          <p>{t("player-same", { name: asking.namesake.name })}</p>
          <Button onClick={() => merge(asking.namesake.key)}>{t("player-same-merge")}</Button>
          <Button autofocus onClick={() => finish(edit(key, { name: asking.name }))}>
            {t("player-same-no")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
