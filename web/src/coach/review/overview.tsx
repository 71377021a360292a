// What the review says of the whole game.

import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { StoneIcon } from "../../board/stone";
import { t } from "../../i18n";
import { Action } from "../../ui/parts";
import { playerName, symbolName } from "../../words/names";
import { verdictOf } from "../words";
import type { Study } from "./study";

const SIGNS: Record<string, string> = { mistake: "??", doubtful: "?", slow: "…", sooner: "↓" };

function headline(study: Study): string {
  const { moves, setting } = study;
  const [upshot, judged] = [study.upshot.value, study.judged.value];
  const progress = { done: judged.size, count: moves.length };
  if (!upshot && study.isStopped.value) return t("review-stopped", progress);
  if (!upshot)
    return judged.size < moves.length ? t("review-working", progress) : t("review-deepening");
  const decisive = judged.get(upshot.decisive ?? 0);
  if (decisive) {
    const variables = { number: decisive.number, side: symbolName(setting.symbols[decisive.side]) };
    return t(decisive.estimate ? "review-seems-decided" : "review-decided", variables);
  }
  const start = judged.get(1)?.before;
  if (start !== "win" && start !== "loss") return t("review-undecided");
  const side = symbolName(setting.symbols[study.sideOf(start === "win" ? 1 : 2)]);
  return t("review-won-from-start", { side });
}

export function Standing({ study }: { study: Study }): JSX.Element {
  const [upshot, isStopped] = [study.upshot.value, study.isStopped.value];
  const { decisive } = upshot ?? {};
  return (
    <div class="card standing">
      <div class={upshot || isStopped ? "status" : "status thinking"}>
        <p role="status">{headline(study)}</p>
        {!upshot && (
          <Action onClick={() => (isStopped ? study.run() : study.stop())}>
            {t(isStopped ? "go-on" : "coach-stop")}
          </Action>
        )}
        {decisive && decisive !== study.number && (
          <Action onClick={() => study.select(decisive)}>{t("review-show")}</Action>
        )}
      </div>
    </div>
  );
}

export function Accuracy({ study }: { study: Study }): JSX.Element | null {
  const upshot = study.upshot.value;
  if (!upshot) return null;
  return (
    <ul class="accuracy">
      {(["first", "second"] as const).map((side) => {
        const { kept, moves } = upshot[side];
        return (
          <li key={side}>
            <StoneIcon symbol={study.setting.symbols[side]} />
            <span>
              <b>{playerName(study.seats, side)}</b>{" "}
              {moves > 0 && (
                <small>
                  {t("review-kept", { kept, moves, share: Math.round((100 * kept) / moves) })}
                </small>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Verdicts({ study }: { study: Study }): JSX.Element {
  const title = useId();
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = list.current?.querySelector<HTMLElement>("[aria-current='true']");
    if (!list.current || !chosen) return;
    // Not `scrollIntoView`, which would move the page and take the board out of sight.
    const [outer, inner] = [list.current.getBoundingClientRect(), chosen.getBoundingClientRect()];
    list.current.scrollBy(
      0,
      Math.min(inner.top - outer.top, 0) + Math.max(inner.bottom - outer.bottom, 0),
    );
    if (list.current.contains(document.activeElement)) chosen.focus({ preventScroll: true });
  }, [study.number]);
  return (
    <section class="card moves" aria-labelledby={title}>
      <h2 id={title}>{t("moves-title")}</h2>
      <div class="move-list verdicts" ref={list}>
        {study.moves.map((move, index) => {
          const number = index + 1;
          const judged = study.judged.value.get(number);
          const verdict = judged && verdictOf(judged);
          const symbol = study.setting.symbols[study.sideOf(number)];
          return (
            <button
              key={number}
              type="button"
              tabIndex={number === Math.max(study.number, 1) ? 0 : -1}
              aria-current={number === study.number}
              data-verdict={judged?.verdict}
              class={verdict}
              onClick={() => study.select(number)}
            >
              <small>{number}.</small> <StoneIcon symbol={symbol} /> {move}
              <b aria-hidden="true">{SIGNS[verdict ?? ""]}</b>
              <span class="unseen">
                ({symbolName(symbol)}) {verdict && t(`verdict-${verdict}`)}
              </span>
            </button>
          );
        })}
      </div>
      <small aria-hidden="true">
        {Object.entries(SIGNS)
          .map(([verdict, sign]) => `${sign}\u00a0${t(`verdict-${verdict}`)}`)
          .join(" · ")}
      </small>
    </section>
  );
}
