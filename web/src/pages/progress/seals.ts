import { stored } from "../../ui";
import type { Seal } from "../../wire";

const KEPT = 300;

/** The commitments that this device was shown while their games were still being played. */
const witnessed = stored("seals", { commitments: [] as string[] });

export const wasWitnessed = ({ commitment }: Seal): boolean =>
  witnessed.get().commitments.includes(commitment);

export function witness(seals: Seal[]): void {
  const fresh = seals.filter((seal) => seal.opening === null && !wasWitnessed(seal));
  if (fresh.length === 0) return;
  const commitments = [...witnessed.get().commitments, ...fresh.map((seal) => seal.commitment)];
  witnessed.patch({ commitments: commitments.slice(-KEPT) });
}
