// The analysis board: the person moves for both sides, and every move's value deepens.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkAddress, navigate, type Route, readLink } from "../../address";
import { api } from "../../api";
import { allSaved, newGameId, save } from "../../game/saving";
import { Session } from "../../game/session";
import type { Node } from "../../game/tree";
import { useUndoKeys } from "../../game/undo-keys";
import { language, t } from "../../i18n";
import type { Setup } from "../../messages";
import { GameBoard } from "../../screens/play/game-board";
import { MoveList } from "../../screens/play/move-list";
import { Announcer, ReviewLink, statusText } from "../../screens/play/status";
import { useAnswer, useTitle } from "../../ui/hooks";
import { Action, Anchor, BrokenLink, Loading } from "../../ui/parts";
import { gameTitle } from "../../words/names";
import { Heading, Notice } from "../explanation";
import { BestLines, marksOf, useValues, type Values } from "./values";

export { messages } from "../part";

/** The session, and who played the game that it came from. */
async function open({ query }: Route, stop: AbortSignal): Promise<[Session, Setup]> {
  await allSaved();
  const opened = await api.open(readLink(query), stop);
  const setup = { ...opened.setup, bot: "human", bot2: null };
  return [new Session({ ...opened, setup, id: null }, {}, "/analysis"), opened.setup];
}

function leavesOf(node: Node): Node[] {
  return node.children.length > 0 ? node.children.flatMap(leavesOf) : [node];
}

/** Saves every line as one game, with the line on the board as its main one, and opens that. */
function keep(session: Session): void {
  const id = newGameId();
  let { node: end } = session.state;
  while (end.next) end = end.next;
  for (const leaf of [...leavesOf(session.root), end]) save(id, session.linkTo(leaf));
  navigate(linkAddress({ ...session.linkTo(session.state.node), id }));
}

function progress({ analysis, isFinished }: Values, isOn: boolean): string {
  if (analysis?.proven) return t("analysis-proven");
  const nodes = (analysis?.nodes ?? 0).toLocaleString(language());
  return t(isOn && !isFinished ? "analysis-running" : "analysis-stopped", { nodes });
}

function Analysing({ session, players }: { session: Session; players: Setup }): JSX.Element {
  const { game, state, undoTarget, redoTarget } = session;
  const [isOn, setOn] = useState(true);
  const values = useValues(session, isOn);
  const { analysis } = values;
  const refusal = useSignal<{ text: string; at: Node } | undefined>(undefined);
  const { view } = state.node;
  const bot = players.bot === "human" ? "best" : players.bot;
  useUndoKeys(session);
  useEffect(() => () => session.close(), [session]);

  return (
    <div class="table coach">
      <Heading title={t("analysis-title")}>{gameTitle(game)}</Heading>
      <Announcer session={session} />
      <div class="card standing">
        <div class="status">
          <p role="status">{statusText(session)}</p>
          <Action
            icon={isOn ? "pause" : "play"}
            onClick={analysis?.proven || view?.outcome ? undefined : () => setOn(!isOn)}
          >
            {t(isOn ? "coach-stop" : "go-on")}
          </Action>
        </div>
      </div>
      <div class="stage">
        <GameBoard
          session={session}
          marks={analysis ? marksOf(session, analysis) : []}
          onRefusal={(text) => {
            refusal.value = { text, at: state.node };
          }}
        />
      </div>
      <div class="panel">
        <div class="buttons">
          <Action icon="undo" onClick={undoTarget && (() => session.visit(undoTarget))}>
            {t("undo")}
          </Action>
          <Action icon="redo" onClick={redoTarget && (() => session.visit(redoTarget))}>
            {t("redo")}
          </Action>
        </div>
        <Notice problem={values.problem ?? state.problem} />
        <div role="alert" class="notice">
          {refusal.value?.at === state.node && <p>{refusal.value.text}</p>}
        </div>
        {!view?.outcome && (
          <section class="card reasons lines">
            <h2>{t("analysis-lines")}</h2>
            {analysis && <BestLines session={session} analysis={analysis} />}
            <small data-nodes={analysis?.nodes}>{progress(values, isOn)}</small>
            <small>{t("analysis-key")}</small>
          </section>
        )}
        <MoveList session={session} />
        <div class="links">
          {!view?.outcome && (
            <Anchor
              class="button plain"
              href={linkAddress({
                ...session.linkTo(state.node),
                bot,
                side: null,
                symbol: session.seats[state.node.toMove].symbol,
              })}
            >
              {t("coach-play-on")}
            </Anchor>
          )}
          {state.node.parent && <ReviewLink session={session} class="button plain" />}
          <Anchor
            class="button plain"
            href={linkAddress({ ...session.setup, start: view?.diagram }, "/setup")}
          >
            {t("edit-position")}
          </Anchor>
          {session.root.next && (
            <Action class="plain" onClick={() => keep(session)}>
              {t("analysis-save")}
            </Action>
          )}
        </div>
      </div>
    </div>
  );
}

export function Screen({ at }: { at: Route }): JSX.Element {
  const { value, problem, isFresh } = useAnswer((stop) => open(at, stop), [at]);
  useTitle(t("analysis-title"));
  if (problem && isFresh) return <BrokenLink problem={problem} />;
  return value && isFresh ? <Analysing session={value[0]} players={value[1]} /> : <Loading />;
}
