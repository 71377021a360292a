// A tree of leaf scores, with the value that the engine's search gave each node.

import type { JSX } from "preact";
import { t } from "../../i18n";
import type { LessonNode } from "../../messages";
import { valueText } from "./values";

const [ACROSS, DOWN, LEFT, TOP] = [52, 64, 76, 22];

interface Placed {
  x: number;
  level: number;
  text: string;
  isLeaf: boolean;
  /** Missing where the search never came. */
  node?: LessonNode;
  children: Placed[];
}

/** Leaves stand in a row, and every other node over the middle of its children. */
function layOut(leaves: unknown, root: LessonNode): Placed[] {
  const all: Placed[] = [];
  let column = 0;
  function place(tree: unknown, node: LessonNode | undefined, level: number): Placed {
    const branches: unknown[] = Array.isArray(tree) ? tree : [];
    const children = branches.map((each, index) => place(each, node?.children[index], level + 1));
    const [first, last] = [children[0], children.at(-1)];
    const x = first && last ? (first.x + last.x) / 2 : LEFT + ACROSS * column++;
    const bound = !first || node?.exact ? "" : level % 2 === 0 ? "≥" : "≤";
    const value = first ? node?.value : Number(tree);
    const text = value === undefined ? "" : bound + valueText(value);
    const placed = { x, level, text, isLeaf: !first, node, children };
    all.push(placed);
    return placed;
  }
  place(leaves, root, 0);
  return all;
}

const y = (level: number) => TOP + level * DOWN;

export function Tree(props: { leaves: unknown; pruned: boolean; root: LessonNode }): JSX.Element {
  const all = layOut(props.leaves, props.root);
  const height = Math.max(...all.map(({ level }) => level));
  const width = Math.max(...all.map(({ x }) => x)) + ACROSS / 2;
  const move = `${props.root.children.find(({ chosen }) => chosen)?.move ?? "–"}`;
  const skipped = all.filter(({ isLeaf, node }) => isLeaf && !node).map(({ text }) => text);
  return (
    <figure>
      <svg
        class="leaf-tree"
        viewBox={`0 0 ${width} ${y(height) + TOP}`}
        style={{ maxWidth: `${width * 1.2}px` }}
        role="img"
        aria-label={JSON.stringify(props.leaves)}
      >
        {Array.from({ length: height }, (_, level) => (
          <text key={level} x="0" y={y(level)} class="level">
            {level % 2 === 0 ? "X max" : "O min"}
          </text>
        ))}
        {all.flatMap(({ x, level, children }) =>
          children.map((child) => (
            <path
              key={`${child.x} ${level}`}
              d={`M${x} ${y(level)}L${child.x} ${y(child.level)}`}
              class={child.node ? (child.node.chosen ? "chosen" : undefined) : "skipped"}
            />
          )),
        )}
        {all.map(({ x, level, text, isLeaf, node }) => (
          <g
            key={`${x} ${level}`}
            transform={`translate(${x} ${y(level)})`}
            class={node ? (isLeaf ? "leaf" : undefined) : "skipped"}
          >
            <rect x="-19" y="-15" width="38" height="30" rx={level % 2 && !isLeaf ? 15 : 4} />
            <text>{text}</text>
          </g>
        ))}
      </svg>
      <figcaption>
        {t("learn-tree", { move, value: valueText(props.root.value) })}{" "}
        {skipped.length > 0 && t("learn-tree-skipped", { leaves: skipped.join(", ") })}
      </figcaption>
    </figure>
  );
}
