// Signs laid on cells. Each differs from the others in shape, and not in colour alone.

import type { JSX } from "preact";
import type { GameView, Worth } from "../messages";
import { worthBadge } from "../words/reasons";
import { placed } from "./geometry";

export type Sign =
  | { kind: "own-run" | "other-run" | "step"; number: number }
  | { kind: "best" | "dangerous" | "seen" | "hint" }
  | { kind: "worth"; worth: Worth; text?: string };

export interface Mark {
  cell: string;
  sign: Sign;
  /** What a screen reader says of it. */
  words: string;
  isFaint?: boolean;
}

/** Text is laid out at a hundred times its size: browsers round very small fonts. */
export function Label({ text, size }: { text: string | number; size: number }): JSX.Element {
  return (
    <text transform="scale(.01)" font-size={size * 100}>
      {text}
    </text>
  );
}

function WorthBadge(sign: { worth: Worth; text?: string }): JSX.Element {
  const { worth, text = worthBadge(worth) } = sign;
  const look = worth.kind === "proven" ? worth.result : worth.kind;
  const isProof = worth.kind !== "estimate" && worth.kind !== "unknown";
  return (
    <g class={`worth ${look} ${isProof ? "proof" : "guess"}`}>
      <rect x="-.44" y="-.26" width=".88" height=".52" rx={isProof ? 0.06 : 0.26} />
      <Label text={text} size={Math.min(0.36, 1 / text.length)} />
    </g>
  );
}

function Shape({ sign }: { sign: Sign }): JSX.Element {
  switch (sign.kind) {
    case "worth":
      return <WorthBadge {...sign} />;
    case "own-run":
    case "other-run":
    case "step":
      return (
        <g class={sign.kind === "step" && sign.number % 2 === 0 ? "step reply" : sign.kind}>
          <rect
            x="-.25"
            y="-.25"
            width=".5"
            height=".5"
            rx={sign.kind === "other-run" ? 0.04 : 0.25}
          />
          <Label text={sign.number} size={0.38} />
        </g>
      );
    case "dangerous":
      return <path d="M0-.56 .56 0 0 .56-.56 0z" class="ring dangerous" />;
    case "seen":
      return <rect x="-.46" y="-.46" width=".92" height=".92" rx=".16" class="ring seen" />;
    default:
      return <circle r=".44" class={`ring ${sign.kind}`} />;
  }
}

/** Where both maps have a number on a cell, each moves towards a corner. */
const OFFSETS: Partial<Record<Sign["kind"], number>> = { "own-run": -0.19, "other-run": 0.19 };

export function Marks({ game, marks }: { game: GameView; marks: Mark[] }): JSX.Element {
  // On the large cells of a small board, a full-sized badge would hide the stone under it.
  const scale = Math.min(1, 0.36 + Math.max(game.width, game.height) * 0.06);
  const runs = marks.filter(({ sign }) => sign.kind in OFFSETS).map(({ cell }) => cell);
  const shared = new Set(runs.filter((cell, index) => runs.indexOf(cell) !== index));
  return (
    <g class="marks">
      {marks.map(({ cell, sign, isFaint }) => {
        const offset = (shared.has(cell) && OFFSETS[sign.kind]) || 0;
        const size = "number" in sign || "worth" in sign ? scale : 1;
        return (
          <g
            key={`${cell} ${sign.kind}`}
            data-mark={sign.kind}
            class={isFaint ? "faint" : undefined}
            transform={`${placed(game, cell)} translate(${offset} ${offset}) scale(${size})`}
          >
            <Shape sign={sign} />
          </g>
        );
      })}
    </g>
  );
}

/** A sign beside its explanation. */
export function SignIcon({ sign }: { sign: Sign }): JSX.Element {
  const reach = "number" in sign ? 0.32 : sign.kind === "worth" ? 0.46 : 0.64;
  return (
    <svg
      class="marks sign-icon"
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      aria-hidden="true"
    >
      <Shape sign={sign} />
    </svg>
  );
}
