/** Starting a night, and joining one. */
import { navigate } from "../../app/router";
import { FACES } from "../../players";
import { withAccount } from "../../players/acting";
import { asSitter, type Sitter } from "../../players/seats";
import { post, randomKey, request } from "../../transport/api";
import type { NewNight, NightState } from "../../wire";
import { addNightToken } from "./held";
import { nightPath } from "./useNight";

export const USUAL_ROUNDS = 3;

/** Starts a night at the server, with the current player as its organiser. */
export async function startNight(plan: NewNight): Promise<void> {
  const { id } = await withAccount(undefined, {}, ({ token }) =>
    post("/nights", plan, `player.${token}`),
  );
  navigate(`/n/${id}`);
}

/** A night of real decks, which needs no server. */
export async function startNightOnDevice(plan: NewNight): Promise<void> {
  const asked = { body: plan, key: randomKey(), onDevice: true };
  const { id, host_token } = await request({ method: "POST", path: "/nights", ...asked });
  addNightToken(id, host_token);
  navigate(`/n/${id}`);
}

/** `beside` is the token of someone who already plays on this phone. */
export async function enterOnPhone(night: NightState, sitter: Sitter, beside?: string) {
  const enter = (who: object) => post(`${nightPath(night.id)}/entrants`, who, beside);
  if ("key" in sitter) return void (await asSitter(night.id, sitter.key, enter));
  addNightToken(night.id, (await enter({ name: sitter.guest, face: rarestFace(night) })).token);
}

export const enterWithoutPhone = (night: NightState, name: string) =>
  post(`${nightPath(night.id)}/entrants`, { name, face: rarestFace(night), phone: false });

/** A least-used face. The choice is random, as many people may be joining at once. */
export function rarestFace({ standings }: NightState): string {
  const uses = (face: string) => standings.filter((row) => row.face === face).length;
  const fewest = Math.min(...FACES.map(uses));
  const rarest = FACES.filter((face) => uses(face) === fewest);
  return rarest[Math.floor(Math.random() * rarest.length)] ?? FACES[0];
}
