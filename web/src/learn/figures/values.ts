import type { LessonValue } from "../../messages";

/** A forced win is written as the lessons' Python names it. */
export function valueText(value: LessonValue): string {
  if (typeof value === "number") return `${value}`.replace("-", "−");
  return value.winner === "first" ? "WIN" : "−WIN";
}
