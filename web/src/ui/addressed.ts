// State that the address holds, so that a reload or a shared link shows the same.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Route, write } from "../address";

/** It is read anew when the person goes somewhere. Its changes add nothing to the history. */
export function useAddressed<T>(
  at: Route,
  read: (query: URLSearchParams) => T,
  addressOf: (state: T) => string,
): [T, (change: (old: T) => T) => void] {
  const arrived = useMemo(() => ({ at, state: read(at.query) }), [at]);
  const [changed, setChanged] = useState(arrived);
  const present = (last: typeof arrived) => (last.at === at ? last : arrived).state;
  const state = present(changed);
  useLayoutEffect(() => write(addressOf(state), {}, "replaceState"), [state]);
  return [state, (change) => setChanged((last) => ({ at, state: change(present(last)) }))];
}
