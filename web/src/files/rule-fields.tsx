// Names the game of a file that does not.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../api";
import { t } from "../i18n";
import { Select, setter, TextField } from "../ui/fields";
import { useAnswer } from "../ui/hooks";
import type { Reading } from "./opening";

interface Rule {
  /** Empty to leave it to the file. */
  kind: Signal<string>;
  size: Signal<string>;
}

/** `name` is a game as a link writes it. */
export function useRule(name = ""): Rule {
  const [kind = "", ...size] = name.split(":");
  return { kind: useSignal(kind), size: useSignal(size.join(":")) };
}

export function readingOf({ kind, size }: Rule): Reading {
  const game = [kind.value, size.value.replaceAll(" ", "")].filter(Boolean).join(":");
  return kind.value ? { game } : {};
}

export function RuleFields({ rule }: { rule: Rule }): JSX.Element {
  const kinds = useAnswer(api.menu, []).value?.kinds.map(({ usual }) => usual.kind) ?? [];
  return (
    <>
      <Select
        label={t("open-rule")}
        value={rule.kind.value}
        options={[
          ["", t("open-rule-own")],
          ...kinds.map((kind) => [kind, t(`game-${kind}`)] as const),
        ]}
        onChange={setter(rule.kind)}
      />
      {rule.kind.value && <TextField label={t("open-size")} text={rule.size} maxLength={12} />}
    </>
  );
}
