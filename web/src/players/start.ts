import { heldTokens } from "../transport/tokens";
import { storedOnce } from "../ui/storage";
import { startExchanging } from "./exchange";
import { changePlayer, itemName, OLD_ITEMS, players } from "./roster";

/** Whether an earlier release's page has left anything that is not in a journal yet. */
function needsUpgrade(): boolean {
  const hasLooseSeat = Object.values(heldTokens.get()).some(
    (held) => held && (!held.owners || Object.values(held.owners).some((each) => each.unclaimed)),
  );
  return (
    hasLooseSeat ||
    ["pads", "summaries"].some(storedOnce) ||
    players.get().some((player) => !player.journaled || "edited" in player) ||
    players.get().some(({ key }) => OLD_ITEMS.some((item) => storedOnce(itemName(item, key))))
  );
}

let upgrading: Promise<void> = Promise.resolve();

/** Resolves when the latest upgrade attempt ends. Anything left over waits for the next attempt. */
export const upgraded = (): Promise<void> => upgrading;

export function startPlayers(): void {
  for (const player of players.get()) {
    // A new device's first player has nothing to upgrade.
    const isBlank = !player.name && !player.account && !("edited" in player);
    if (isBlank && Object.keys(heldTokens.get()).length === 0)
      changePlayer(player.key, { journaled: true });
  }
  startExchanging();
  void upgradeAgain();
  addEventListener("online", upgradeAgain);
}

export function upgradeAgain(): Promise<void> {
  upgrading = upgrading
    .then(async () => void (needsUpgrade() && (await (await import("./upgrade")).upgrade())))
    .catch(() => {});
  return upgrading;
}
