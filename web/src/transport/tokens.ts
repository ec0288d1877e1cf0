import { stored } from "../ui";
import type { Created, Join, NewTable, Seated } from "../wire";
import { failedWith, post } from "./api";

interface Held {
  /** One for each person who plays at the table on this device. */
  tokens: string[];
  /** When the last was added. */
  added: number;
  /** One of several tokens has gone, and the players left have not yet taken the device back. */
  wasShared?: boolean;
}

/** The seats that this browser holds, by table id. There are no accounts: a token is a seat. */
export const heldTokens = stored<Record<string, Held | undefined>>("tables", {});

export const tokensFor = (id: string): string[] => heldTokens.get()[id]?.tokens ?? [];

export const sharingOf = (id: string): { tokens: string[]; wasShared: boolean } => ({
  tokens: tokensFor(id),
  wasShared: heldTokens.get()[id]?.wasShared ?? false,
});

export function addToken(id: string, token: string): void {
  heldTokens.patch({ [id]: { tokens: [...tokensFor(id), token], added: Date.now() } });
}

export function dropToken(id: string, token: string): void {
  const held = heldTokens.get()[id];
  if (!held?.tokens.includes(token)) return;
  const tokens = held.tokens.filter((other) => other !== token);
  heldTokens.patch({ [id]: tokens.length > 0 ? { ...held, tokens, wasShared: true } : undefined });
}

export function endSharing(id: string): void {
  const held = heldTokens.get()[id];
  heldTokens.patch({ [id]: held && { ...held, wasShared: false } });
}

export const forgetTable = (id: string): void => heldTokens.patch({ [id]: undefined });

export const tablePath = (id: string): string => `/tables/${encodeURIComponent(id)}`;

/** Opens every seat that this device has in a lobby. */
export async function leaveLobby(id: string): Promise<void> {
  for (const token of tokensFor(id)) {
    await post(`${tablePath(id)}/commands`, { type: "leave" }, token).catch((error) => {
      // Such a token has no seat to give up.
      if (!failedWith(error, 401, 403, 404)) throw error;
    });
  }
}

export async function takeSeat(id: string, join: Join, hostToken?: string): Promise<void> {
  const { token } = await post<Seated>(`${tablePath(id)}/seats`, join, hostToken);
  addToken(id, token);
}

/** Makes a table, sits down at it as its host, and gives its id. */
export async function openTable(table: NewTable, name: string): Promise<string> {
  const { id, host_token } = await post<Created>("/tables", table);
  await takeSeat(id, { name }, host_token);
  return id;
}
