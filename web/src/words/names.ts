// The names of games, bots, players and moves.

import { levelOf } from "../game/levels";
import type { Seat, Seats } from "../game/seats";
import { hasMessage, t } from "../i18n";
import type { GameView, Outcome, Side, Stated, StoneSymbol } from "../messages";

export function gameTitle({ name, kind, width, height, k }: GameView): string {
  const game = t(`game-${kind}`);
  return name === kind ? game : t("game-sized", { game, width, height, k });
}

export function gameGoal({ kind, k }: Pick<GameView, "kind" | "k">): string {
  return t(`goal-${kind}`, { k });
}

export function symbolName(symbol: StoneSymbol): string {
  return t(`symbol-${symbol}`);
}

export function moveName(game: GameView, move: string): string {
  return game.gravity ? t("move-column", { column: move }) : move;
}

export function botTitle(bot: string): string {
  const level = levelOf(bot);
  if (level) return t("level-title", { level });
  const [kind = "", options = ""] = bot.toLowerCase().replaceAll(" ", "").split(":");
  const isNamedChain = options === "classic" || options === "sharp";
  const id = `bot-${kind === "rules" ? (isNamedChain ? options : "chain") : kind}`;
  const title = hasMessage(id) ? t(id) : bot;
  const depth = /depth=(\d+)/.exec(options)?.[1];
  return depth ? t("bot-with-depth", { bot: title, depth }) : title;
}

/** A name that tells the seat from the other one, whoever sits in them. */
export function seatName({ bot, name, symbol }: Seat): string {
  const own = bot ? botTitle(bot) : name;
  const shown = symbolName(symbol);
  return own ? t("player-with-symbol", { name: own, symbol: shown }) : shown;
}

/** As `seatName`, but one person and a bot are "you" and "the computer". */
export function playerName(seats: Seats, side: Side): string {
  if (!seats.you) return seatName(seats[side]);
  return t(side === seats.you ? "player-you" : "player-computer");
}

export function outcomeText(seats: Seats, outcome: Outcome): string {
  if (outcome === "draw") return t("status-draw");
  if (!seats.you) return t("status-won", { player: seatName(seats[outcome]) });
  return t(outcome === seats.you ? "status-you-won" : "status-computer-won");
}

/** The result that a file states. A cause that Kinrow does not know is shown as it was written. */
export function statedText(seats: Seats, { outcome, cause }: Stated): string {
  const id = `cause-${cause?.replace(" ", "-")}`;
  const result =
    outcome === "draw" ? t("stated-draw") : t("stated-won", { player: seatName(seats[outcome]) });
  return cause ? t("stated-with-cause", { result, cause: hasMessage(id) ? t(id) : cause }) : result;
}
