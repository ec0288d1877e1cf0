/** The small part of the groups code that other pages need without loading the rest. */
import { type Account, accountOf, serverStates, usePlayer } from "../../players";
import { useStore } from "../../ui";
import type { GroupName } from "../../wire";

/**
 * The current player's account, if they have one, and the groups that it was last known to be in.
 * `isKnown` is false until the server has listed those groups to this page.
 */
export function useMembership(): { me: Account | null; groups: GroupName[]; isKnown: boolean } {
  const player = usePlayer();
  const state = useStore(serverStates)[player.key];
  const me = accountOf(player);
  return { me, groups: (me && state?.groups) ?? [], isKnown: !me || !!state };
}
