// Plays and reviews games in each language, and looks for English and for messages' ids.

import { expect, type Page } from "@playwright/test";
import { ANY_HOST, play, stones, test } from "../fixtures";
import { messages, TRANSLATIONS } from "../locales";

const NAMES = "Kinrow Gomocalc RenLib PlayOK SGF psq RIF JSON SVG VCF VCT Swap Pro Enter MB";
/** Words that a language shares with English, and that make up a whole message. */
const SHARED: Record<string, string> = { de: "Start" };
/** In these, any word in Latin letters has to be a name. */
const OTHER_SCRIPTS = ["ja", "ru", "zh"];
const QUICK = [...OTHER_SCRIPTS, "vi"];

/** The words in Latin letters. One letter is a coordinate or a badge. */
function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];
}

/** Makes a function that finds the ids, and the words that no translated message has. */
function proofreader(language: string): (texts: string[]) => string[] {
  const english = new Map(messages("en").map(({ id, text }) => [id, text]));
  const translated = messages(language).filter(({ id, text }) => text !== english.get(id));
  const own = OTHER_SCRIPTS.includes(language) ? [] : translated.map(({ text }) => text);
  const known = new Set([NAMES, SHARED[language] ?? "", ...own].flatMap(wordsIn));
  return (texts) => {
    const ids = texts.flatMap((text) => text.match(/[a-z]+(-[a-z\d]+)+/g) ?? []);
    const foreign = texts.flatMap(wordsIn).filter((word) => !known.has(word));
    return [...new Set([...ids.filter((id) => english.has(id)), ...foreign])];
  };
}

/** All that is shown or read aloud, but for the languages' own names. */
function textsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const elements = document.querySelectorAll("#app *:not(option[lang])");
    const labels = ["aria-label", "aria-valuetext", "title", "placeholder"];
    const texts = [...elements].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...labels.flatMap((name) => element.getAttribute(name) ?? []),
    ]);
    return [document.title, ...texts];
  });
}

for (const language of TRANSLATIONS) {
  const tag = QUICK.includes(language) ? "" : " @slow";
  test(`a game is played and reviewed in ${language}, with no English${tag}`, async ({ page }) => {
    const faultsIn = proofreader(language);
    const proofread = async () => expect.soft(faultsIn(await textsOf(page))).toEqual([]);
    await page.goto(`./?game=tictactoe&bot=rules:sharp&moves=a1b2&lang=${language}`);
    await page.locator(".switch input").first().check();
    // The person overlooks a threat, and loses.
    await play(page, "b1 a2");
    await expect(stones(page)).toHaveCount(6);
    await proofread();

    await page.locator(".status a[href*=review]").click();
    await expect(page.locator(".accuracy")).toBeVisible();
    for (const move of await page.locator("[data-verdict]").all()) {
      await move.click();
      await expect(move).toHaveAttribute("aria-current", "true");
      await proofread();
    }
    await expect(page.locator("html")).toHaveAttribute("lang", language);
  });
}

/** Games with many kinds of fault: strategies and chains of threats, estimates and forbidden points. */
const REVIEWED = {
  connect4: "22433331224444134273",
  renju: "h3h5d3g5f6g4h6f3i4c13g9b13h11e6e2g2e1g3g6g1",
};

for (const [game, moves] of Object.entries(REVIEWED)) {
  test(`a review of ${game} has no English in any language @slow`, ANY_HOST, async ({ page }) => {
    test.slow();
    // A review takes seconds, so the one review is read in every language.
    await page.goto(`./review?game=${game}&moves=${moves}`);
    await expect(page.locator(".accuracy")).toBeVisible({ timeout: 120_000 });
    const verdicts = await page.locator("[data-verdict]").all();
    expect(verdicts).toHaveLength(20);
    const proofreaders = TRANSLATIONS.map((it) => [it, proofreader(it)] as const);
    const seen = new Set<string>();
    const proofread = async () => {
      // Many moves get the same words but for their cells and numbers.
      const words = (await page.locator(".finding").innerText()).replace(/[a-o]?\d+/g, "");
      if (seen.has(words)) return;
      seen.add(words);
      for (const [language, faultsIn] of proofreaders) {
        await page.locator("footer select").first().selectOption(language);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
        // The document's title follows a frame later.
        await expect.poll(async () => faultsIn(await textsOf(page)), language).toEqual([]);
      }
    };
    const showBetterMove = page.locator(".finding .buttons button").nth(1);
    let faults = 0;
    for (const move of verdicts) {
      await move.click();
      await expect(move).toHaveAttribute("aria-current", "true");
      await proofread();
      if (!(await showBetterMove.isVisible())) continue;
      faults += 1;
      await showBetterMove.click();
      await expect(showBetterMove).toBeDisabled();
      await proofread();
    }
    expect(faults).toBeGreaterThan(1);
  });
}

test("English and ids are found in every script", () => {
  for (const language of TRANSLATIONS) {
    const faults = proofreader(language)(["Your turn", "Undo", "status-draw", "h8 (Kinrow)"]);
    expect(faults, language).toEqual(expect.arrayContaining(["your", "undo", "status-draw"]));
    expect(faults, language).not.toContain("kinrow");
  }
});
