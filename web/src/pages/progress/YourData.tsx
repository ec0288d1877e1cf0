import { useRef, useState } from "preact/hooks";
import { isStatic } from "../../app/site";
import { type Player, shownName, switchTo } from "../../players";
import { downloadData, loadData } from "../../players/download";
import { deletePlayer } from "../../players/moving";
import { requireRoom } from "../../players/names";
import { addPlayer } from "../../players/roster";
import { t } from "../../text";
import { Button, RemoveButton, Sheet, toast, toastError } from "../../ui";

export function YourData({ player }: { player: Player }) {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File | null>(null);
  const name = shownName(player);

  async function load(key: string, chosen: File) {
    const { added, games } = await loadData(key, chosen);
    setFile(null);
    toast(added > 0 ? t("player-load-done", { count: games }) : t("player-load-nothing"));
  }

  async function loadAsNew(chosen: File) {
    requireRoom();
    const { key } = addPlayer();
    await load(key, chosen).catch((error) => {
      void deletePlayer(key).catch(() => {});
      throw error;
    });
    switchTo(key);
  }

  function pick(input: HTMLInputElement) {
    const [chosen] = input.files ?? [];
    input.value = "";
    // Loading can't be undone, so a player who has a name is asked whose file it is.
    if (chosen && player.name) setFile(chosen);
    else if (chosen) load(player.key, chosen).catch(toastError);
  }

  async function erase() {
    await deletePlayer(player.key);
    toast(t("player-delete-done", { name }));
  }

  return (
    <>
      <p class="soft">{t(isStatic ? "player-data-static" : "player-data-note")}</p>
      <div class="progress-buttons wrap">
        <Button icon="download" onClick={() => downloadData(player.key)}>
          {t("player-download")}
        </Button>
        <Button icon="plus" onClick={() => picker.current?.click()}>
          {t("player-load")}
        </Button>
        <RemoveButton
          icon="erase"
          title={t("player-delete-title", { name })}
          text={t(isStatic ? "player-delete-static" : "player-delete-text")}
          yes={t("player-delete")}
          onYes={erase}
        >
          {t("player-delete")}
        </RemoveButton>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
      {file && (
        <Sheet title={t("player-load")} onClose={() => setFile(null)}>
          <p>{t("player-load-whose")}</p>
          <Button onClick={() => load(player.key, file)}>
            <span class="name">{t("player-load-into", { name })}</span>
          </Button>
          <Button icon="plus" onClick={() => loadAsNew(file)}>
            {t("player-as-new")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
