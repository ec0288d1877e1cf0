/**
 * Clearing a pad that a group follows would remove its games from the group, so a new pad is made.
 */
import type { Account } from "../../players";
import { isAbsent } from "../../transport/api";
import { toastError } from "../../ui";
import type { GroupName, NewPad, PadEntered } from "../../wire";
import { startPad } from "../pad/pads";
import { groupApi, personIn } from "./groups";

export type Entry = PadEntered & { group: string };

/** Returns the members at the pad's seats, for each of these groups that follows the pad. */
export async function entriesOf(pad: string, groups: GroupName[], me: Account): Promise<Entry[]> {
  const entries = groups.map(({ id }) =>
    groupApi(id, me)
      .get(`/pads/${pad}`)
      .then(
        (entry) => (entry.followed ? [{ ...entry, group: id }] : []),
        (error) => (isAbsent(error) ? [] : Promise.reject(error)),
      ),
  );
  return (await Promise.all(entries)).flat();
}

/** Opens a pad like the last one, which counts for the same groups and people. */
export async function startNextPad(setup: NewPad, entries: Entry[], me: Account): Promise<void> {
  const pad = await startPad(setup);
  for (const entry of entries) {
    const api = groupApi(entry.group, me);
    await api
      .get()
      .then((group) => entry.players.map((player) => personIn(group, player)?.id ?? null))
      .then((players) => api.post("/pads", { pad, players }))
      .catch(toastError);
  }
}
