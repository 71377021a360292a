// Screens that are fetched when first shown, so that the playing screen stays small.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Route } from "../address";
import { type MessageFiles, speakAlso, t } from "../i18n";

export type Screen = (props: { at: Route }) => JSX.Element;

/** What the module of such a screen exports. */
interface Part {
  Screen: Screen;
  messages: MessageFiles;
}

export function lazy(load: () => Promise<Part>): Screen {
  const loaded = signal<Screen | "failed">();
  let started = false;
  async function start(): Promise<void> {
    started = true;
    const part = await load().catch(() => undefined);
    if (part) await speakAlso(part.messages);
    loaded.value = part?.Screen ?? "failed";
  }
  return ({ at }) => {
    if (!started) start();
    const Loaded = loaded.value;
    if (!Loaded) return <p class="loading">{t("part-loading")}</p>;
    if (Loaded !== "failed") return <Loaded at={at} />;
    // A browser remembers that an import failed, until the page is loaded again.
    return (
      <button type="button" onClick={() => location.reload()}>
        {t("part-reload")}
      </button>
    );
  };
}
