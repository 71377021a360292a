// The code editor.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLOURS } from "./source";

const LOOK = EditorView.theme({
  "&.cm-focused": { outline: "3px solid var(--accent)" },
  ".cm-scroller": { font: "var(--code-font)" },
  ".cm-content": { minHeight: "11rem", padding: "0.6rem 0", caretColor: "var(--text)" },
  ".cm-gutters": { border: "none", background: "var(--sunken)", color: "var(--muted)" },
  ".faulty-line": { background: "var(--warning)", boxShadow: "inset 3px 0 var(--cross)" },
});

/** Left to the browser, typing over coloured text makes a style attribute, which the policy refuses. */
const TYPING_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
    return true;
  },
});

const USUAL: Extension = [
  LOOK,
  TYPING_OVER,
  lineNumbers(),
  history(),
  indentOnInput(),
  indentUnit.of("    "),
  EditorState.tabSize.of(4),
  bracketMatching(),
  python(),
  syntaxHighlighting(HighlightStyle.define(COLOURS)),
  EditorView.lineWrapping,
  keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
];

const changing = new Compartment();

interface Props {
  code: string;
  label: string;
  faultyLine?: number | null;
  onChange: (code: string) => void;
  onRun: () => void;
}

function settings({ label, faultyLine }: Props): Extension {
  const faulty = EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (!faultyLine || faultyLine > doc.lines) return Decoration.none;
    const { from } = doc.line(faultyLine);
    return Decoration.set(Decoration.line({ class: "faulty-line" }).range(from));
  });
  return [EditorView.contentAttributes.of({ "aria-label": label }), faulty];
}

export function Editor(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // The page's policy forbids <style>. In a shadow root CodeMirror does without one.
    const root = host.current?.attachShadow({ mode: "open" });
    const run = () => {
      latest.current.onRun();
      return true;
    };
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      const code = docChanged ? state.doc.toString() : latest.current.code;
      if (code !== latest.current.code) latest.current.onChange(code);
    });
    const extensions = [keymap.of([{ key: "Mod-Enter", run }]), USUAL, changing.of([]), report];
    view.current = new EditorView({ doc: props.code, extensions, parent: root, root });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === props.code) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: props.code } });
  }, [props.code]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: changing.reconfigure(settings(props)) });
  }, [props.label, props.faultyLine]);

  // Elsewhere on the page, what is pasted is opened as a game.
  return <div ref={host} class="code-editor" onPaste={(event) => event.stopPropagation()} />;
}
