// A plan drawn on the board: its lines, the cells that it turns on, and its moves numbered.

import type { JSX } from "preact";
import { centre, placed } from "../board/geometry";
import { Label } from "../board/marks";
import { Stone } from "../board/stone";
import { other } from "../game/tree";
import { t } from "../i18n";
import type { Plan, Side } from "../messages";
import type { Setting } from "./words";

/** These are told by their first move. */
const AT_A_GLANCE = ["line", "fork", "open-four", "stacked-threats", "four-three", "double-three"];
/** These by the moves that make the winning cell. */
const BY_A_THREAT = ["odd-even", "no-safe-move"];

/** All of a long line would bury the board. */
const UNEXPLAINED_PLIES = 5;

export interface Drawing {
  /** Who plays the first of `filled`. */
  side: Side;
  filled: string[];
  cells: string[];
  runs: string[][];
  /** The cell of a better move. */
  better?: string | null;
}

/** How many moves of a plan show its idea. */
export function usualLength({ theme, filled, cells, runs }: Plan): number {
  if (AT_A_GLANCE.includes(theme ?? "")) return 1;
  if (!theme) return Math.min(filled.length, UNEXPLAINED_PLIES);
  if (!BY_A_THREAT.includes(theme)) return filled.length;
  const stones = runs.flat().filter((cell) => !cells.includes(cell));
  return Math.max(1, ...stones.map((cell) => filled.indexOf(cell) + 1));
}

export function drawingOf(plan: Plan, length = usualLength(plan)): Drawing {
  const isReached = length >= (plan.theme ? usualLength(plan) : plan.filled.length);
  const [cells, runs] = isReached ? [plan.cells, plan.runs] : [[], []];
  return { side: plan.side, filled: plan.filled.slice(0, length), cells, runs };
}

/** What a screen reader says of the drawing's cells. */
export function notesOf({ filled, cells, better }: Drawing): { cell: string; words: string }[] {
  return [
    ...filled.map((cell, index) => ({ cell, words: t("thinking-step", { number: index + 1 }) })),
    ...cells.map((cell) => ({ cell, words: t("drawn-key-cell") })),
    ...(better ? [{ cell: better, words: t("drawn-better") }] : []),
  ];
}

export function Drawn({ drawing, game, symbols }: Setting & { drawing: Drawing }): JSX.Element {
  const { side, filled, cells, runs, better } = drawing;
  // Two lines along one row are moved apart, so that both can be seen.
  const path = (run: string[], index: number) => {
    const [from, to] = [centre(game, run[0] ?? ""), centre(game, run.at(-1) ?? "")];
    const overlaps = runs.some(
      (one) => one !== run && one.filter((cell) => run.includes(cell)).length > 1,
    );
    const shift =
      (overlaps ? (index % 2 ? 0.12 : -0.12) : 0) / Math.hypot(to.x - from.x, to.y - from.y);
    const [x, y] = [(from.y - to.y) * shift, (to.x - from.x) * shift];
    return `M${from.x + x} ${from.y + y}L${to.x + x} ${to.y + y}`;
  };
  const scale = Math.min(1, 0.36 + Math.max(game.width, game.height) * 0.06);
  return (
    <g class="marks drawing">
      {filled.map((cell, index) => (
        <g key={cell} transform={placed(game, cell)} class="ghost">
          <Stone symbol={symbols[index % 2 ? other(side) : side]} />
        </g>
      ))}
      {runs.map((run, index) => (
        <g key={run.join()} data-mark="run" class="run" style={{ "--scale": scale }}>
          <path d={path(run, index)} class="edge" />
          <path d={path(run, index)} />
        </g>
      ))}
      {cells.map((cell) => (
        <g key={cell} transform={placed(game, cell)} data-mark="key">
          <path d="M0-.5 .5 0 0 .5-.5 0z" class="ring dangerous" />
        </g>
      ))}
      {better && (
        <g transform={placed(game, better)} data-mark="better">
          <circle r=".46" class="ring best" />
        </g>
      )}
      {filled.map((cell, index) => (
        <g
          key={cell}
          transform={`${placed(game, cell)} scale(${scale})`}
          data-mark="step"
          class={index % 2 ? "step reply" : "step"}
        >
          <circle r=".29" />
          <Label text={index + 1} size={index < 9 ? 0.4 : 0.34} />
        </g>
      ))}
    </g>
  );
}
