// The stones at a node: those at the root, and one for each move on the way.

import { readDiagram } from "../board/geometry";
import type { Scene } from "../board/picture";
import { symbolsOf } from "../game/seats";
import type { TreeEdge } from "../messages";
import type { SearchTree } from "./model";

/** The position at `node`, or after one `further` move. A typed tree has none. */
export function sceneAt(tree: SearchTree, node: number, further?: TreeEdge): Scene | undefined {
  if (!tree.recorded.board) return undefined;
  const { game, side, symbol, position } = tree.recorded.board;
  const stones = readDiagram(game, position.diagram);
  const edges = [...tree.path(node).map((above) => tree.edge(above)), further];
  const cells = edges.flatMap((edge) => edge?.cell ?? []);
  for (const [ply, cell] of cells.entries()) {
    stones.set(cell, tree.maximisesAt(ply) ? "first" : "second");
  }
  const last = cells.at(-1) ?? position.cells.at(-1);
  return { game, symbols: symbolsOf(side, symbol), stones, last };
}
