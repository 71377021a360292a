// Who plays each side.

import type { Setup, Side, StoneSymbol } from "../messages";
import { other } from "./tree";

export const SYMBOL_PAIRS = [
  ["circle", "cross"],
  ["red", "yellow"],
  ["black", "white"],
] as const;

export type Symbols = Record<Side, StoneSymbol>;

export interface Seat {
  symbol: StoneSymbol;
  /** Missing for a person. */
  bot?: string;
  name?: string;
}

export interface Seats extends Record<Side, Seat> {
  /** The side of the one person who plays a bot. */
  you?: Side;
}

export function partner(symbol: StoneSymbol): StoneSymbol {
  const symbols: StoneSymbol[] = SYMBOL_PAIRS.flat();
  return symbols[symbols.indexOf(symbol) ^ 1] ?? symbol;
}

export function symbolsOf(side: Side, symbol: StoneSymbol): Symbols {
  const first = side === "first" ? symbol : partner(symbol);
  return { first, second: partner(first) };
}

export function seatsOf(setup: Setup): Seats {
  const near = {
    symbol: setup.symbol,
    bot: setup.bot2 ?? undefined,
    name: setup.name ?? undefined,
  };
  const bot = setup.bot === "human" ? undefined : setup.bot;
  const far = { symbol: partner(setup.symbol), bot, name: setup.name2 ?? undefined };
  const you = !near.bot === !far.bot ? undefined : far.bot ? setup.side : other(setup.side);
  return setup.side === "first"
    ? { first: near, second: far, you }
    : { first: far, second: near, you };
}
