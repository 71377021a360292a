// A game against the chain as it stands. Its last move is made anew whenever a rule changes.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { linkAddress } from "../address";
import { Board } from "../board/board";
import { readDiagram } from "../board/geometry";
import { cellLabel } from "../board/labels";
import { type Mark, Marks } from "../board/marks";
import type { Scene } from "../board/picture";
import type { Target } from "../board/targets";
import { type Seats, symbolsOf } from "../game/seats";
import { other } from "../game/tree";
import { t } from "../i18n";
import type { BoardView, ChainReply } from "../messages";
import { Radios } from "../ui/fields";
import { GameSelect } from "../ui/game-select";
import type { Answer } from "../ui/hooks";
import { Action, Anchor, ProblemText } from "../ui/parts";
import { moveName, outcomeText } from "../words/names";
import { explain } from "../words/reasons";
import { botOf, type Draft } from "./draft";

interface Props {
  draft: Draft;
  reply: Answer<ChainReply>;
  change: (change: Partial<Draft>) => void;
  onNewGame: (change: Partial<Draft>) => void;
}

export function sceneOf({ game, side, symbol, position }: BoardView): Scene {
  const { diagram, cells, line, forbidden } = position;
  const [symbols, stones] = [symbolsOf(side, symbol), readDiagram(game, diagram)];
  return { game, symbols, stones, last: cells.at(-1), line, forbidden };
}

function Game({
  draft,
  change,
  reply: { board, turn },
  isFresh,
}: Omit<Props, "reply" | "onNewGame"> & { reply: ChainReply; isFresh: boolean }): JSX.Element {
  const { game, position, side } = board;
  // The person's stone is shown before the server has answered it.
  const [pending, setPending] = useState<{ on: BoardView; cell: string }>();
  const early = pending?.on === board ? pending.cell : undefined;
  const scene = sceneOf(board);
  if (early) Object.assign(scene, { stones: new Map(scene.stones).set(early, side), last: early });
  const playable = isFresh && !position.outcome ? position.legal : {};
  const seats: Seats = {
    first: { symbol: scene.symbols.first },
    second: { symbol: scene.symbols.second },
    you: side,
  };

  const reason = early ? undefined : turn?.choice.reason;
  const seen = reason && "cells" in reason ? reason.cells : [];
  const marks = [...new Set(seen)].map(
    (cell): Mark => ({ cell, sign: { kind: "seen" }, words: "" }),
  );
  const label = ({ row, name }: Target) => {
    if (row >= 0) return cellLabel(scene, name);
    const cell = position.legal[name];
    if (position.outcome) return moveName(game, name);
    return `${moveName(game, name)}, ${cell ? t("column-next", { cell }) : t("column-full")}`;
  };
  const goTo = (moves: string[]) => change({ moves: moves.join(game.separator) });
  const press = ({ move }: Target) => {
    const cell = playable[move];
    if (!cell) return;
    setPending({ on: board, cell });
    goTo([...position.moves, move]);
  };
  const beforeOwnMove = position.moves.length - (position.to_move === side ? 2 : 1);
  const undo = () => goTo(position.moves.slice(0, beforeOwnMove));
  const status = position.outcome ? outcomeText(seats, position.outcome) : t("status-your-turn");

  return (
    <>
      <div role="status" class="told">
        <b>{early ? t("status-thinking") : status}</b>{" "}
        {turn && !early && (
          <span>
            {t("builder-by-rule", { number: turn.rule + 1 })}{" "}
            {explain(turn.choice, game, seats, other(side))}
          </span>
        )}
      </div>
      <Board
        scene={scene}
        playsMoves
        label={label}
        isEnabled={({ move }) => move in playable}
        onPress={press}
        preview={({ move }) => {
          const cell = playable[move];
          return cell ? { cell, symbol: scene.symbols[side] } : undefined;
        }}
      >
        <Marks game={game} marks={marks} />
      </Board>
      <div class="buttons">
        <Action icon="undo" onClick={beforeOwnMove >= 0 ? undo : undefined}>
          {t("undo")}
        </Action>
        <Anchor class="button" href={linkAddress({ game: game.name, bot: botOf(draft), side })}>
          {t("builder-big-board")}
        </Anchor>
      </div>
    </>
  );
}

export function Trial({ draft, reply, change, onNewGame }: Props): JSX.Element {
  return (
    <section class="card stack trial" aria-label={t("builder-trial")}>
      <div class="fields">
        <GameSelect
          label={t("builder-game")}
          game={draft.game}
          onChange={(game) => onNewGame({ game })}
        />
        <Radios
          label={t("field-starts")}
          value={draft.side}
          options={[
            ["first", t("starts-me")],
            ["second", t("builder-chain-starts")],
          ]}
          onChange={(side) => onNewGame({ side })}
        />
        <Action onClick={() => onNewGame({})}>{t("builder-restart")}</Action>
      </div>
      {reply.problem && (
        <p role="alert" class="faulty">
          <ProblemText problem={reply.problem} />
        </p>
      )}
      {reply.value && (
        <Game draft={draft} change={change} reply={reply.value} isFresh={reply.isFresh} />
      )}
    </section>
  );
}
