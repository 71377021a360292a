// The main board, showing a session's position and playing its moves.

import type { JSX } from "preact";
import { readDiagram } from "../../board/geometry";
import { limitName } from "../../board/labels";
import { type Mark, Marks } from "../../board/marks";
import type { Scene } from "../../board/picture";
import { PlayBoard } from "../../board/play-board";
import { symbolsOf } from "../../game/seats";
import type { Session } from "../../game/session";
import { lineTo, other } from "../../game/tree";
import { t } from "../../i18n";

function sceneOf({ game, setup, state }: Session): Scene {
  const { node, isFresh } = state;
  const stones = readDiagram(game, setup.start ?? "");
  for (const step of lineTo(node)) stones.set(step.cell, other(step.toMove));
  const { line, forbidden } = node.view ?? {};
  const symbols = symbolsOf(setup.side, setup.symbol);
  return { game, symbols, stones, last: node.cell, isFresh, line, forbidden };
}

/** Why the person cannot play `move`, if that is known already. */
export function refusalOf(session: Session, move: string): string | undefined {
  const { view } = session.state.node;
  if (session.isBotsTurn) return t("refused-not-now");
  if (!view || Object.hasOwn(view.legal, move)) return undefined;
  if (view.outcome) return t("problem-game-over");
  const limit = Object.hasOwn(view.forbidden, move) && view.forbidden[move];
  if (limit) return t("refused-forbidden", { cell: move, limit: limitName(limit) });
  return t("refused-typed", { text: move });
}

export function GameBoard(props: {
  session: Session;
  marks: Mark[];
  onRefusal: (why: string) => void;
}): JSX.Element {
  const { session } = props;
  const { game, playable, state } = session;
  const scene = sceneOf(session);
  const hinted = typeof state.hint === "object" && playable[state.hint.move];
  const marks: Mark[] = hinted
    ? [...props.marks, { cell: hinted, sign: { kind: "hint" }, words: t("cell-hint") }]
    : props.marks;
  const press = (move: string) => {
    // A forbidden point looks free, so a click on it is explained. Any other is just ignored.
    const refusal = scene.forbidden?.[move] && !session.isBotsTurn && refusalOf(session, move);
    if (refusal) props.onRefusal(refusal);
    else session.play(move);
  };

  const { view, toMove } = state.node;
  return (
    <PlayBoard {...{ scene, view, toMove, playable }} notes={marks} onPlay={press}>
      <Marks game={game} marks={marks} />
    </PlayBoard>
  );
}
