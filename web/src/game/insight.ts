// What "Show its thinking" shows: a bot's view of one position.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, whenRefused } from "../api";
import type { Choice, Problem, Side, Thinking } from "../messages";
import type { Session } from "./session";
import { type Node, other } from "./tree";

/** The solver first answers with what is quick to prove, and then gets this long for the rest. */
const LONGER = "20s";

/** A tab that nobody sees must not keep the solver from one that they do. */
const isSeen = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isSeen.value = !document.hidden;
});

interface Subject {
  node: Node;
  bot: string;
  choice?: Choice;
}

export interface Insight {
  mover: Side;
  /** Whether it is of the position before the last move. */
  isBefore: boolean;
  isComplete: boolean;
  choice?: Choice;
  thinking?: Thinking;
  problem?: Problem;
}

/** The hint if there is one; else the bot's last move; else the position as the bot would play it. */
function subjectOf(session: Session): Subject | undefined {
  const { node, hint, paused } = session.state;
  const lastBot = session.seats[other(node.toMove)].bot;
  if (hint) return hint === "asking" ? undefined : { node, bot: "best", choice: hint };
  if (node.parent && node.choice && lastBot) {
    return { node: node.parent, bot: lastBot, choice: node.choice };
  }
  if (!node.view || node.view.outcome || (session.isBotsTurn && !paused)) return undefined;
  return { node, bot: session.seats[node.toMove].bot ?? lastBot ?? "best" };
}

async function look(
  session: Session,
  { node, bot, choice: known }: Subject,
  stop: AbortSignal,
  show: (found: Partial<Insight>) => void,
): Promise<void> {
  const link = { ...session.linkTo(node), bot };
  const choice = known ?? (await api.move(link, stop));
  show({ choice });
  const depth = choice.reason.kind === "search" ? choice.reason.depth : undefined;
  let thinking = await api.thinking({ ...link, depth }, stop);
  if (thinking.kind === "solver" && thinking.unfinished) {
    show({ choice, thinking });
    thinking = await api.thinking({ ...link, time: LONGER }, stop);
  }
  show({ choice, thinking, isComplete: true });
}

export function useInsight(session: Session, isWanted: boolean): Insight | undefined {
  const { node, bot, choice } = (isWanted && isSeen.value && subjectOf(session)) || {};
  const [found, setFound] = useState<Partial<Insight> & { of?: Subject }>({});
  useEffect(() => {
    if (!node || !bot) return undefined;
    const [asking, of] = [new AbortController(), { node, bot, choice }];
    look(session, of, asking.signal, (part) => setFound({ ...part, of })).catch(
      whenRefused((problem) => setFound({ problem, isComplete: true, of })),
    );
    return () => asking.abort();
  }, [session, node, bot, choice]);

  if (!node) return undefined;
  const isCurrent = found.of?.node === node && found.of.choice === choice;
  const isBefore = node !== session.state.node;
  return { mover: node.toMove, isBefore, isComplete: false, choice, ...(isCurrent ? found : {}) };
}
