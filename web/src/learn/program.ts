// The student's whole bot, put together from steps that were written and tested apart.

import { pythonLanguage } from "@codemirror/lang-python";
import type { Course } from "../messages";
import { joined } from "./courses";
import { workOn } from "./work";

const parse = (code: string) => pythonLanguage.parser.parse(code);

/** The names that statements of these kinds give at the top level. */
function namesIn(code: string, kinds: string[]): string[] {
  const statements = kinds.flatMap((kind) => parse(code).topNode.getChildren(kind));
  return statements.flatMap((statement) => {
    const head = statement.getChild("FunctionDefinition") ?? statement;
    const end = (head.getChild("AssignOp") ?? head).to;
    const names = head.getChildren("VariableName").filter(({ to }) => to <= end);
    return names.map(({ from, to }) => code.slice(from, to));
  });
}

const functionsIn = (code: string) =>
  namesIn(code, ["FunctionDefinition", "ClassDefinition", "DecoratedStatement"]);
const constantsIn = (code: string) => namesIn(code, ["AssignStatement"]);
const allIn = (code: string) => [...functionsIn(code), ...constantsIn(code)];

function withSuffix(code: string, names: string[], suffix: string): string {
  const cuts = [0];
  parse(code).iterate({
    enter: ({ name, from, to }) => {
      if (name === "VariableName" && names.includes(code.slice(from, to))) cuts.push(to);
    },
  });
  return cuts.map((cut, index) => code.slice(cut, cuts[index + 1])).join(suffix);
}

/**
 * The student's code for each step that has passed, and the answer for the rest. A helper whose
 * name another part uses too gets its step's name added, or the later would replace the earlier.
 */
export function programOf(course: Course): string {
  const parts = course.program.map(({ step, code }) => {
    const own = step ? workOn(course, step).value.passed : undefined;
    return { step, own, code: own || code, asked: allIn(code), names: allIn(own || code) };
  });
  const unclashed = parts.map(({ step, own, code, asked }, index) => {
    if (!own) return code;
    // A given constant may be built upon, as in `LINES = LINES + […]`.
    const given = parts.slice(0, index).flatMap((part) => part.asked);
    const helpers = [...functionsIn(own), ...constantsIn(own).filter((it) => !given.includes(it))];
    const others = parts.flatMap(({ names }, other) => (other === index ? [] : names));
    const clashes = helpers.filter((name) => others.includes(name) && !asked.includes(name));
    return withSuffix(own, clashes, `_for_${step}`);
  });
  return joined(unclashed);
}
