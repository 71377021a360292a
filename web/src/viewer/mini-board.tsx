// A board on a node. It is a few paths, because a tree shows hundreds, and is exported with them.

import type { JSX } from "preact";
import { centre, lookOf, type Point, range } from "../board/geometry";
import type { Scene } from "../board/picture";
import type { StoneSymbol } from "../messages";
import { BOARD } from "./layout";

/** Of a larger board, only so many cells round the last stone are shown. */
const MAX_SIDE = 9;

function disc({ x, y }: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x} ${y}m${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}

function shape(symbol: StoneSymbol, at: Point): string {
  if (symbol === "cross") return `M${at.x} ${at.y}m-.26-.26l.52.52m0-.52l-.52.52`;
  // Red has a hole, so that it differs from yellow in more than colour.
  if (symbol === "red") return disc(at, 0.44) + disc(at, 0.12);
  return disc(at, symbol === "circle" ? 0.28 : 0.44);
}

export function MiniBoard({ scene, x }: { scene: Scene; x: number }): JSX.Element {
  const { game, symbols, stones, last } = scene;
  const [across, down] = [Math.min(game.width, MAX_SIDE), Math.min(game.height, MAX_SIDE)];
  const middle = last ? centre(game, last) : { x: game.width / 2, y: game.height / 2 };
  const first = (at: number, shown: number, all: number) =>
    Math.min(Math.max(Math.floor(at) - (shown >> 1), 0), all - shown);
  const [left, top] = [first(middle.x, across, game.width), first(middle.y, down, game.height)];
  const place = (cell: string) => ({
    x: centre(game, cell).x - left,
    y: centre(game, cell).y - top,
  });
  const look = lookOf(symbols);
  const inset = look === "wood" ? 0.5 : 1;
  const lines = [
    ...range(Math.round(across - inset)).map((x) => `M${x + inset} 0v${down}`),
    ...range(Math.round(down - inset)).map((y) => `M0 ${y + inset}h${across}`),
  ];
  const unit = BOARD / Math.max(across, down);
  const corner = last && place(last);
  return (
    <g
      class={`mini on-${look}`}
      transform={`translate(${x - (across * unit) / 2} ${(BOARD - down * unit) / 2}) scale(${unit})`}
    >
      <rect width={across} height={down} rx={4 / unit} class="ground" />
      <path d={lines.join("")} class="lines" />
      {(["first", "second"] as const).map((side) => {
        const own = [...stones].filter(([, owner]) => owner === side).map(([cell]) => place(cell));
        const shown = own.filter(({ x, y }) => x > 0 && x < across && y > 0 && y < down);
        const path = shown.map((at) => shape(symbols[side], at)).join("");
        return <path key={side} d={path} class={symbols[side]} />;
      })}
      {corner && (
        <rect
          x={corner.x - 0.5}
          y={corner.y - 0.5}
          width={1}
          height={1}
          rx={0.15}
          class="newest"
          stroke-width={1.3 / unit}
        />
      )}
    </g>
  );
}
