// The person's puzzles: what is due, what comes back, and new ones.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { screenAddress } from "../../address";
import { api, whenRefused } from "../../api";
import { readDiagram } from "../../board/geometry";
import { Picture } from "../../board/picture";
import { t } from "../../i18n";
import type { Problem, PuzzleView, Training } from "../../messages";
import { useAnswer } from "../../ui/hooks";
import { Action, Anchor } from "../../ui/parts";
import { gameTitle } from "../../words/names";
import { coach } from "../api";
import { Notice } from "../explanation";
import { puzzleAddress, useOpener } from "./opening";
import { dueText, settingOf, taskText } from "./puzzle-words";

function Card({ puzzle, onDelete }: { puzzle: PuzzleView; onDelete: () => void }): JSX.Element {
  const { game, position, difficulty } = puzzle;
  const about = useId();
  return (
    <li class="card saved">
      <Picture {...settingOf(puzzle)} stones={readDiagram(game, position.diagram)} />
      <div id={about}>
        <h2>{gameTitle(game)}</h2>
        <p>{taskText(puzzle)}</p>
        <p class="result">{dueText(puzzle)}</p>
        <small>{t("puzzle-difficulty", { difficulty })}</small>
      </div>
      <div class="buttons">
        <Anchor class="button primary" href={puzzleAddress(puzzle)} aria-describedby={about}>
          {t("puzzle-solve")}
        </Anchor>
        <button type="button" class="button" onClick={onDelete} aria-describedby={about}>
          {t("games-delete")}
        </button>
      </div>
    </li>
  );
}

export function Overview(): JSX.Element {
  const asked = useAnswer((stop) => coach.training(stop), []);
  const { value: menu } = useAnswer((stop) => api.menu(stop), []);
  const [training = asked.value, setTraining] = useState<Training>();
  const [problem, setProblem] = useState<Problem>();
  const opener = useOpener();
  const remove = ({ id }: PuzzleView) =>
    coach.deletePuzzle(id).then(setTraining, whenRefused(setProblem));

  return (
    <div class="stack games">
      <div class="title-row">
        <h1>{t("nav-puzzles")}</h1>
        <span role="status">
          {opener.isBusy
            ? t("puzzle-making")
            : training &&
              t("puzzle-counts", {
                due: training.due,
                later: training.later,
                learned: training.learned,
              })}
        </span>
      </div>
      <Notice problem={problem ?? opener.problem ?? asked.problem} />
      <section class="card reasons">
        <h2>{t("puzzle-fresh")}</h2>
        <div class="buttons">
          {menu?.kinds.map(({ usual }) => (
            <Action
              key={usual.name}
              onClick={
                opener.isBusy
                  ? undefined
                  : () => opener.open((stop) => coach.newPuzzle(usual.name, stop))
              }
            >
              {gameTitle(usual)}
            </Action>
          ))}
        </div>
        <p>
          {t("puzzle-from-games")} <Anchor href={screenAddress("/games")}>{t("nav-games")}</Anchor>
        </p>
      </section>
      <ul class="saved-games">
        {training?.queue.map((puzzle) => (
          <Card key={puzzle.id} puzzle={puzzle} onDelete={() => remove(puzzle)} />
        ))}
      </ul>
    </div>
  );
}
