// A measurement: pairs of games against the levels, and then a look at the ones that were lost.

import type {
  ChainDraft,
  ChainFault,
  ChainPair,
  ChainRating,
  LostGame,
  Problem,
} from "../messages";
import { chains, newSeed } from "./requests";

const MAX_FAULTS = 3;
/** Finding a fault can take seconds, and may fail. */
const MAX_EXAMINED = 8;

export interface Measurement {
  chain: ChainDraft;
  game: string;
  wanted: number;
  phase: "playing" | "examining" | "finished" | "stopped";
  pairs: ChainPair[];
  rating: ChainRating | null;
  lost: LostGame[];
  faults: ChainFault[];
  problem?: Problem;
}

export function begin(chain: ChainDraft, game: string, wanted: number): Measurement {
  return { chain, game, wanted, phase: "playing", pairs: [], rating: null, lost: [], faults: [] };
}

/** Gives each change to the measurement as it happens. */
export async function* measure(
  { chain, game, wanted }: Measurement,
  stop: AbortSignal,
): AsyncGenerator<Partial<Measurement>> {
  const seed = newSeed();
  let pairs: ChainPair[] = [];
  let lost: LostGame[] = [];
  while (2 * pairs.length < wanted) {
    const measured = await chains.measure({ chain, game, seed, pairs }, stop);
    [pairs, lost] = [
      [...pairs, measured.pair],
      [...lost, ...measured.lost],
    ];
    yield { pairs, lost, rating: measured.rating };
  }
  yield { phase: "examining" };
  let faults: ChainFault[] = [];
  // The shortest games have the emptiest boards, on which a fault is easiest to see.
  const shortest = lost.toSorted((a, b) => a.moves.length - b.moves.length).slice(0, MAX_EXAMINED);
  for (const one of shortest) {
    const fault = await chains.fault({ chain, ...one }, stop);
    const { diagram } = fault?.board.position ?? {};
    if (fault && faults.every(({ board }) => board.position.diagram !== diagram))
      faults = [...faults, fault];
    yield { faults };
    if (faults.length === MAX_FAULTS) break;
  }
  yield { phase: "finished" };
}
