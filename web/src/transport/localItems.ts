import { database } from "../../worker/database";
import { storageName } from "../app/site";
import { t } from "../text";

const items = database(storageName("runtime"));

/** Deletes a table or a diary that this device's runtime stored. It needs no engine. */
export const deleteLocal: (kind: "table" | "daily", name: string) => Promise<void> = items.remove;

/** Whether this device's runtime has stored anything. It rejects if the browser won't say. */
export const hasLocalItems = (): Promise<boolean> =>
  items.hasAny().catch((cause) => {
    throw new Error(t("offline-storage-failed"), { cause });
  });
