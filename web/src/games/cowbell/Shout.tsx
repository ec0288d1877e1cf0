import { useEffect, useState } from "preact/hooks";

const LINGER = 1700;

/** A few words that show for a moment. The log says them to a screen reader. */
export function Shout({ children }: { children: string | null }) {
  const [gone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setGone(true), LINGER);
    return () => clearTimeout(timer);
  }, []);
  return gone ? null : (
    <p class="cb-shout" aria-hidden="true">
      {children}
    </p>
  );
}
