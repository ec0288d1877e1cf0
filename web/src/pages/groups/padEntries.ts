/** A group follows a scorepad, so clearing one would take its games away. A new pad is made instead. */
import type { Account } from "../../players";
import { isAbsent } from "../../transport/api";
import { toastError } from "../../ui";
import type { GroupName, NewPad, PadEntered } from "../../wire";
import { startPad } from "../pad/pads";
import { groupApi, personIn } from "./groups";

export type Entry = PadEntered & { group: string };

/** Who is who on a pad, in each of these groups that follows it. */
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
