// Where each item of an outline stands in the picture.

import { type HierarchyNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Look } from "./look";
import type { SearchTree } from "./model";
import type { Item } from "./outline";
import { valueText } from "./words";

export const BOARD = 66;
export const BOX_HEIGHT = 36;
export const BOUNDS_HEIGHT = 20;
/** Room for an edge and its move's name. */
const EDGE = 52;
const GAP = 10;
/** On a level no wider than this, there is room for a board beside its value. */
const MAX_SIDE_BY_SIDE = 8;
const MARGIN = { left: 62, right: 16, top: 16, bottom: 20 };
/** Generous widths of one character, in a value and in the bounds under it. */
const CHARACTER = { value: 14.5, bounds: 9.8 };

export interface Spot extends Item {
  /** The middle of its top. */
  x: number;
  y: number;
  ply: number;
  /** The width of its value's box, and its own with all that it shows. */
  box: number;
  width: number;
  /** How far right of its middle its board and its value stand. */
  boardShift: number;
  boxShift: number;
  above?: Spot;
}

type Branch = HierarchyNode<Spot>;

export interface Layout {
  spots: Spot[];
  width: number;
  height: number;
  /** The top of each level. */
  levels: number[];
  /** From a spot's top: where its value's box begins, and where its edges do. */
  boxTop: number;
  foot: number;
  /** Where they begin while it shows no bounds. */
  bareFoot: number;
}

/** Room for the longest value that a node will ever show, so that no step moves it. */
function widthsOf(tree: SearchTree, item: Item): { box: number; width: number } {
  const boxFor = (characters: number) => Math.max(44, CHARACTER.value * characters + 12);
  if (item.kind !== "node") {
    const box = boxFor(`${item.count}`.length + 1);
    return { box, width: box };
  }
  const { node } = item;
  const longest = (places: (number | undefined)[]) =>
    places.reduce<number>((most, place) => Math.max(most, valueText(tree, place).length), 1);
  const own = longest([node, ...tree.children(node)].map((one) => tree.value(one)));
  if (tree.isLeaf(node)) return { box: boxFor(own), width: boxFor(own) };
  const { alpha, beta } = tree.progress(node, 0);
  const bound = Math.max(own, longest([alpha, beta]));
  const bounds = tree.recorded.prunes ? CHARACTER.bounds * (2 * bound + 6) : 0;
  return { box: boxFor(own + 1), width: Math.max(boxFor(own + 1), bounds) };
}

export function hasBoard({ kind, edge }: Item): boolean {
  return kind === "node" || edge !== undefined;
}

function distance(a: Branch, b: Branch): number {
  return (a.data.width + b.data.width) / 2 + (a.parent === b.parent ? 1 : 2) * GAP;
}

/** Each level in the middle. With parents over their children, one open line would drift far aside. */
function centreLevels(root: Branch): void {
  for (
    let level = [root];
    level.length > 0;
    level = level.flatMap(({ children = [] }) => children)
  ) {
    let width = 0;
    level.forEach((branch, place) => {
      width += place > 0 ? distance(level[place - 1] ?? branch, branch) : 0;
      branch.x = width;
    });
    for (const branch of level) branch.x = (branch.x ?? 0) - width / 2;
  }
}

function widestLevel(level: Item[]): number {
  const below = level.flatMap(({ children }) => children);
  return Math.max(level.length, below.length > 0 ? widestLevel(below) : 0);
}

/** `isSparse` says that only single lines of the tree are open. */
export function layOut(
  { tree, showsBoards, step }: Look,
  outline: Item,
  isSparse: boolean,
): Layout {
  // Screens are wider than high, so a narrow tree has its boards beside the values.
  const breadth = isSparse ? outline.children.length : widestLevel([outline]);
  const isBeside = showsBoards && breadth <= MAX_SIDE_BY_SIDE;
  const values = BOX_HEIGHT + (tree.recorded.prunes ? BOUNDS_HEIGHT : 0);
  const boxTop = isBeside ? (BOARD - values) / 2 : showsBoards ? BOARD + 4 : 0;
  const foot = isBeside ? BOARD : boxTop + values;
  const topOf = (ply: number) => MARGIN.top + ply * (foot + EDGE);
  const spotOf = (item: Item, ply: number): Spot => {
    const { box, width } = widthsOf(tree, item);
    const spot = { ...item, box, x: 0, y: topOf(ply), ply, boardShift: 0, boxShift: 0 };
    if (!hasBoard(item) || !showsBoards) return { ...spot, width };
    if (!isBeside) return { ...spot, width: Math.max(width, BOARD) };
    return {
      ...spot,
      width: BOARD + 4 + width,
      boardShift: -width / 2 - 2,
      boxShift: BOARD / 2 + 2,
    };
  };
  const root = hierarchy(spotOf(outline, 0), ({ children, ply }) =>
    children.map((child) => spotOf(child, ply + 1)),
  );
  if (isSparse) centreLevels(root);
  else tidyTree<Spot>().nodeSize([1, 1]).separation(distance)(root);
  const spots: Spot[] = [];
  let [left, right] = [0, 0];
  root.eachBefore(({ data, x = 0, parent }) => {
    spots.push(Object.assign(data, { x, above: parent?.data }));
    [left, right] = [Math.min(left, x - data.width / 2), Math.max(right, x + data.width / 2)];
  });
  for (const spot of spots) spot.x = Math.round(spot.x - left + MARGIN.left);
  // While the search runs, the picture keeps its height, and so its scale.
  const lowest = step.kind === "done" ? root.height : tree.height;
  return {
    spots,
    width: Math.ceil(right - left + MARGIN.left + MARGIN.right),
    height: topOf(lowest) + foot + MARGIN.bottom,
    levels: Array.from({ length: lowest + 1 }, (_, ply) => topOf(ply)),
    boxTop,
    foot,
    bareFoot: isBeside ? foot : boxTop + BOX_HEIGHT,
  };
}
