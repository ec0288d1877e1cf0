/** Saves a player's journal as a file. */
import { saveFile } from "../app/DownloadButton";
import type { Loaded } from "../wire";
import { act } from "./acting";
import { exchange } from "./exchange";
import { edit } from "./names";
import { noteCopy } from "./reminders";

export async function downloadData(key: string): Promise<void> {
  const asked = { as: key, method: "GET", isFile: true, patient: true } as const;
  saveFile({ ...(await act("/players/{id}/data", asked)), name: "cowcards-player.json" });
  await noteCopy(key);
}

export async function loadData(key: string, file: Blob): Promise<Loaded> {
  const loaded = await act("/players/{id}/data", { as: key, body: file, patient: true });
  // The file may have set the player's name, which an empty edit fetches.
  await edit(key, {});
  await exchange();
  return loaded;
}
