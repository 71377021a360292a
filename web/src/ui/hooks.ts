import { type Inputs, useEffect, useState } from "preact/hooks";
import { whenRefused } from "../api";
import type { Problem } from "../messages";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} – Kinrow`;
  }, [title]);
}

export interface Answer<T> {
  value?: T;
  problem?: Problem;
  /** Whether it answers the present `inputs`. The last answer stays until the next is there. */
  isFresh: boolean;
}

/** Asks the server, and again whenever `inputs` change. */
export function useAnswer<T>(ask: (stop: AbortSignal) => Promise<T>, inputs: Inputs): Answer<T> {
  const [answer, setAnswer] = useState<{ value?: T; problem?: Problem; to?: Inputs }>({});
  useEffect(() => {
    const asking = new AbortController();
    ask(asking.signal).then(
      (value) => setAnswer({ value, to: inputs }),
      whenRefused((problem) => setAnswer({ problem, to: inputs })),
    );
    return () => asking.abort();
  }, inputs);
  return { ...answer, isFresh: inputs.every((input, index) => input === answer.to?.[index]) };
}
