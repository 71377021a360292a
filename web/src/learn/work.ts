// What a student has written and answered. The browser keeps it, a key for each step.

import { type Signal, signal } from "@preact/signals";
import type { Course } from "../messages";

const VERSION = 1;
const FIELDS = ["code", "before", "passed", "predicted"] as const;

export interface Work {
  code?: string;
  /** The student's own code, while the answer or the starter has taken its place. */
  before?: string;
  /** The latest code that passed the tests. */
  passed?: string;
  predicted?: string;
}

export const isUnsaved = signal(false);
const opened = new Map<string, Signal<Work>>();

function read(key: string): Work {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
    const fields = FIELDS.filter((field) => typeof stored[field] === "string");
    return Object.fromEntries(fields.map((field) => [field, stored[field]]));
  } catch {
    // Storage is switched off, or holds something else.
    return {};
  }
}

// Another tab has written. Without this, the next key pressed here would undo its work.
addEventListener("storage", ({ key }) => {
  const work = opened.get(key ?? "");
  if (key && work) work.value = read(key);
});

function keyOf(course: Course, step: string): string {
  return `kinrow.lesson.${course.id}/${step}`;
}

export function workOn(course: Course, step: string): Signal<Work> {
  const key = keyOf(course, step);
  const work = opened.get(key) ?? signal(read(key));
  opened.set(key, work);
  return work;
}

export function keep(course: Course, step: string, change: Work): void {
  const work = workOn(course, step);
  work.value = { ...work.value, ...change };
  try {
    localStorage.setItem(keyOf(course, step), JSON.stringify({ version: VERSION, ...work.value }));
    isUnsaved.value = false;
  } catch {
    isUnsaved.value = true;
  }
}

export function hasPassed(course: Course, step: string): boolean {
  return workOn(course, step).value.passed !== undefined;
}
