// The fields that say what is searched, and how.

import type { InputHTMLAttributes, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Radios, Select } from "../ui/fields";
import { GameSelect } from "../ui/game-select";
import { Action } from "../ui/parts";
import {
  botName,
  EXAMPLES,
  type Fields,
  randomLeaves,
  type Searcher,
  searcherOf,
} from "./question";

/** A pause in typing this long starts the search. */
const TYPING_MS = 300;
const MAX_DEPTH = 1000;
/** The server's limit, and one more, so that it says so. */
const MAX_LEAVES = 20_001;
const NO_POSITION = { game: "", start: "", moves: "", side: "", symbol: "" };

type TypedProps = Pick<InputHTMLAttributes<HTMLInputElement>, "placeholder" | "maxLength"> & {
  label: string;
  value: string;
  onChange: (text: string) => void;
  kind: "long" | "short" | "depth";
};

function Typed({ label, value, onChange, kind, ...limits }: TypedProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const latest = useRef(onChange);
  latest.current = onChange;
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => latest.current(typed), kind === "depth" ? 0 : TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const commit = () => {
    if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  };
  const type =
    kind === "depth"
      ? ({ type: "number", min: 1, max: MAX_DEPTH } as const)
      : ({ type: "text" } as const);
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        value={typed ?? value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        {...type}
        {...limits}
      />
    </div>
  );
}

export function QuestionForm(props: {
  fields: Fields;
  ask: (fields: Fields) => void;
}): JSX.Element {
  const { fields, ask } = props;
  const searcher = searcherOf(fields);
  const { algorithm } = searcher;
  const search = (change: Partial<Searcher>) => ask({ bot: botName({ ...searcher, ...change }) });
  const switchTo = (subject: string) =>
    subject === "typed"
      ? ask({ ...NO_POSITION, leaves: EXAMPLES.steering.leaves, bot: algorithm })
      : ask({ ...NO_POSITION, leaves: undefined, game: "connect4", bot: `${algorithm}:depth=3` });
  return (
    <div class="card question">
      <Radios
        label={t("viewer-subject")}
        value={fields.leaves === undefined ? "game" : "typed"}
        options={["typed", "game"].map((name) => [name, t(`viewer-subject-${name}`)])}
        onChange={switchTo}
      />
      {fields.leaves === undefined ? (
        <>
          <GameSelect
            label={t("viewer-game")}
            game={fields.game ?? ""}
            onChange={(game) => ask({ ...NO_POSITION, game })}
          />
          <Typed
            kind="long"
            label={t("field-position")}
            value={fields.moves ?? ""}
            maxLength={MAX_LEAVES}
            onChange={(moves) => ask(/[./]{2}|\//.test(moves) ? { moves, start: "" } : { moves })}
          />
        </>
      ) : (
        <>
          <Typed
            kind="long"
            label={t("viewer-leaves")}
            value={fields.leaves}
            maxLength={MAX_LEAVES}
            onChange={(leaves) => ask({ leaves })}
          />
          <Action onClick={() => ask({ leaves: randomLeaves(), step: "0" })}>
            {t("viewer-random")}
          </Action>
        </>
      )}
      <Radios
        label={t("viewer-algorithm")}
        value={algorithm}
        options={["minimax", "alphabeta"].map((name) => [name, t(`bot-${name}`)])}
        onChange={(algorithm) => search({ algorithm })}
      />
      {fields.leaves === undefined && (
        <>
          <Typed
            kind="depth"
            label={t("field-depth")}
            value={searcher.depth}
            placeholder="∞"
            onChange={(depth) => search({ depth })}
          />
          <Typed
            kind="short"
            label={t("viewer-weights")}
            value={searcher.weights}
            placeholder="1/2/5"
            maxLength={500}
            onChange={(weights) => search({ weights })}
          />
          <Select
            label={t("viewer-order")}
            value={searcher.order}
            options={["centre", "natural"].map((name) => [name, t(`viewer-way-${name}`)])}
            onChange={(order) => search({ order })}
          />
        </>
      )}
    </div>
  );
}
