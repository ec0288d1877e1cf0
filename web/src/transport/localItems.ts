import { database } from "../../worker/database";
import { storageName } from "../app/site";
import { t } from "../text";
import { Store } from "../ui";

/** What this device's runtime stores. Reading it needs no engine. */
export const localItems = database(storageName("runtime"));

/** True while the browser keeps this page for its Back button. */
export const frozen = new Store(false);
frozen.subscribe(() => localItems.setFrozen(frozen.get()));
addEventListener("pagehide", ({ persisted }) => frozen.set(persisted));
addEventListener("pageshow", () => frozen.set(false));

/** Whether this device's runtime has stored anything. Rejects if the database can't be read. */
export const hasLocalItems = (): Promise<boolean> =>
  Promise.all(["table", "replay", "pad", "daily", "night"].map(localItems.hasAny)).then(
    (found) => found.includes(true),
    (cause) => {
      throw new Error(t("offline-storage-failed"), { cause });
    },
  );
