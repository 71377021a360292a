// The buttons and keys that go through a search.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { PACES, remembered } from "../preferences";
import { Select, setter } from "../ui/fields";
import { IconButton } from "../ui/icon-button";
import { Action } from "../ui/parts";
import type { Look } from "./look";

const pace = remembered<keyof typeof PACES>("search-pace", "slow");

const ICONS = {
  start: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-8 7 8 7",
  next: "m9 5 8 7-8 7",
  end: "M18 5v14M6 5l8 7-8 7",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
};

function useStepKeys(look: Look): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const target = event.target instanceof Element ? event.target : document.body;
      const isTaken = event.defaultPrevented || target.matches("input, select, textarea");
      if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      const { index, tree } = look;
      const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1 };
      // A presenter's clicker sends the page keys. Elsewhere they scroll the page, as ever.
      if (target.closest(".theatre")) {
        Object.assign(targets, {
          PageUp: index - 1,
          PageDown: index + 1,
          Home: 0,
          End: tree.lastStep,
        });
      }
      if (!(event.key in targets)) return;
      event.preventDefault();
      look.to(targets[event.key])?.();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [look]);
}

export function Transport({
  look,
  children,
}: {
  look: Look;
  children: ComponentChildren;
}): JSX.Element {
  const { tree, index } = look;
  const [isPlaying, setPlaying] = useState(false);
  const next = look.to(index + 1);
  useStepKeys(look);
  useEffect(() => {
    if (!next) setPlaying(false);
    const timer = isPlaying && next ? setTimeout(next, PACES[pace.value]) : undefined;
    return () => clearTimeout(timer);
  }, [look, isPlaying, pace.value]);
  const play = () => {
    if (!next) look.to(0)?.();
    setPlaying(!isPlaying);
  };
  const place = t("viewer-step-of", { step: index, steps: tree.lastStep });
  return (
    <div class="transport">
      <div class="group">
        <IconButton path={ICONS.start} label={t("viewer-to-start")} onClick={look.to(0)} />
        <IconButton path={ICONS.back} label={t("viewer-back")} onClick={look.to(index - 1)} />
        <IconButton
          path={isPlaying ? ICONS.pause : ICONS.play}
          label={t(isPlaying ? "pause" : "viewer-play")}
          onClick={play}
        />
        <IconButton path={ICONS.next} label={t("viewer-next")} onClick={next} class="primary" />
        <IconButton path={ICONS.end} label={t("viewer-to-end")} onClick={look.to(tree.lastStep)} />
      </div>
      <div class="group">
        <Action onClick={look.to(look.endOfBranch)}>{t("viewer-finish-branch")}</Action>
        {tree.recorded.prunes && (
          <Action onClick={look.to(tree.cutSteps.find((step) => step > index) ?? tree.cutSteps[0])}>
            {t("viewer-next-cut")}
          </Action>
        )}
      </div>
      <div class="slider">
        <input
          type="range"
          min={0}
          max={tree.lastStep}
          value={index}
          aria-label={t("viewer-step")}
          aria-valuetext={place}
          onInput={(event) => look.to(event.currentTarget.valueAsNumber)?.()}
        />
        <small>{place}</small>
        <b>{t("viewer-visited", { visited: tree.visitedBy(index), nodes: tree.recorded.nodes })}</b>
      </div>
      {children}
    </div>
  );
}

export function PaceSelect(): JSX.Element {
  return (
    <Select
      label={t("field-pace")}
      value={pace.value}
      options={(Object.keys(PACES) as (keyof typeof PACES)[]).map((name) => [
        name,
        t(`pace-${name}`),
      ])}
      onChange={setter(pace)}
    />
  );
}
