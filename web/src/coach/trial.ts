// The person plays from some position, and the coach judges each move and may answer it.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { wait, whenRefused } from "../api";
import type { PositionView, Problem, Tried } from "../messages";
import { type Shown, shownOf } from "./coach-board";
import { drawingOf } from "./drawing";
import type { Setting } from "./words";

/** The coach waits until the person's own stone has landed. */
const ANSWER_PAUSE_MS = 450;

export interface Rules<Step> {
  setting: Setting;
  start: PositionView;
  /** Asks about the last of `moves`, which count from the start of the game. */
  ask: (moves: string[], stop: AbortSignal) => Promise<Step>;
  triedOf: (step: Step) => Tried;
  /** Whether the coach answers that move, and play goes on. */
  goesOn: (step: Step) => boolean;
}

export class Trial<Step> {
  private readonly steps = signal<Step[]>([]);
  /** The cell of a stone that the coach has not judged yet. */
  private readonly pending = signal<string>();
  readonly problem = signal<Problem>();
  private asking = new AbortController();

  constructor(private readonly rules: Rules<Step>) {}

  get last(): Step | undefined {
    return this.steps.value.at(-1);
  }

  get isWaiting(): boolean {
    return this.pending.value !== undefined;
  }

  /** Missing while the person may not move. */
  get onPlay(): ((move: string) => void) | undefined {
    const isOn = !this.last || this.rules.goesOn(this.last);
    return isOn && !this.isWaiting && !this.view.outcome ? (move) => this.play(move) : undefined;
  }

  get view(): PositionView {
    const { start, triedOf, goesOn } = this.rules;
    if (!this.last) return start;
    const { position, answered } = triedOf(this.last);
    return (goesOn(this.last) && answered) || position;
  }

  get shown(): Shown {
    const { setting, triedOf, goesOn } = this.rules;
    const shown = shownOf(setting, this.view, Boolean(this.last));
    const cell = this.pending.value;
    if (cell) {
      const stones = new Map([...shown.stones, [cell, this.view.to_move]]);
      return { stones, last: cell, isFresh: true };
    }
    // A win that was missed is not drawn: it would give the answer away.
    const judged = this.last && !goesOn(this.last) ? triedOf(this.last).judgement : undefined;
    const refutation = judged?.plan?.side === judged?.side ? undefined : judged?.plan;
    return refutation ? { ...shown, drawing: drawingOf(refutation) } : shown;
  }

  /** Missing at the start. */
  get takeBack(): (() => void) | undefined {
    return this.last && (() => this.goTo(this.steps.value.slice(0, -1)));
  }

  restart(): void {
    this.goTo([]);
  }

  close(): void {
    this.asking.abort();
  }

  private goTo(steps: Step[]): void {
    this.asking.abort();
    this.asking = new AbortController();
    this.steps.value = steps;
    this.pending.value = undefined;
    this.problem.value = undefined;
  }

  private play(move: string): void {
    const { moves, legal } = this.view;
    const stop = this.asking.signal;
    this.pending.value = legal[move];
    Promise.all([this.rules.ask([...moves, move], stop), wait(ANSWER_PAUSE_MS, stop)]).then(
      ([step]) => this.goTo([...this.steps.value, step]),
      whenRefused((problem) => {
        this.goTo(this.steps.value);
        this.problem.value = problem;
      }),
    );
  }
}

/** The trial starts again when the position that it starts from changes. */
export function useTrial<Step>(rules: Rules<Step>): Trial<Step> {
  const trial = useMemo(() => new Trial(rules), [rules.start]);
  useEffect(() => () => trial.close(), [trial]);
  return trial;
}
