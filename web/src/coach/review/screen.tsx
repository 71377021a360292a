// The review of the game that the address holds.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkAddress, type Route, readLink } from "../../address";
import { api } from "../../api";
import { t } from "../../i18n";
import { useAnswer, useTitle } from "../../ui/hooks";
import { Anchor, BrokenLink, Loading } from "../../ui/parts";
import { type Exercise, Exercising } from "./exercises";
import { Findings } from "./findings";
import { Study } from "./study";

export { messages } from "../part";

/** Coming back from a puzzle, the person finds the review as they left it. */
let latest: { key: string; study: Study } | undefined;

async function open({ query }: Route, stop: AbortSignal): Promise<Study> {
  const link = { ...readLink(query), id: null };
  const key = JSON.stringify(link);
  if (latest?.key !== key) latest = { key, study: new Study(await api.open(link, stop)) };
  return latest.study;
}

function Reviewing({ study }: { study: Study }): JSX.Element {
  const [exercise, setExercise] = useState<Exercise>();
  useEffect(() => {
    study.run();
    return () => study.stop();
  }, [study]);
  if (!exercise) return <Findings study={study} onExercise={setExercise} />;
  return <Exercising study={study} exercise={exercise} onDone={() => setExercise(undefined)} />;
}

export function Screen({ at }: { at: Route }): JSX.Element {
  const { value: study, problem, isFresh } = useAnswer((stop) => open(at, stop), [at]);
  useTitle(t("review-title"));
  if (problem && isFresh) return <BrokenLink problem={problem} />;
  if (!study || !isFresh) return <Loading />;
  if (study.moves.length > 0) return <Reviewing study={study} />;
  return (
    <section class="card broken">
      <h1>{t("review-title")}</h1>
      <p>{t("review-empty")}</p>
      <Anchor class="button primary" href={linkAddress(study.linkTo([]))}>
        {t("start-game")}
      </Anchor>
    </section>
  );
}
