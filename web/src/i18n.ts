// The page's language. Only the one in use is loaded.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import { signal } from "@preact/signals";
import { RETRY_MS, wait } from "./api";

export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  nl: "Nederlands",
  fr: "Français",
  hu: "Magyar",
};

const FILES = import.meta.glob<string>("../locales/*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});

const bundle = signal(new FluentBundle("en"));

let wanted = "";

export function language(): string {
  return bundle.value.locales[0] ?? "en";
}

/** Waits for the server, if that is away. */
async function load(url: string): Promise<string> {
  for (;;) {
    const text = await fetch(url).then(
      (file) => file.text(),
      () => undefined,
    );
    if (text !== undefined) return text;
    await wait(RETRY_MS);
  }
}

/** Switches to the first of `wishes` that the page speaks, or else to English. */
export async function speak(wishes: string[]): Promise<void> {
  const options = { defaultLocale: "en", strategy: "lookup" } as const;
  const [chosen = "en"] = negotiateLanguages(wishes, Object.keys(LANGUAGES), options);
  wanted = chosen;
  const source = await load(FILES[`../locales/${chosen}.ftl`] ?? "");
  if (wanted !== chosen) return;
  // All five are written left to right, and isolation marks would end up in copied text.
  const loaded = new FluentBundle(chosen, { useIsolating: false });
  loaded.addResource(new FluentResource(source));
  document.documentElement.lang = chosen;
  bundle.value = loaded;
}

export function hasMessage(id: string): boolean {
  return bundle.value.hasMessage(id);
}

/** The message `id`. A missing message or variable is logged, which fails the browser tests. */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.value.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error("there is no such message")];
  const text = pattern ? bundle.value.formatPattern(pattern, variables, errors) : id;
  for (const error of errors) console.error(`${language()}: ${id}: ${error.message}`);
  return text;
}
