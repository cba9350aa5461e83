import { useEffect, useState } from "preact/hooks";

const NOTICE_MS = 800;

/** False for a component's first moment, in which a tap on it was meant for what was there before. */
export function useNoticed(): boolean {
  const [noticed, setNoticed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(true), NOTICE_MS);
    return () => clearTimeout(timer);
  }, []);
  return noticed;
}
