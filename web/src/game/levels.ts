// The levels, and how the person has done against them.

import { api } from "../api";
import type { Climb, GameView, Levels } from "../messages";
import { allSaved } from "./saving";

/** Asks once the last move is saved, so that the game just finished counts. */
export function askLevels(stop: AbortSignal): Promise<Levels> {
  return allSaved().then(() => api.levels(stop));
}

export function levelOf(bot: string | undefined): number | undefined {
  const number = /^\s*level\s*:\s*(\d+)\s*$/i.exec(bot ?? "")?.[1];
  return number ? Number(number) : undefined;
}

export function climbIn(levels: Levels, game: GameView): Climb | undefined {
  const keys = ["kind", "width", "height", "k"] as const;
  return levels.games.find((climb) => keys.every((key) => climb.game[key] === game[key]));
}

export function suggestedLevel(levels: Levels, game: GameView): number {
  return climbIn(levels, game)?.suggested ?? levels.first;
}
