import { stored } from "../ui";
import type { Created, Join, NewTable, Seated } from "../wire";
import { post } from "./api";

interface Keys {
  /** One for each person who plays at the table on this device. */
  tokens: string[];
  /** When the last was added. */
  added: number;
}

/** The seats that this browser holds, by table id. There are no accounts: a token is a seat. */
export const keyring = stored<Record<string, Keys | undefined>>("tables", {});

export const tokensFor = (id: string): string[] => keyring.get()[id]?.tokens ?? [];

export function addToken(id: string, token: string): void {
  keyring.patch({ [id]: { tokens: [...tokensFor(id), token], added: Date.now() } });
}

export function dropToken(id: string, token: string): void {
  const keys = keyring.get()[id];
  const tokens = tokensFor(id).filter((other) => other !== token);
  keyring.patch({ [id]: keys && tokens.length > 0 ? { ...keys, tokens } : undefined });
}

export const forgetTable = (id: string): void => keyring.patch({ [id]: undefined });

export const tablePath = (id: string): string => `/tables/${encodeURIComponent(id)}`;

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
