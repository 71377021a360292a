// Which nodes of a tree are on show. A large one is open only along the lines that matter.

import type { TreeEdge } from "../messages";
import type { Look } from "./look";
import { ROOT, type SearchTree } from "./model";

/** Without being asked, a game's tree or a typed one opens no wider than this. */
const USUAL_WIDTH = { game: 16, typed: 40 };
/** Asked, it opens to so many nodes. */
const MAX_SHOWN = 700;
/** More moves of one node than this are shown a page at a time. */
const MAX_SIDE_BY_SIDE = { game: 12, typed: 40 };
const PAGE = 8;

export interface Item {
  key: string;
  /** `ghost` stands for moves that a game's search skipped, and `more` for nodes left out here. */
  kind: "node" | "ghost" | "more";
  /** The node itself; the one at which a ghost was skipped; the first of those left out. */
  node: number;
  edge?: TreeEdge;
  count: number;
  children: Item[];
}

function kindOf(tree: SearchTree): "game" | "typed" {
  return tree.recorded.board ? "game" : "typed";
}

/** How many levels are open at first, and how many can be. */
export function levelsOf(tree: SearchTree): { usual: number; most: number } {
  const widths = [];
  let shown = 0;
  for (let level = [ROOT]; level.length > 0 && shown <= MAX_SHOWN; ) {
    const ghosts = level.reduce((sum, node) => sum + ghostsOf(tree, node).length, 0);
    level = level.flatMap((node) => paged(tree, tree.children(node), [], new Set()));
    shown += level.length + ghosts;
    if (level.length > 0 && shown <= MAX_SHOWN) widths.push(level.length + ghosts);
  }
  const tooWide = widths.findIndex((width) => width > USUAL_WIDTH[kindOf(tree)]);
  return { usual: Math.max(1, tooWide < 0 ? widths.length : tooWide), most: widths.length };
}

function ghostsOf(tree: SearchTree, node: number): Item[] {
  const cutoff = tree.recorded.board && tree.cutoff(node);
  if (!cutoff) return [];
  const ghost = { kind: "ghost" as const, node, children: [] };
  if (cutoff.named.length === 0) return [{ ...ghost, key: `${node}-`, count: cutoff.skipped }];
  const { edges } = tree.recorded.tree;
  return cutoff.named.map((edge) => ({
    ...ghost,
    key: `${node}-${edge}`,
    edge: edges[edge],
    count: 1,
  }));
}

/** The page of `children` that holds the first of the `anchors`, and those that are `pinned`. */
function paged(tree: SearchTree, children: number[], anchors: number[], pinned: Set<number>) {
  if (children.length <= MAX_SIDE_BY_SIDE[kindOf(tree)]) return children;
  const place = anchors.map((node) => children.indexOf(node)).find((index) => index >= 0) ?? 0;
  const page = Math.floor(place / PAGE);
  return children.filter((node, index) => Math.floor(index / PAGE) === page || pinned.has(node));
}

export function outline(look: Look, levels: number): Item {
  const { tree, index, step, selected, cause } = look;
  const followed = step.kind === "done" ? tree.bestLine() : tree.path(step.node);
  const picked = selected === undefined ? [] : tree.path(selected);
  const wanted = new Set([...followed, ...picked.slice(0, -1), ...look.opened]);
  const pinned = new Set([...followed, ...picked, ...look.opened, cause?.source ?? ROOT]);

  const itemOf = (node: number): Item => {
    const item: Item = {
      key: `${node}`,
      kind: "node",
      node,
      edge: tree.edge(node),
      count: 1,
      children: [],
    };
    const isOpen = !look.closed.has(node) && (tree.ply(node) < levels || wanted.has(node));
    if (!isOpen) return item;
    pinned.add(tree.progress(node, index).best ?? ROOT);
    const children = tree.children(node);
    const anchors = [picked, followed].flatMap((path) => path[tree.ply(node) + 1] ?? []);
    const shown = new Set(paged(tree, children, anchors, pinned));
    children.forEach((child, place) => {
      const last = item.children.at(-1);
      if (shown.has(child)) item.children.push(itemOf(child));
      else if (last?.kind === "more") last.count++;
      else
        item.children.push({ key: `${child}+`, kind: "more", node: child, count: 1, children: [] });
      // A bundle before the anchor leads to the page next to it, and not to the very first.
      const bundle = item.children.at(-1);
      if (bundle?.kind === "more" && place < children.indexOf(anchors[0] ?? ROOT))
        bundle.node = child;
    });
    item.children.push(...ghostsOf(tree, node));
    return item;
  };
  return itemOf(ROOT);
}
