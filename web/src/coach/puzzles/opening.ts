// Goes to a puzzle that has first to be looked up or made.

import { useSignal } from "@preact/signals";
import { navigate, screenAddress } from "../../address";
import { whenRefused } from "../../api";
import type { Problem, PuzzleView } from "../../messages";
import { useStop } from "../use-stop";

export interface Opener {
  isBusy: boolean;
  problem?: Problem;
  open: (find: (stop: AbortSignal) => Promise<PuzzleView>) => void;
}

export function puzzleAddress({ id }: PuzzleView): string {
  return screenAddress("/puzzles", { id: `${id}` });
}

export function useOpener(): Opener {
  const state = useSignal<Omit<Opener, "open">>({ isBusy: false });
  const stop = useStop();
  const open: Opener["open"] = (find) => {
    if (state.value.isBusy) return;
    state.value = { isBusy: true };
    find(stop).then(
      (puzzle) => navigate(puzzleAddress(puzzle)),
      whenRefused((problem) => {
        state.value = { isBusy: false, problem };
      }),
    );
  };
  return { ...state.value, open };
}
