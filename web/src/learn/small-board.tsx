// A board as a lesson's Python sees it: X begins, and rows and columns count from 0.

import type { ComponentChildren, JSX } from "preact";
import { cellName, range, readDiagram } from "../board/geometry";
import { type Mark, Marks, type Sign } from "../board/marks";
import { Picture } from "../board/picture";
import { StoneIcon } from "../board/stone";
import type { Symbols } from "../game/seats";
import { t } from "../i18n";
import type { GameView } from "../messages";
import type { Coordinates } from "./jobs";

export function symbolsIn({ gravity, kind }: GameView): Symbols {
  if (gravity) return { first: "red", second: "yellow" };
  const isOnPaper = kind === "tictactoe" || kind.startsWith("caro");
  return isOnPaper ? { first: "cross", second: "circle" } : { first: "black", second: "white" };
}

export function marksOn(game: GameView, cells: Coordinates[], sign: Sign): Mark[] {
  return cells
    .filter(([row, column]) => row >= 0 && row < game.height && column >= 0 && column < game.width)
    .map(([row, column]) => ({ cell: cellName(game, row, column), sign, words: "" }));
}

function cellsOf(diagram: string, letter: string): string {
  const cells = diagram
    .split("/")
    .flatMap((letters, row) =>
      [...letters].flatMap((found, column) => (found === letter ? [`(${row}, ${column})`] : [])),
    );
  return cells.join(" ") || "–";
}

function Indices({ game }: { game: GameView }): JSX.Element {
  const size = Math.max(game.width, game.height) > 9 ? 52 : Math.max(game.width, 4) * 6;
  const away = -(game.gravity ? 15 : size * 0.4) - size * 0.7;
  return (
    <g class="indices" transform="scale(.01)" font-size={size}>
      {range(game.width).map((column) => (
        <text key={column} x={column * 100 + 50} y={away}>
          {column}
        </text>
      ))}
      {range(game.height).map((row) => (
        <text key={`${row}`} x={away} y={row * 100 + 50}>
          {row}
        </text>
      ))}
    </g>
  );
}

export function SmallBoard(props: {
  game: GameView;
  diagram: string;
  marks?: Mark[];
  caption?: ComponentChildren;
  /** What a screen reader says in addition to the stones. */
  words?: string;
  children?: ComponentChildren;
}): JSX.Element {
  const { game, diagram } = props;
  const symbols = symbolsIn(game);
  const stones = t("learn-stones", { x: cellsOf(diagram, "X"), o: cellsOf(diagram, "O") });
  return (
    <figure class="small-board" style={{ "--columns": game.width }}>
      <div role="img" aria-label={`${stones} ${props.words ?? ""}`} data-diagram={diagram}>
        <Picture game={game} symbols={symbols} stones={readDiagram(game, diagram)}>
          <Indices game={game} />
          <Marks game={game} marks={props.marks ?? []} />
          {props.children}
        </Picture>
      </div>
      <figcaption>
        {props.caption}
        {symbols.first !== "cross" && (
          <span class="key" aria-hidden="true">
            <StoneIcon symbol={symbols.first} /> X <StoneIcon symbol={symbols.second} /> O
          </span>
        )}
      </figcaption>
    </figure>
  );
}
