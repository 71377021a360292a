// The picture of a search at one step.

import type { JSX } from "preact";
import { t } from "../i18n";
import { BOX_HEIGHT, type Layout, type Spot } from "./layout";
import type { Look } from "./look";
import { Node, phaseOf, StandIn } from "./nodes";
import { progressText, roleName } from "./words";

interface Props {
  look: Look;
  layout: Layout;
}

/** How far above a node its move's name stands. */
const NAME_RISE = 17;

function Edges({ look, layout }: Props): JSX.Element {
  const { tree, index, step } = look;
  const isDone = step.kind === "done";
  const line = new Set(isDone ? tree.bestLine() : tree.path(step.node));
  const lookOf = (spot: Spot, above: Spot) => {
    if (spot.kind === "node" && line.has(spot.node)) return isDone ? "chosen" : "walked";
    const isBest = spot.kind === "node" && tree.progress(above.node, index).best === spot.node;
    return isBest ? "best" : phaseOf(look, spot);
  };
  const edges = layout.spots.flatMap((spot) =>
    spot.above ? [{ spot, above: spot.above, kind: lookOf(spot, spot.above) }] : [],
  );
  // Siblings share the start of their edges, so the ones that matter are drawn last.
  const order = ["ahead", "skipped", "open", "done", "best", "walked", "chosen"];
  edges.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  return (
    <>
      {edges.map(({ spot, above, kind }) => {
        const { phase } = tree.progress(above.node, index);
        const hasBounds = phase === "open" || phase === "done";
        const from = above.y + (hasBounds ? layout.foot : layout.bareFoot);
        const [to, name] = [spot.y - NAME_RISE, spot.edge?.move];
        const bend = (above.y + layout.foot + to) / 2;
        const end = spot.edge ? spot.y : spot.y + layout.boxTop;
        const half = 5 + 4.5 * (name?.length ?? 0);
        return (
          <g key={spot.key} class={`edge ${kind}`}>
            <path
              d={`M${above.x} ${from}C${above.x} ${bend} ${spot.x} ${bend - 10} ${spot.x} ${to}V${end}`}
            />
            {name && <rect x={spot.x - half} y={to - 10} width={2 * half} height={19} rx={9} />}
            {name && (
              <text x={spot.x} y={to + 4.5}>
                {name}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}

function spotOf({ spots }: Layout, node?: number): Spot | undefined {
  return spots.find(({ key }) => key === `${node}`);
}

/** From the choice that caused a cut-off to the node where it happens. */
function CauseLine({ look, layout }: Props): JSX.Element | null {
  const [here, source] = [spotOf(layout, look.focus), spotOf(layout, look.cause?.source)];
  if (!here || !source) return null;
  const [from, to] = [source.x + source.width / 2 + 4, here.x - here.width / 2 - 9];
  const [high, low] = [source.y + layout.foot / 2, here.y + layout.foot / 2];
  // Between siblings it arches over those in between.
  const lift = high === low && to - from > 3 * BOX_HEIGHT ? layout.foot : 0;
  const reach =
    high === low ? Math.min((to - from) / 3, 40) : Math.max(Math.abs(to - from) / 3, 60);
  return (
    <g class="cause">
      <path
        d={`M${from} ${high}C${from + reach} ${high - lift} ${to - reach} ${low - lift} ${to} ${low}`}
      />
      <circle cx={to} cy={low} r={5} />
    </g>
  );
}

/** The value that this step hands up, on its way. */
function Rising({ look, layout }: Props): JSX.Element | null {
  const { tree, index, step, selected } = look;
  const here = spotOf(layout, step.node);
  if (step.kind !== "rise" || selected !== undefined || !here?.above) return null;
  const middle = layout.boxTop + BOX_HEIGHT / 2;
  const { above } = here;
  const [x, y] = [(here.x + above.x) / 2, (here.y - NAME_RISE - 8 + above.y + layout.foot) / 2];
  const text = `↑${progressText(tree, tree.progress(here.node, index))}`;
  const half = 7 + 5.5 * text.length;
  return (
    <g key={index} transform={`translate(${x} ${y})`}>
      <g class="rising" style={{ "--from": `${here.x - x}px ${here.y + middle - y}px` }}>
        <rect x={-half} y={-13} width={2 * half} height={26} rx={13} />
        <text y={6}>{text}</text>
      </g>
    </g>
  );
}

export function Drawing({ scale, ...props }: Props & { scale: number }): JSX.Element {
  const { look, layout } = props;
  const { width, height, spots, levels } = layout;
  return (
    <svg
      class="drawing"
      width={width * scale}
      height={height * scale}
      viewBox={`0 0 ${width} ${height}`}
      role="none"
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus */}
      <g aria-hidden="true">
        <rect width={width} height={height} class="paper" />
        {levels.slice(0, look.tree.height).map((top, ply) => {
          const role = roleName(look.tree.maximisesAt(ply));
          return (
            <text
              key={top}
              x={8}
              y={top + layout.boxTop + BOX_HEIGHT / 2 + 5}
              class={`role ${role.toLowerCase()}`}
            >
              {role}
            </text>
          );
        })}
        <Edges {...props} />
        <CauseLine {...props} />
        {spots.map(
          (spot) => spot.kind !== "node" && <StandIn key={spot.key} spot={spot} {...props} />,
        )}
      </g>
      <g role="tree" aria-label={t("viewer-tree")} aria-orientation="horizontal">
        {spots.map(
          (spot) => spot.kind === "node" && <Node key={spot.key} spot={spot} {...props} />,
        )}
      </g>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus */}
      <g aria-hidden="true" class="happening">
        <Rising {...props} />
      </g>
    </svg>
  );
}
