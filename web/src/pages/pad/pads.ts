import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { isStatic } from "../../app/site";
import { useLoaded } from "../../app/useLoaded";
import { act, exchange, type FactOf, players } from "../../players";
import { type ActingAt, sendAsPlayer } from "../../players/acting";
import { heard } from "../../players/exchange";
import { factsOf, journalChanges } from "../../players/journal";
import { upgraded } from "../../players/start";
import { t } from "../../text";
import { failedWith, isAbsent, send } from "../../transport/api";
import { poll } from "../../transport/poll";
import type { Answer, Method, Routed } from "../../transport/routes";
import { useStore } from "../../ui";
import type { NewPad, PadEdit, PadKind, PadState } from "../../wire";

const REFRESH_EVERY = 2000;

export const padTitle = (kind: PadKind): string => t(`pad-title-${kind}`);

export interface OwnPad {
  id: string;
  kind: PadKind;
  names: string[];
  /** When the pad was added, in milliseconds since 1970. */
  added: number;
}

/** The scorepads of all the device's players, newest first. Undefined until they have been read. */
export function usePads(): OwnPad[] | undefined {
  const keys = useStore(players).map(({ key }) => key);
  const read = async () => (await Promise.all(keys.map((key) => factsOf(key, "pad")))).flat();
  const { value } = useLoaded(read, `${keys} ${useStore(journalChanges)}`);
  const last = useRef<OwnPad[]>();
  if (value) last.current = listOf(value);
  return last.current;
}

function listOf(facts: FactOf<"pad">[]): OwnPad[] {
  const pads = new Map<string, OwnPad>();
  for (const { pad: id, how, change, at } of facts.sort((a, b) => a.version - b.version)) {
    const { setup } = (how === "start" ? change : (change.made ?? {})) as { setup?: NewPad };
    const added = pads.get(id)?.added ?? 1000 * (at ?? 0);
    if (setup) pads.set(id, { id, kind: setup.kind, names: setup.names ?? [], added });
  }
  for (const { pad, how } of facts) if (how === "dismiss") pads.delete(pad);
  return [...pads.values()].sort((a, b) => b.added - a.added);
}

/** The key of the device's player whose pad this is. */
async function writerOf(id: string): Promise<string | undefined> {
  for (const { key } of players.get()) {
    if ((await factsOf(key, "pad", `${id}/start`)).length > 0) return key;
  }
  return undefined;
}

/** Sends a request as the pad's owner, who needs no server. Anyone else reads the server's copy. */
export async function askPad<const T extends string, M extends Method>(
  id: string,
  tail: T & Routed<NoInfer<M>, `/pads/${string}${T}`>,
  acting: ActingAt<M, `/pads/${string}${T}`> & { method: M },
): Promise<Answer<M, `/pads/${string}${T}`>> {
  const path = `/pads/${encodeURIComponent(id)}${tail}`;
  const as = await writerOf(id);
  return as ? sendAsPlayer(path, { ...acting, as }) : send({ ...acting, path, onDevice: isStatic });
}

/** Wait for the cache to get each change, or the pad would revert if the signal were lost. */
const cached = () => Promise.race([exchange(), new Promise((resume) => setTimeout(resume, 1500))]);

export const dismissPad = (id: string): Promise<unknown> =>
  askPad(id, "/dismissals", { method: "POST" }).then(cached);

export async function startPad(setup: NewPad): Promise<string> {
  const { id } = await act("/pads", { body: setup });
  await cached();
  navigate(`/pad/${id}`);
  return id;
}

export interface PadProps {
  pad: PadState;
  /**
   * Edits the pad. Rejects if refused,
   * as when the pad is past `version` (by default, the one shown).
   */
  edit: (edit: PadEdit, version?: number) => Promise<void>;
  /** The game night that the pad belongs to, which names its players and shares it. */
  night?: { id: string; table: string; typeScores: () => void };
}

/** Follows a scorepad as it changes, whoever is writing on it. */
export function usePad(id: string): Partial<PadProps> & { error?: Error } {
  const [pad, setPad] = useState<PadState>();
  const [error, setError] = useState<Error>();
  const seen = useRef({ edits: 0, version: 0 }).current;

  async function refresh() {
    const { edits } = seen;
    try {
      // The pad may be on its way from another of the player's devices, or from an earlier release.
      if (seen.version === 0 && !(await writerOf(id)))
        await Promise.all([isStatic || heard(), upgraded()]);
      const next = await askPad(id, "", { method: "GET" });
      // Ignore an answer that was requested before an edit, as the edit's own answer is newer.
      if (edits === seen.edits) show(next);
    } catch (problem) {
      setError(problem as Error);
      if (isAbsent(problem)) return "done";
    }
    return "again";
  }

  function show(next: PadState) {
    if (next.version > seen.version && (next.yours || seen.version === 0)) void exchange();
    seen.version = next.version;
    setPad((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    setError(undefined);
  }

  async function edit(edit: PadEdit, version = pad?.version ?? 0) {
    seen.edits++;
    try {
      const next = await askPad(id, "/edits", {
        method: "POST",
        body: { version, edit },
      });
      seen.edits++;
      show(next);
    } catch (error) {
      if (failedWith(error, 409)) await refresh();
      throw error;
    }
  }

  useEffect(() => poll(refresh, REFRESH_EVERY), [id]);

  return { pad, edit, error };
}
