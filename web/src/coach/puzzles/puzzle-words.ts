// A puzzle's task and standing, in words.

import { symbolsOf } from "../../game/seats";
import { language, t } from "../../i18n";
import type { PuzzleView } from "../../messages";
import { symbolName } from "../../words/names";
import type { Setting } from "../words";

export function settingOf({ game, position, symbol }: PuzzleView): Setting {
  return { game, symbols: symbolsOf(position.to_move, symbol) };
}

export function taskText({ task, within, symbol }: PuzzleView): string {
  return t(`puzzle-task-${task}`, { side: symbolName(symbol), moves: within ?? 0 });
}

export function dueText({ due, misses }: PuzzleView): string {
  if (due === null) return t("puzzle-learned");
  if (due <= Date.now()) return t(misses > 0 ? "puzzle-due-again" : "puzzle-new");
  const when = new Date(due).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("puzzle-due-later", { when });
}
