import type { GameName } from "../wire";
import { chickens } from "./chickens/definition";
import { cowbell } from "./cowbell/definition";
import type { Game } from "./interface";

const definitions = { cowbell, chickens } satisfies Record<GameName, unknown>;

/** The server pairs each game with its own kind of view, so this cast is safe. */
export const GAMES = definitions as unknown as Record<GameName, Game>;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const isGame = (name: string | undefined): name is GameName =>
  Object.hasOwn(GAMES, name ?? "");
