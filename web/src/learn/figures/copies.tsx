// Two names for one list, beside a shallow and a deep copy.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { range } from "../../board/geometry";
import { t } from "../../i18n";
import { setter } from "../../ui/fields";

const KINDS = [
  { kind: "alias", code: "after = board" },
  { kind: "shallow", code: "after = board.copy()" },
  { kind: "deep", code: "after = copy.deepcopy(board)" },
] as const;
type Kind = (typeof KINDS)[number]["kind"];

const CELL = 24;
/** The left edges of the outer list and the rows of `board`, and of those of a copy. */
const [LIST, ROWS, COPIED_ROWS, COPIED_LIST] = [22, 78, 180, 284];
const top = (row: number) => 46 + row * 30;
const middle = (row: number) => top(row) + CELL / 2;

function Arrow({ from, to }: Record<"from" | "to", [number, number]>): JSX.Element {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <g class="arrow">
      <circle cx={from[0]} cy={from[1]} r="2.5" />
      <path d={`M${from}L${to}`} />
      <path d="M0 0l-7-3.5v7z" transform={`translate(${to}) rotate(${degrees})`} />
    </g>
  );
}

/** A list of three references, each to the row whose edge is at `to`. */
function List({ x, to }: { x: number; to: number }): JSX.Element {
  return (
    <>
      {range(3).map((row) => (
        <g key={row}>
          <rect x={x} y={top(row) - 3} width={CELL} height={CELL + 6} class="list" />
          <Arrow from={[x + CELL / 2, middle(row)]} to={[to, middle(row)]} />
        </g>
      ))}
    </>
  );
}

function Rows({ x, isChanged }: { x: number; isChanged: boolean }): JSX.Element {
  return (
    <>
      {range(9).map((index) => {
        const [row, left] = [Math.floor(index / 3), x + (index % 3) * CELL];
        const isNew = isChanged && index === 2;
        return (
          <g key={index} class={isNew ? "new" : undefined}>
            <rect x={left} y={top(row)} width={CELL} height={CELL} />
            <text x={left + CELL / 2} y={middle(row)}>
              {isNew ? "X" : { 0: "X", 4: "O" }[index]}
            </text>
          </g>
        );
      })}
    </>
  );
}

function Memory({ kind, isChanged }: { kind: Kind; isChanged: boolean }): JSX.Element {
  const [own, copied] = [LIST + CELL / 2, COPIED_LIST + CELL / 2];
  const isDeep = kind === "deep";
  const name = kind === "alias" ? ROWS + CELL : copied;
  return (
    <svg viewBox="0 0 330 138" aria-hidden="true">
      <text x={own} y="9">
        board
      </text>
      <text x={name} y="9">
        after
      </text>
      <Rows x={ROWS} isChanged={isChanged && !isDeep} />
      {isDeep && <Rows x={COPIED_ROWS} isChanged={isChanged} />}
      <List x={LIST} to={ROWS} />
      {kind !== "alias" && <List x={COPIED_LIST} to={(isDeep ? COPIED_ROWS : ROWS) + 3 * CELL} />}
      <Arrow from={[own, 22]} to={[own, top(0) - 3]} />
      <Arrow from={[name, 22]} to={[kind === "alias" ? LIST + CELL : copied, top(0) - 3]} />
    </svg>
  );
}

export function Copies(): JSX.Element {
  const isChanged = useSignal(false);
  return (
    <div class="copies">
      {KINDS.map(({ kind, code }) => (
        <figure key={kind}>
          <Memory kind={kind} isChanged={isChanged.value} />
          <figcaption>
            <code>{code}</code>
            <p>{t(`learn-copy-${kind}`)}</p>
            {isChanged.value && <b>{t(kind === "deep" ? "learn-untouched" : "learn-touched")}</b>}
          </figcaption>
        </figure>
      ))}
      <button
        type="button"
        class="button"
        aria-pressed={isChanged.value}
        onClick={() => setter(isChanged)(!isChanged.value)}
      >
        {t("learn-try-line")} <code>after[0][2] = X</code>
      </button>
    </div>
  );
}
