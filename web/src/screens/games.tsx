// The list of saved games.

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { linkAddress, type Route, screenAddress } from "../address";
import { api, whenRefused } from "../api";
import { readDiagram } from "../board/geometry";
import { Picture } from "../board/picture";
import { allSaved } from "../game/saving";
import { seatsOf, symbolsOf } from "../game/seats";
import { other } from "../game/tree";
import { language, t } from "../i18n";
import type { GameRecord, Problem, Summary } from "../messages";
import { useAnswer, useTitle } from "../ui/hooks";
import { Action, Anchor, ProblemText } from "../ui/parts";
import { botTitle, gameTitle, outcomeText, seatName } from "../words/names";

const PAGE_SIZE = 24;
const MAX_PAGE = 1e6;
/** The server's limit. One byte more is enough for it to refuse a longer file. */
const MAX_FILE_BYTES = 16 << 20;

function SavedGame({ saved, onDelete }: { saved: Summary; onDelete: () => void }): JSX.Element {
  const { id, game, setup, moves, outcome } = saved;
  const seats = seatsOf(setup);
  const about = useId();
  const opponent = seats.you && seats[other(seats.you)].bot;
  const played = new Date(saved.updated);
  return (
    <li class="card saved">
      <Picture
        game={game}
        symbols={symbolsOf(setup.side, setup.symbol)}
        stones={readDiagram(game, saved.diagram)}
      />
      <div id={about}>
        <h2>{gameTitle(game)}</h2>
        <p class={outcome ? "result" : undefined}>
          {outcome ? outcomeText(seats, outcome) : t("games-unfinished")}
        </p>
        <p>
          {opponent
            ? t("games-against", { opponent: botTitle(opponent) })
            : t("games-between", { one: seatName(seats.first), two: seatName(seats.second) })}
        </p>
        <small>
          {t("games-moves", { count: moves.length })}{" "}
          <time dateTime={played.toISOString()}>
            {played.toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" })}
          </time>
        </small>
      </div>
      <div class="buttons">
        <Anchor
          class={outcome ? "button" : "button primary"}
          href={linkAddress({ ...setup, moves: moves.join(game.separator), id })}
          aria-describedby={about}
        >
          {t(outcome ? "games-view" : "games-resume")}
        </Anchor>
        <a
          class="button"
          href={`/api/games/${id}`}
          download={`kinrow-${game.kind}-${id}.json`}
          aria-describedby={about}
        >
          {t("games-export")}
        </a>
        <button type="button" class="button" onClick={onDelete} aria-describedby={about}>
          {t("games-delete")}
        </button>
      </div>
    </li>
  );
}

function Pager({ page, pages }: { page: number; pages: number }): JSX.Element {
  const link = (to: number, text: string) => (
    <Anchor class="button" href={screenAddress("/games", { page: `${to}` })}>
      {text}
    </Anchor>
  );
  return (
    <div class="pager">
      {page > 1 && link(Math.min(page - 1, pages), t("games-newer"))}
      <span>{t("games-page", { page, pages })}</span>
      {page < pages && link(page + 1, t("games-older"))}
    </div>
  );
}

/** What the last change to the list came to. A deleted game is held, so that it can be put back. */
interface Change {
  deleted?: GameRecord;
  problem?: Problem;
}

export function Games({ at }: { at: Route }): JSX.Element {
  const page = Math.min(Math.max(Math.floor(Number(at.query.get("page"))) || 1, 1), MAX_PAGE);
  const [change, setChange] = useState<Change>({});
  const { value: listing, problem: listProblem } = useAnswer(
    (stop) => allSaved().then(() => api.games((page - 1) * PAGE_SIZE, PAGE_SIZE, stop)),
    [page, change],
  );
  const picker = useRef<HTMLInputElement>(null);
  const notice = useRef<HTMLDivElement>(null);
  useTitle(t("nav-games"));

  const report = whenRefused((problem) => setChange({ problem }));
  const add = (file: ArrayBuffer | GameRecord) =>
    api.import(file).then(() => setChange({}), report);
  const remove = (id: string) =>
    api.delete(id).then((deleted) => {
      setChange({ deleted });
      // The button that had the focus goes with its game.
      notice.current?.focus({ preventScroll: true });
    }, report);
  const openFile = async (input: HTMLInputElement) => {
    const bytes = await input.files?.[0]?.slice(0, MAX_FILE_BYTES + 1).arrayBuffer();
    input.value = "";
    if (bytes) await add(bytes);
  };
  const { deleted, problem = listProblem } = change;
  const pages = Math.max(1, Math.ceil((listing?.total ?? 0) / PAGE_SIZE));

  return (
    <div class="stack games">
      <div class="title-row">
        <h1>{t("nav-games")}</h1>
        {listing && <span>{t("games-count", { count: listing.total })}</span>}
        <Action onClick={() => picker.current?.click()}>{t("games-import")}</Action>
        <input
          ref={picker}
          type="file"
          accept=".json"
          hidden
          onChange={(event) => openFile(event.currentTarget)}
        />
      </div>
      <div ref={notice} role="alert" class="notice toast" tabIndex={-1}>
        {problem && (
          <p>
            <ProblemText problem={problem} />
          </p>
        )}
        {deleted && (
          <p>
            {t("games-deleted")} <Action onClick={() => add(deleted)}>{t("games-restore")}</Action>
          </p>
        )}
      </div>
      {listing?.total === 0 && <p class="card">{t("games-none")}</p>}
      <ul class="saved-games">
        {listing?.games.map((saved) => (
          <SavedGame key={saved.id} saved={saved} onDelete={() => remove(saved.id)} />
        ))}
      </ul>
      {(pages > 1 || page > 1) && <Pager page={page} pages={pages} />}
    </div>
  );
}
