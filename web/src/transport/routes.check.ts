/** Nothing imports this file. tsc fails on it if a wrong request ever compiles. */
import type { TableState } from "../wire";
import { get, post } from "./api";

export function requests(id: string): Promise<TableState> {
  // @ts-expect-error: there is no such path.
  void get(`/pads/${id}/edit`);
  // @ts-expect-error: the path takes only a POST.
  void get(`/tables/${id}/moves`);
  // @ts-expect-error: the body has no `move`.
  void post(`/tables/${id}/moves`, { version: 1, card: "draw" });
  return post(`/tables/${id}/moves?since=3`, { version: 1, move: "draw" });
}
