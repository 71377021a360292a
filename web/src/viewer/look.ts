// The moment of a search that is on show, and the ways to go to another.

import { type Cause, ROOT, type SearchTree, type Step } from "./model";
import type { Fields } from "./question";

/** A whole number below `limit`, if `text` is one. */
function placeIn(text: string | undefined, limit: number): number | undefined {
  return text && /^\d+$/.test(text) && Number(text) < limit ? Number(text) : undefined;
}

export class Look {
  readonly index: number;
  readonly step: Step;
  /** The node that the person picked, until the next step. */
  readonly selected?: number;
  /** The branches that they opened and closed. */
  readonly opened: Set<number>;
  readonly closed: Set<number>;
  readonly levels?: number;
  readonly showsBoards: boolean;

  constructor(
    readonly tree: SearchTree,
    fields: Fields,
    readonly change: (fields: Fields) => void,
  ) {
    const nodes = (list = "") =>
      new Set(list.split(",").flatMap((text) => placeIn(text, tree.size) ?? []));
    this.index = placeIn(fields.step, tree.lastStep) ?? tree.lastStep;
    this.step = tree.step(this.index);
    this.selected = placeIn(fields.node, tree.size);
    [this.opened, this.closed] = [nodes(fields.open), nodes(fields.closed)];
    this.levels = placeIn(fields.levels, Infinity);
    this.showsBoards = tree.recorded.board !== null && fields.boards !== "no";
  }

  /** The node that the panel describes, and that is kept in sight. */
  get focus(): number {
    return this.selected ?? this.step.node;
  }

  get cause(): Cause | undefined {
    const isAsked = this.selected !== undefined || this.step.kind === "cut";
    return isAsked ? this.tree.causeAt(this.focus, this.index) : undefined;
  }

  /** An action that goes to a step, unless there is no such other step. */
  to(index: number | undefined): (() => void) | undefined {
    const { tree } = this;
    if (index === undefined || index === this.index || index < 0 || index > tree.lastStep) {
      return undefined;
    }
    return () => {
      const path = tree.path(tree.step(index).node);
      const closed = [...this.closed].filter((node) => !path.includes(node));
      this.change({ step: index < tree.lastStep ? `${index}` : "", node: "", closed: `${closed}` });
    };
  }

  /** The step at which the branch that the search is in has its value. */
  get endOfBranch(): number {
    const { kind, node } = this.step;
    return this.tree.leftAt(kind === "rise" ? this.tree.parent(node) : node);
  }

  select(node: number): void {
    this.change({ node: `${node}` });
  }

  /** Selects `node`, and opens or closes its branch. */
  setOpen(node: number, isOpen: boolean): void {
    const path = this.tree.path(node);
    // Its ancestors stay open too, though they may have been so only for the step's sake.
    const opened = new Set([...this.opened, ...path.filter((above) => above !== ROOT)]);
    const closed = new Set(this.closed);
    (isOpen ? closed : opened).delete(node);
    if (!isOpen) closed.add(node);
    this.change({ node: `${node}`, open: `${[...opened]}`, closed: `${[...closed]}` });
  }
}
