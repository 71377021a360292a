// A recorded search as a series of steps, and what is known of each node after any of them.

import type { RecordedTree, TreeCutoff, TreeEdge } from "../messages";

export const ROOT = 0;

export interface Step {
  /** `enter` also scores a leaf; `rise` hands a node's value to its parent. */
  kind: "enter" | "cut" | "rise" | "done";
  node: number;
}

/** Values are places on the tree's scale. A bound that is not set yet is infinite. */
export interface Progress {
  phase: "ahead" | "open" | "done" | "skipped";
  value?: number;
  /** `…` is a best so far that says nothing of the true value. */
  sign: "" | "≥" | "≤" | "…";
  /** The child that gave the value. */
  best?: number;
  alpha: number;
  beta: number;
}

/** What made a cut-off possible: the choice that `chooser`, higher up, has in its child `source`. */
export interface Cause {
  chooser: number;
  source: number;
}

export class SearchTree {
  readonly size: number;
  readonly height: number = 0;
  /** The steps at which there is a cut-off. */
  readonly cutSteps: number[] = [];
  private readonly cutoffs: Map<number, TreeCutoff>;
  private readonly plies: Uint16Array;
  /** The first node after each node's subtree. */
  private readonly ends: Int32Array;
  /** For a skipped node, the step at which it is given up. */
  private readonly entered: Int32Array;
  private readonly left: Int32Array;
  private readonly stepNodes: number[] = [];

  constructor(readonly recorded: RecordedTree) {
    const { parents, cutoffs } = recorded.tree;
    this.size = parents.length;
    this.cutoffs = new Map(cutoffs.map((cutoff) => [cutoff.node, cutoff]));
    this.plies = new Uint16Array(this.size);
    this.ends = new Int32Array(this.size).fill(this.size);
    this.entered = new Int32Array(this.size);
    this.left = new Int32Array(this.size).fill(2 ** 31 - 1);
    const path = [ROOT];
    for (let node = 1; node < this.size; node++) {
      while (path.at(-1) !== parents[node]) this.ends[path.pop() ?? ROOT] = node;
      this.plies[node] = path.length;
      this.height = Math.max(this.height, path.length);
      path.push(node);
    }
    this.number(ROOT);
  }

  private number(node: number): void {
    this.entered[node] = this.stepNodes.push(node) - 1;
    let child = node + 1;
    for (; child < this.end(node) && !this.isSkipped(child); child = this.end(child)) {
      this.number(child);
    }
    if (this.cutoffs.has(node)) {
      this.entered.fill(this.stepNodes.length, child, this.end(node));
      this.cutSteps.push(this.stepNodes.push(node) - 1);
    }
    this.left[node] = this.stepNodes.push(node) - 1;
  }

  private end(node: number): number {
    return this.ends[node] ?? this.size;
  }

  get lastStep(): number {
    return this.stepNodes.length - 1;
  }

  step(index: number): Step {
    const node = this.stepNodes[index] ?? ROOT;
    if (index === this.enteredAt(node)) return { kind: "enter", node };
    if (index < this.leftAt(node)) return { kind: "cut", node };
    return { kind: node === ROOT ? "done" : "rise", node };
  }

  enteredAt(node: number): number {
    return this.entered[node] ?? 0;
  }

  leftAt(node: number): number {
    return this.left[node] ?? 0;
  }

  parent(node: number): number {
    return this.recorded.tree.parents[node] ?? ROOT;
  }

  children(node: number): number[] {
    const children = [];
    for (let child = node + 1; child < this.end(node); child = this.end(child)) {
      children.push(child);
    }
    return children;
  }

  /** From the root down to `node`. */
  path(node: number): number[] {
    const path = [node];
    for (let at = node; at !== ROOT; path.push(at)) at = this.parent(at);
    return path.reverse();
  }

  ply(node: number): number {
    return this.plies[node] ?? 0;
  }

  isLeaf(node: number): boolean {
    return this.end(node) === node + 1;
  }

  isSkipped(node: number): boolean {
    return this.recorded.tree.bounds[node] === "-";
  }

  isDrawn(node: number): boolean {
    return this.recorded.tree.bounds[node] === "d";
  }

  /** Whether First, who wants high values, is to move at this ply. */
  maximisesAt(ply: number): boolean {
    return (ply % 2 === 0) !== (this.recorded.board?.position.to_move === "second");
  }

  maximises(node: number): boolean {
    return this.maximisesAt(this.ply(node));
  }

  /** The move that leads to `node`. */
  edge(node: number): TreeEdge | undefined {
    const { edges, moves } = this.recorded.tree;
    return edges[moves[node] ?? -1];
  }

  cutoff(node: number): TreeCutoff | undefined {
    return this.cutoffs.get(node);
  }

  /** The cut-off at `node`, if it has happened by `step`. */
  causeAt(node: number, step: number): Cause | undefined {
    const [cutoff, cutStep] = [this.cutoff(node), this.leftAt(node) - 1];
    if (!cutoff || step < cutStep) return undefined;
    const chooser = this.path(node)[cutoff.limit_ply] ?? ROOT;
    return { chooser, source: this.progress(chooser, cutStep).best ?? chooser };
  }

  /** The play that the search expects, from the root. */
  bestLine(): number[] {
    const line = [];
    for (let node: number | undefined = ROOT; node !== undefined; ) {
      line.push(node);
      node = this.progress(node, this.lastStep).best;
    }
    return line;
  }

  /** How many nodes a search has visited by `step`. */
  visitedBy(step: number): number {
    let count = 0;
    for (let node = 0; node < this.size; node++) {
      if (this.enteredAt(node) <= step && !this.isSkipped(node)) count++;
    }
    return count;
  }

  /** The value that the search gave `node` in the end. */
  value(node: number): number | undefined {
    return this.recorded.tree.values[node] ?? undefined;
  }

  private sign(node: number): Progress["sign"] {
    const bound = this.recorded.tree.bounds[node];
    return bound === ">" ? "≥" : bound === "<" ? "≤" : "";
  }

  progress(node: number, step: number): Progress {
    const { alphas, betas } = this.recorded.tree;
    const [alpha, beta] = [alphas[node] ?? -Infinity, betas[node] ?? Infinity];
    if (step < this.enteredAt(node) || this.isSkipped(node)) {
      // A typed tree's leaves are on show from the start, as in a book.
      const value = this.isLeaf(node) && !this.recorded.board ? this.value(node) : undefined;
      const phase = step < this.enteredAt(node) ? "ahead" : "skipped";
      return { phase, value, sign: "", alpha, beta };
    }
    const towards = this.maximises(node) ? 1 : -1;
    const worth = (child: number) => towards * (this.value(child) ?? 0);
    let best: number | undefined;
    for (const child of this.children(node)) {
      if (this.leftAt(child) > step) break;
      if (best === undefined || worth(child) > worth(best)) best = child;
    }
    const isDone = this.isLeaf(node) || step >= this.leftAt(node);
    const phase = isDone ? "done" : "open";
    const value = isDone ? this.value(node) : best && this.value(best);
    if (best === undefined || value === undefined) return { phase, value, sign: "", alpha, beta };
    const ownSign = towards > 0 ? "≥" : "≤";
    const signSoFar = [ownSign, ""].includes(this.sign(best)) ? ownSign : "…";
    const bounds =
      towards > 0
        ? { alpha: Math.max(alpha, value), beta }
        : { alpha, beta: Math.min(beta, value) };
    return { phase, value, best, sign: isDone ? this.sign(node) : signSoFar, ...bounds };
  }
}
