// One open game: where in its tree the person is, and what the server is being asked.

import { batch, signal } from "@preact/signals";
import { type Entry, linkAddress, type Route, readLink, write } from "../address";
import { api, serverIsAway, wait, whenRefused } from "../api";
import type { About, Choice, GameView, Link, Opened, Problem, Setup } from "../messages";
import { PACES, pace } from "../preferences";
import { newGameId, save, saveProblem } from "./saving";
import { type Seats, seatsOf } from "./seats";
import { childOf, find, growTree, lineTo, type Node, other, steerTo } from "./tree";

/** A bot waits until the person's own stone has landed. */
const REPLY_PAUSE_MS = 250;

export interface State {
  node: Node;
  /** The bots wait, because the person is looking at an earlier move or told them to. */
  paused: boolean;
  /** Whether the stone has just been played, and not reached by undo or redo. */
  isFresh?: boolean;
  hint?: Choice | "asking";
  problem?: Problem;
}

export class Session {
  readonly game: GameView;
  readonly setup: Setup;
  readonly seats: Seats;
  readonly root: Node;
  readonly about: About;
  /** How many moves it had when it was opened, variations included. */
  readonly size: number;
  readonly id: string;
  private readonly current;
  /** Calls off whatever was asked about the last position. */
  private asking = new AbortController();
  /** Two people can click faster than the server says what is legal. */
  private earlyMoves: string[] = [];
  private isSaved: boolean;

  /** Anywhere but at the `path` "/", nothing is saved. */
  constructor(
    opened: Opened,
    entry: Entry,
    private readonly path = "/",
  ) {
    const { moves, cells, to_move } = opened.position;
    this.game = opened.game;
    this.setup = opened.setup;
    this.seats = seatsOf(opened.setup);
    this.about = opened.about;
    this.size = opened.tree.length;
    this.id = opened.id ?? newGameId();
    this.isSaved = path === "/" && opened.tree.length > 0;
    this.root = growTree(moves.length % 2 ? other(to_move) : to_move, opened.tree);
    steerTo(find(this.root, opened.main_line) ?? this.root);

    const isMissing = this.isSaved && !find(this.root, moves);
    const node = moves.reduce((at, move, ply) => childOf(at, move, cells[ply] ?? ""), this.root);
    node.view = opened.position;
    this.current = signal<State>({ node, paused: entry.paused ?? false });
    // The page was reloaded before the last move had reached the server.
    if (isMissing) save(this.id, this.linkTo(node));
    this.enter(this.state, "replaceState");
  }

  get state(): State {
    return this.current.value;
  }

  get isWatched(): boolean {
    return Boolean(this.seats.first.bot && this.seats.second.bot);
  }

  get isBotsTurn(): boolean {
    const { node } = this.state;
    return Boolean(this.seats[node.toMove].bot) && !node.view?.outcome;
  }

  /** The moves that a click may play now, each with its cell. */
  get playable(): Record<string, string> {
    return (!this.isBotsTurn && this.state.node.view?.legal) || {};
  }

  /** Against a bot, undo and redo go from one of the person's turns to the next. */
  get undoTarget(): Node | undefined {
    const { parent } = this.state.node;
    return parent && this.isSkipped(parent) ? parent.parent : parent;
  }

  get redoTarget(): Node | undefined {
    const { next } = this.state.node;
    return next && this.isSkipped(next) ? (next.next ?? next) : next;
  }

  linkTo(node: Node): Link {
    const moves = lineTo(node).map((step) => step.move);
    return { ...this.setup, moves: moves.join(this.game.separator) };
  }

  /** Shows the person's stone at once, and then tells the server. Anything unplayable is ignored. */
  play(move: string): void {
    const { node } = this.state;
    if (!node.view && !this.isBotsTurn) this.earlyMoves.push(move);
    if (!Object.hasOwn(this.playable, move)) return;
    const child = childOf(node, move, this.playable[move] ?? "");
    this.isSaved = this.path === "/";
    if (this.isSaved) save(this.id, this.linkTo(child));
    this.enter({ node: child, paused: false, isFresh: true }, "pushState");
  }

  /** Looks at another position of the game. A bot that has already moved from there waits. */
  visit(node: Node): void {
    this.earlyMoves = [];
    steerTo(node);
    this.enter({ node, paused: this.isWatched || node.children.length > 0 }, "replaceState");
  }

  /** Follows the browser's back or forward button, if it stays within this game. */
  revisit({ query, entry }: Route): boolean {
    const wanted = linkAddress({ ...readLink(query), id: null });
    const moves = query.get("moves") ?? "";
    const nodes = entry.id === this.id ? [this.root] : [];
    for (const node of nodes) {
      if (linkAddress(this.linkTo(node)) === wanted) {
        this.visit(node);
        return true;
      }
      const leadsThere = (child: Node) => moves.startsWith(this.linkTo(child).moves ?? "");
      nodes.push(...node.children.filter(leadsThere));
    }
    return false;
  }

  setPaused(paused: boolean): void {
    this.enter({ node: this.state.node, paused }, "replaceState");
  }

  askHint(): void {
    if (this.state.hint) return;
    this.update({ hint: "asking" });
    api.move({ ...this.linkTo(this.state.node), bot: "best" }, this.asking.signal).then(
      (hint) => this.update({ hint }),
      whenRefused((problem) => this.update({ hint: undefined, problem })),
    );
  }

  /** Cancels its search. */
  close(): void {
    this.asking.abort();
  }

  private isSkipped(node: Node): boolean {
    return this.seats.you !== undefined && node.toMove !== this.seats.you;
  }

  private update(change: Partial<State>): void {
    this.current.value = { ...this.state, ...change };
  }

  private enter(state: State, how: "pushState" | "replaceState"): void {
    this.asking.abort();
    this.asking = new AbortController();
    this.current.value = state;
    // A link to a game not yet begun has no id, so that each use of it is a new game.
    const link = { ...this.linkTo(state.node), id: this.isSaved ? this.id : null };
    write(linkAddress(link, this.path), { id: this.id, paused: state.paused }, how);
    this.goOn(state, this.asking.signal).catch(whenRefused((problem) => this.update({ problem })));
  }

  private async goOn({ node, paused }: State, stop: AbortSignal): Promise<void> {
    if (!node.view) {
      // Clicks made while the server was away were seen to do nothing, and must not count later.
      const unsubscribe = serverIsAway.subscribe(() => this.earlyMoves.splice(0));
      node.view = await api.position(this.linkTo(node), stop).finally(unsubscribe);
      batch(() => {
        this.update({});
        for (const move of this.earlyMoves.splice(0)) this.play(move);
      });
    }
    if (stop.aborted || paused || !this.isBotsTurn) return;

    // Before asking, because the reply is saved: an undo during the pause must leave no trace.
    await wait(this.isWatched ? PACES[pace.value] : REPLY_PAUSE_MS, stop);
    const reply = await api.reply(this.id, this.linkTo(node), stop);
    const child = childOf(node, reply.choice.move, reply.position.cells.at(-1) ?? "");
    child.choice = reply.choice;
    child.view = reply.position;
    saveProblem.value = reply.unsaved;
    this.isSaved = true;
    this.enter({ node: child, paused: false, isFresh: true }, "replaceState");
  }
}
