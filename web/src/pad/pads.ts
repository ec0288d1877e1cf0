import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/router";
import { failedWith, get, post } from "../net/api";
import { stored } from "../ui";
import type { NewPad, PadEdit, PadKind, PadMade, PadState } from "../wire";

const REFRESH_EVERY = 2000;

export const PAD_TITLES: Record<PadKind, string> = {
  cowbell: "COWBELL scorepad",
  referee: "Referee",
  helper: "Guess helper",
};

interface Kept {
  token: string;
  kind: PadKind;
  names: string[];
  added: number;
}

/** The scorepads that this browser may write on, by id. */
export const pads = stored<Record<string, Kept>>("pads", {});

export async function startPad(setup: NewPad): Promise<void> {
  const { id, token } = await post<PadMade>("/pads", setup);
  pads.patch({ [id]: { token, kind: setup.kind, names: setup.names ?? [], added: Date.now() } });
  navigate(`/pad/${id}`);
}

export interface PadProps {
  pad: PadState;
  /** Rejects with the reason, if the edit is refused. */
  edit: (edit: PadEdit) => Promise<void>;
}

/** A scorepad as it changes, whoever is writing on it. */
export function usePad(id: string): Partial<PadProps> & { gone?: string } {
  const [pad, setPad] = useState<PadState>();
  const [gone, setGone] = useState<string>();
  const token = pads.get()[id]?.token;
  const show = (next: PadState) =>
    setPad((old) => (old && old.version >= next.version ? old : next));

  useEffect(() => {
    let timer = 0;
    let wanted = true;
    async function refresh() {
      try {
        if (!document.hidden) show(await get<PadState>(`/pads/${id}`, token));
      } catch (error) {
        if (failedWith(error, 404)) return setGone((error as Error).message);
      }
      if (wanted) timer = setTimeout(refresh, REFRESH_EVERY);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);

  const edit = async (edit: PadEdit) =>
    show(await post<PadState>(`/pads/${id}/edits`, { version: pad?.version, edit }, token));
  return { pad, edit, gone };
}
