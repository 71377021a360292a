import { useEffect, useMemo } from "preact/hooks";

/** Calls off a component's requests when it leaves the screen. */
export function useStop(): AbortSignal {
  const asking = useMemo(() => new AbortController(), []);
  useEffect(() => () => asking.abort(), []);
  return asking.signal;
}
