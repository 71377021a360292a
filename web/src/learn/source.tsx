// Python to read, coloured as in the editor.

import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";

export const COLOURS = [
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: tags.number, color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
];

const colourer = tagHighlighter(COLOURS.map(({ tag, color }) => ({ tag, class: color })));

function coloured(code: string): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    colourer,
    (text, color) => pieces.push(color ? <span style={{ color }}>{text}</span> : text),
    () => pieces.push("\n"),
  );
  return pieces;
}

export function Source({ code }: { code: string }): JSX.Element {
  const pieces = useMemo(() => coloured(code.trimEnd()), [code]);
  return (
    <pre class="source" translate={false}>
      {pieces}
    </pre>
  );
}
