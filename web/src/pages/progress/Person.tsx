import { useState } from "preact/hooks";
import { NameForm } from "../../app/NameForm";
import { isStatic } from "../../app/site";
import { FACES, Face, type Player, players, shownName, switchTo, usePlayer } from "../../players";
import { merge } from "../../players/moving";
import { addNamed, checkName, edit } from "../../players/names";
import { PlayerButtons } from "../../players/PlayerButtons";
import { RenameForm } from "../../players/RenameForm";
import { t } from "../../text";
import { Button, ConfirmSheet, classes, Sheet, toast, toastError, useStore } from "../../ui";
import { BringSheet } from "./BringSheet";

/** Who the page is about. */
export function Person() {
  const player = usePlayer();
  const [editing, setEditing] = useState(false);
  return (
    <section class="panel person cluster">
      <Face face={player.face} />
      <h2 class="name">{shownName(player)}</h2>
      <Button icon="edit" label={t("player-edit")} onClick={() => setEditing(true)} />
      {editing && <EditSheet player={player} onClose={() => setEditing(false)} />}
    </section>
  );
}

/** Who else plays on this device. */
export function OnThisDevice() {
  const player = usePlayer();
  const others = useStore(players).filter(({ key }) => key !== player.key);
  const [open, setOpen] = useState<"edit" | "add" | "bring" | "merge" | null>(null);
  const close = () => setOpen(null);

  return (
    <>
      {others.length > 0 && <p class="soft">{t("player-others")}</p>}
      <PlayerButtons among={others} onChoose={({ key }) => switchTo(key)} />
      <div class="progress-buttons wrap">
        <Button icon="plus" onClick={() => setOpen("add")}>
          {t("player-add")}
        </Button>
        {!isStatic && (
          <Button icon="phone" onClick={() => setOpen("bring")}>
            {t("player-bring")}
          </Button>
        )}
        {others.length > 0 && (
          <Button icon="people" onClick={() => setOpen("merge")}>
            {t("player-merge")}
          </Button>
        )}
      </div>
      {open === "merge" && <MergeSheet player={player} others={others} onClose={close} />}
      {open === "edit" && <EditSheet player={player} onClose={close} />}
      {open === "bring" && <BringSheet onClose={close} />}
      {open === "add" && <AddSheet onAdded={() => setOpen("edit")} onClose={close} />}
    </>
  );
}

function AddSheet({ onAdded, onClose }: { onAdded: () => void; onClose: () => void }) {
  const [asking, setAsking] = useState<{ name: string; alike: Player[] } | null>(null);

  async function add(name: string) {
    switchTo(await addNamed(name));
    onAdded();
  }

  async function submit(typed: string) {
    const checked = await checkName(typed);
    return checked.alike.length > 0 ? setAsking(checked) : add(checked.name);
  }

  function choose({ key }: Player) {
    switchTo(key);
    onClose();
  }

  return (
    <Sheet title={t("player-add")} onClose={onClose}>
      {asking ? (
        <>
          <p>{t("player-namesake", { name: asking.alike[0]?.name ?? asking.name })}</p>
          <PlayerButtons among={asking.alike} onChoose={choose} />
          <Button icon="plus" onClick={() => add(asking.name)}>
            {t("player-as-new")}
          </Button>
        </>
      ) : (
        <>
          <p>{t("player-add-note")}</p>
          <NameForm label={t("player-name")} action={t("player-add-confirm")} onSubmit={submit} />
        </>
      )}
    </Sheet>
  );
}

function MergeSheet(props: { player: Player; others: Player[]; onClose: () => void }) {
  const { player, others, onClose } = props;
  const [other, setOther] = useState<Player>();
  const name = shownName(player);

  async function confirm({ key }: Player) {
    await merge(key, player.key);
    onClose();
    toast(t("player-merge-done", { name }));
  }

  return other ? (
    <ConfirmSheet
      title={t("player-merge")}
      text={t(name === shownName(other) ? "player-merge-namesakes" : "player-merge-text", {
        name,
        other: shownName(other),
      })}
      yes={t("player-merge-confirm")}
      no={t("player-same-no")}
      onYes={() => confirm(other)}
      onNo={onClose}
    />
  ) : (
    <Sheet title={t("player-merge")} onClose={onClose}>
      <p>{t("player-merge-note", { name })}</p>
      <PlayerButtons among={others} onChoose={setOther} />
    </Sheet>
  );
}

function EditSheet({ player, onClose }: { player: Player; onClose: () => void }) {
  return (
    <Sheet title={t("player-edit")} onClose={onClose}>
      <fieldset class="faces">
        <legend class="sr-only">{t("player-face")}</legend>
        {FACES.map((face) => (
          <label key={face} class={classes(face === player.face && "chosen")}>
            <input
              class="layer"
              type="radio"
              name="face"
              aria-label={t(`player-face-${face}`)}
              checked={face === player.face}
              onChange={() => edit(player.key, { face }).catch(toastError)}
            />
            <Face face={face} />
          </label>
        ))}
      </fieldset>
      <RenameForm player={player.key} focus={false} onDone={onClose} />
    </Sheet>
  );
}
