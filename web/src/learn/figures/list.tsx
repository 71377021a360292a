// Draws whichever figures a step asks for.

import type { JSX } from "preact";
import type { Figure, GameView } from "../../messages";
import { Cells, Chains, Maps } from "./boards";
import { Copies } from "./copies";
import { Nodes } from "./nodes";
import { Tree } from "./tree";
import { TwoPly } from "./two-ply";
import "./figures.css";

function drawn(game: GameView, figure: Figure): JSX.Element {
  switch (figure.kind) {
    case "cells":
      return <Cells game={game} />;
    case "copies":
      return <Copies />;
    case "maps":
      return <Maps game={game} {...figure} />;
    case "chains":
      return <Chains game={game} {...figure} />;
    case "two-ply":
      return <TwoPly {...figure} />;
    case "tree":
      return <Tree {...figure} />;
    case "nodes":
      return <Nodes {...figure} />;
  }
}

export function FigureList(props: { game: GameView; figures?: Figure[] }): JSX.Element {
  return (
    <>
      {props.figures?.map((figure, index) => (
        <div key={index} class="lesson-figure" data-figure={figure.kind}>
          {drawn(props.game, figure)}
        </div>
      ))}
    </>
  );
}
