// A position as a picture: the main board, and every small one.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Symbols } from "../game/seats";
import type { GameView } from "../messages";
import { centre, lookOf, marginsOf, placed, type Stones } from "./geometry";
import { Stone } from "./stone";
import { Backing, Coordinates, Frame } from "./surface";

export interface Scene {
  game: GameView;
  symbols: Symbols;
  stones: Stones;
  last?: string;
  /** Whether the last stone is seen arriving. */
  isFresh?: boolean;
  line?: string[];
  forbidden?: Record<string, string>;
}

function WinningLine({ game, line }: { game: GameView; line: string[] }): JSX.Element {
  const [from, to] = [centre(game, line[0] ?? ""), centre(game, line.at(-1) ?? "")];
  const path = `M${from.x} ${from.y}L${to.x} ${to.y}`;
  return (
    <g class="winning-line">
      <path d={path} class="edge" />
      <path d={path} />
    </g>
  );
}

export function Picture(
  props: Scene & { isMain?: boolean; children?: ComponentChildren },
): JSX.Element {
  const { game, symbols, stones, last, line = [], isMain = false } = props;
  const look = lookOf(symbols);
  const margins = marginsOf(game, isMain);
  const [under, over] = useMemo(() => {
    const board = { game, margins: marginsOf(game, isMain) };
    return [
      <Backing key="backing" look={look} {...board} />,
      <>
        {look === "frame" && <Frame {...board} />}
        {isMain && <Coordinates {...board} />}
      </>,
    ];
  }, [game, look, isMain]);
  const width = game.width + margins.left + margins.right;
  const height = game.height + margins.top + margins.bottom;
  const lastSide = last && stones.get(last);

  return (
    <svg
      class={`picture ${look}`}
      viewBox={`${-margins.left} ${-margins.top} ${width} ${height}`}
      aria-hidden="true"
    >
      {under}
      {[...stones].map(([cell, side]) => (
        <g key={cell} transform={placed(game, cell)} data-stone={isMain ? side : undefined}>
          <g
            class={cell === last && props.isFresh ? "arriving" : undefined}
            style={cell === last ? { "--fall": centre(game, cell).y + 0.15 } : undefined}
          >
            <Stone symbol={symbols[side]} />
          </g>
        </g>
      ))}
      {over}
      {lastSide && (
        <g key={last} transform={placed(game, last)} class={`last ${symbols[lastSide]}`}>
          {look === "paper" && <rect x="-.44" y="-.44" width=".88" height=".88" rx=".1" />}
          {look !== "paper" && <circle r={look === "frame" ? 0.42 : 0.13} />}
        </g>
      )}
      {Object.keys(props.forbidden ?? {}).map((cell) => (
        <g key={cell} transform={placed(game, cell)} class="forbidden">
          <circle r=".27" />
          <path d="M-.12-.12l.24.24M.12-.12l-.24.24" />
        </g>
      ))}
      {line.length > 0 && <WinningLine game={game} line={line} />}
      {props.children}
    </svg>
  );
}
