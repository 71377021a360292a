// The board of a review or a puzzle.

import type { JSX } from "preact";
import { readDiagram, type Stones } from "../board/geometry";
import { PlayBoard } from "../board/play-board";
import type { PositionView } from "../messages";
import { type Drawing, Drawn, notesOf } from "./drawing";
import type { Setting } from "./words";

export interface Shown {
  stones: Stones;
  last?: string;
  isFresh?: boolean;
  view?: PositionView;
  drawing?: Drawing;
}

export function shownOf({ game }: Setting, view: PositionView, isFresh = false): Shown {
  return { stones: readDiagram(game, view.diagram), last: view.cells.at(-1), view, isFresh };
}

export function CoachBoard(props: {
  setting: Setting;
  shown: Shown;
  /** Missing while the person may not move. */
  onPlay?: (move: string) => void;
}): JSX.Element {
  const { setting, onPlay } = props;
  const { view, drawing, ...shown } = props.shown;
  const playable = (onPlay && view?.legal) || {};
  // A plan's stones change what is forbidden, and its own point is drawn with it.
  const forbidden = drawing?.filled.length ? undefined : view?.forbidden;
  return (
    <div class="stage">
      <PlayBoard
        scene={{ ...setting, ...shown, line: view?.line, forbidden }}
        view={view}
        toMove={view?.to_move ?? "first"}
        playable={playable}
        notes={drawing ? notesOf(drawing) : []}
        onPlay={(move) => Object.hasOwn(playable, move) && onPlay?.(move)}
      >
        {drawing && <Drawn drawing={drawing} {...setting} />}
      </PlayBoard>
    </div>
  );
}
