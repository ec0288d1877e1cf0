/** Tokens for single seats: a guest's, and those that came by a pass or a claim. */
import { stored } from "../ui";
import type { Roles, You } from "../wire";

export interface TokenOwner {
  /** The key of one of the device's players. The token is removed when that player is removed. */
  player: string;
  /** The seat was taken before the player had an account, and has yet to become theirs. */
  unclaimed?: boolean;
}

export interface Held {
  tokens: string[];
  /** When the latest token was added. */
  added: number;
  /** The owner of each token. A guest's token has no owner. */
  owners?: Record<string, TokenOwner>;
  /** Whether the table was removed from the home page's list. */
  dismissed?: boolean;
}

/** The held tokens, by table id. A player's own seat needs none, as the player's token opens it. */
export const heldTokens = stored<Record<string, Held | undefined>>("tables", {});

export const tokensFor = (id: string): string[] => heldTokens.get()[id]?.tokens ?? [];

export const ownerOf = (id: string, token: string): string | undefined =>
  heldTokens.get()[id]?.owners?.[token]?.player;

export function addToken(id: string, token: string, owner?: TokenOwner): void {
  heldTokens.update(({ [id]: held }) => {
    const owners = { ...held?.owners, ...(owner && { [token]: owner }) };
    return { [id]: { tokens: [...(held?.tokens ?? []), token], added: Date.now(), owners } };
  });
}

export function dropToken(id: string, token: string): void {
  if (!tokensFor(id).includes(token)) return;
  heldTokens.update(({ [id]: held }) => {
    const tokens = held?.tokens.filter((other) => other !== token) ?? [];
    const { [token]: _, ...owners } = held?.owners ?? {};
    return { [id]: held && tokens.length > 0 ? { ...held, tokens, owners } : undefined };
  });
}

export function changeHeld(id: string, change: (held: Held) => Partial<Held>): void {
  heldTokens.update(({ [id]: held }) => ({ [id]: held && { ...held, ...change(held) } }));
}

/** Lists the seat tokens that belong to this player. */
export const tokensOf = (player: string): { id: string; token: string; owner: TokenOwner }[] =>
  Object.entries(heldTokens.get()).flatMap(([id, held]) =>
    Object.entries(held?.owners ?? {}).flatMap(([token, owner]) =>
      owner.player === player ? [{ id, token, owner }] : [],
    ),
  );

export const setOwner = (id: string, token: string, owner: TokenOwner): void =>
  changeHeld(id, ({ owners }) => ({ owners: { ...owners, [token]: owner } }));

/** Pairs tokens with their roles, in order. Of several tokens for one seat, the first is kept. */
export function distinctRoles(tokens: string[], roles: Roles["roles"]): Map<string, You> {
  const found = new Map<string, You>();
  for (const [index, token] of tokens.entries()) {
    const you = roles[index];
    const isSecond = [...found.values()].some(({ seat }) => seat !== null && seat === you?.seat);
    if (you && !isSecond) found.set(token, you);
  }
  return found;
}

export const tablePath = (id: string) => `/tables/${encodeURIComponent(id)}` as const;
