/** A small summary of a long journal. It is cached, so that a page shows at once. */
import { useEffect, useState } from "preact/hooks";
import { localItems } from "../transport/localItems";
import { useStore } from "../ui";
import { type Fact, type FactOf, factsOf, journalChanges } from "./journal";
import { playerAt, usePlayer } from "./roster";

export interface Digest<T extends Fact["type"], D> {
  /** The cache's key. Change it whenever `D` or `add` changes. */
  name: string;
  type: T;
  empty: () => D;
  add: (digest: D, facts: FactOf<T>[]) => D;
}

interface Cached<D> {
  facts: number;
  digest: D;
}

/** A journal shorter than this is read afresh, which also picks up replaced facts. */
const LEAST_CACHED = 500;

/** The scans in progress, by player and name. A scan is replaced if its journal has grown. */
const scans = new Map<string, Cached<Promise<unknown>>>();

/** `onStale` gets the cached digest, if a newer one has to be worked out. */
export async function readDigest<T extends Fact["type"], D>(
  key: string,
  { name, type, empty, add }: Digest<T, D>,
  onStale?: (digest: D) => void,
): Promise<D> {
  const facts = await localItems.count("fact", key, `${type}/`).catch(() => 0);
  if (facts < LEAST_CACHED) return add(empty(), await factsOf(key, type));
  const cached = (await localItems.list<Cached<D>>("digest", key, name)).found.get(name);
  if (cached?.facts === facts) return cached.digest;
  if (cached) onStale?.(cached.digest);
  const id = `${key} ${name}`;
  if (scans.get(id)?.facts !== facts) scans.set(id, { facts, digest: scan() });
  return scans.get(id)?.digest as Promise<D>;

  async function scan(): Promise<D> {
    let digest = empty();
    try {
      for await (const slice of localItems.slices<FactOf<T>>("fact", key, `${type}/`)) {
        const newest = scans.get(id);
        if (newest && newest.facts !== facts) return newest.digest as Promise<D>;
        digest = add(digest, slice);
      }
      // The player may have been erased meanwhile.
      if (playerAt(key)) await localItems.write([["digest", key, name, { facts, digest }]]);
      return digest;
    } finally {
      if (scans.get(id)?.facts === facts) scans.delete(id);
    }
  }
}

/** Follows the current player's digest. Undefined until it has been read. */
export function useDigest<T extends Fact["type"], D>(digest: Digest<T, D>): D | undefined {
  const { key } = usePlayer();
  const [read, setRead] = useState<{ key: string; value: D }>();
  useEffect(() => {
    let wanted = true;
    const show = (value: D) => wanted && setRead({ key, value });
    // If the database fails, the digest on show stays.
    readDigest(key, digest, show).then(show, () => {});
    return () => {
      wanted = false;
    };
  }, [key, useStore(journalChanges)]);
  return read?.key === key ? read.value : undefined;
}
