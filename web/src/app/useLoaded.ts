import { useEffect, useState } from "preact/hooks";

interface Loaded<T> {
  value?: T;
  error?: Error;
}

/** Runs `load` now and whenever `key` changes. Both fields are missing until it has settled. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key: unknown }>();
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded && loaded.key === key ? loaded : {};
}
