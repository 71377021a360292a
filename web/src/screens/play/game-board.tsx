// The main board, showing a session's position and playing its moves.

import type { JSX } from "preact";
import { Board } from "../../board/board";
import { readDiagram } from "../../board/geometry";
import { cellLabel, limitName } from "../../board/labels";
import { type Mark, Marks } from "../../board/marks";
import type { Scene } from "../../board/picture";
import type { Target } from "../../board/targets";
import { symbolsOf } from "../../game/seats";
import type { Session } from "../../game/session";
import { lineTo, other } from "../../game/tree";
import { t } from "../../i18n";
import { moveName } from "../../words/names";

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
  const words = new Map<string, string>();
  for (const mark of marks) words.set(mark.cell, `${words.get(mark.cell) ?? ""}, ${mark.words}`);

  const label = ({ row, name }: Target) => {
    if (row >= 0) return cellLabel(scene, name) + (words.get(name) ?? "");
    const { view } = state.node;
    if (!view || view.outcome) return moveName(game, name);
    const cell = view.legal[name];
    const room = cell ? t("column-next", { cell }) + (words.get(cell) ?? "") : t("column-full");
    return `${moveName(game, name)}, ${room}`;
  };
  const press = ({ move }: Target) => {
    // A forbidden point looks free, so a click on it is explained. Any other is just ignored.
    const refusal = scene.forbidden?.[move] && !session.isBotsTurn && refusalOf(session, move);
    if (refusal) props.onRefusal(refusal);
    else session.play(move);
  };

  return (
    <Board
      scene={scene}
      playsMoves
      label={label}
      isEnabled={({ move }) => move in playable}
      onPress={press}
      preview={({ move }) => {
        const cell = playable[move];
        return cell ? { cell, symbol: scene.symbols[state.node.toMove] } : undefined;
      }}
    >
      <Marks game={game} marks={marks} />
    </Board>
  );
}
