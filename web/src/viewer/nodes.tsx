// One node of the picture: its board, its value and its bounds.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the tree as a whole takes the keys
// biome-ignore-all lint/a11y/noStaticElementInteractions: the arrow keys reach what a stand-in leads to

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { BOUNDS_HEIGHT, BOX_HEIGHT, hasBoard, type Layout, type Spot } from "./layout";
import type { Look } from "./look";
import { MiniBoard } from "./mini-board";
import type { Progress } from "./model";
import { sceneAt } from "./scenes";
import { nodeName, nodeSentences, progressText, valueText } from "./words";

interface Props {
  look: Look;
  layout: Layout;
  spot: Spot;
}

export function phaseOf({ tree, index }: Look, { kind, node }: Spot): Progress["phase"] {
  if (kind === "ghost") return index < tree.leftAt(node) - 1 ? "ahead" : "skipped";
  return tree.progress(node, index).phase;
}

function Halo({ spot, bottom, ring }: { spot: Spot; bottom: number; ring?: string }): JSX.Element {
  return (
    <rect
      x={-spot.width / 2 - 4}
      y={-4}
      width={spot.width + 8}
      height={bottom + 9}
      rx={10}
      class={`halo ${ring ?? (spot.boxShift ? "tile" : "")}`}
    />
  );
}

function Box({ look, layout, spot, text }: Props & { text: string }): JSX.Element {
  const { tree } = look;
  const isLeaf = spot.kind === "node" ? tree.isLeaf(spot.node) : spot.ply === tree.height;
  const role = isLeaf || spot.kind === "more" ? "leaf" : tree.maximisesAt(spot.ply) ? "max" : "min";
  // No step changes a node's board, so it is not drawn again.
  const board = useMemo(() => {
    const further = spot.kind === "ghost" ? spot.edge : undefined;
    const scene = look.showsBoards && hasBoard(spot) && sceneAt(tree, spot.node, further);
    return scene && <MiniBoard scene={scene} x={spot.boardShift} />;
  }, [tree, look.showsBoards, spot.key, spot.boardShift]);
  const rx = { leaf: 8, max: 1, min: BOX_HEIGHT / 2 }[role];
  return (
    <>
      {board}
      <rect
        x={spot.boxShift - spot.box / 2}
        y={layout.boxTop}
        width={spot.box}
        height={BOX_HEIGHT}
        rx={rx}
        class={`box ${role}`}
      />
      <text x={spot.boxShift} y={layout.boxTop + BOX_HEIGHT / 2 + 7} class="value">
        {text}
      </text>
    </>
  );
}

/** A bound that this step has changed stands out, and so do both once they meet. */
function Bounds({ look: { tree, index }, layout, spot }: Props): JSX.Element {
  const [before, now] = [tree.progress(spot.node, index - 1), tree.progress(spot.node, index)];
  const stress = (bound: "alpha" | "beta") => (before[bound] === now[bound] ? "" : "changed");
  return (
    <text
      x={spot.boxShift}
      y={layout.boxTop + BOX_HEIGHT + BOUNDS_HEIGHT - 4}
      class={now.alpha >= now.beta ? "bounds met" : "bounds"}
    >
      <tspan class={`alpha ${stress("alpha")}`}>α={valueText(tree, now.alpha)}</tspan>{" "}
      <tspan class={`beta ${stress("beta")}`}>β={valueText(tree, now.beta)}</tspan>
    </text>
  );
}

/** Skipped moves lead to the node that skipped them, and a bundle to the nodes in it. */
export function StandIn(props: Props): JSX.Element {
  const { look, spot } = props;
  const phase = phaseOf(look, spot);
  const text = spot.edge ? (phase === "skipped" ? "✕" : "") : `${spot.count}×`;
  return (
    <g
      class={`spot ${spot.kind} ${phase}`}
      transform={`translate(${spot.x} ${spot.y})`}
      onClick={() => look.select(spot.node)}
    >
      <Halo spot={spot} bottom={props.layout.bareFoot} />
      <Box {...props} text={text} />
    </g>
  );
}

export function Node(props: Props): JSX.Element {
  const { look, layout, spot } = props;
  const { tree, index, focus, selected, cause } = look;
  const { node } = spot;
  const progress = tree.progress(node, index);
  const [isBranch, isOpen] = [!tree.isLeaf(node), spot.children.length > 0];
  const hasBounds = tree.recorded.prunes && isBranch && ["open", "done"].includes(progress.phase);
  const value = progressText(tree, progress);
  const bounds =
    hasBounds && `α=${valueText(tree, progress.alpha)} β=${valueText(tree, progress.beta)}`;
  const shown = [value, bounds].filter(Boolean).join(" ");
  const words = [
    `${nodeName(tree, node)}.`,
    shown && `${shown}.`,
    ...nodeSentences(tree, node, index),
  ];
  const ring = node === focus ? "here" : node === cause?.source ? "source" : undefined;
  const press = () => {
    if (isBranch && (!isOpen || node === selected)) look.setOpen(node, !isOpen);
    else look.select(node);
  };
  return (
    <g
      role="treeitem"
      class={`spot ${progress.phase}`}
      transform={`translate(${spot.x} ${spot.y})`}
      tabindex={node === focus ? 0 : -1}
      aria-level={spot.ply + 1}
      aria-expanded={isBranch ? isOpen : undefined}
      aria-selected={node === focus}
      aria-label={words.filter(Boolean).join(" ")}
      onClick={press}
    >
      <Halo spot={spot} bottom={hasBounds ? layout.foot : layout.bareFoot} ring={ring} />
      <Box {...props} text={value} /> {hasBounds && <Bounds {...props} />}
      {isBranch && !isOpen && progress.phase !== "ahead" && (
        <g
          class="opener"
          transform={`translate(${spot.boxShift + spot.box / 2 - 4} ${layout.boxTop - 1})`}
        >
          <circle r={8} />
          <path d="M-4 0h8M0-4v8" />
        </g>
      )}
    </g>
  );
}
