// A benchmark, which prints its figures: `npm test -- --project=speed`.

import { expect } from "@playwright/test";
import { status, stones, test } from "./fixtures";

const CLICKS = 40;

const CASES = ["connect4", "gomoku"].flatMap((game) =>
  [0, 1, 2].map((searches) => ({ game, searches })),
);

for (const { game, searches } of CASES) {
  test(`from click to stone in ${game}, beside ${searches} searches`, async ({ page, server }) => {
    const slow = { game: "gomoku", bot: "minimax:depth=9", time: "30s" };
    for (let count = 0; count < searches; count++)
      server.ask("move", "POST", slow).catch(() => undefined);
    await page.goto(`/?game=${game}&bot=best`);
    await expect(status(page)).toHaveText("Your turn");

    const times: number[] = [];
    for (let click = 0; click < CLICKS; click++) {
      const milliseconds = await page.evaluate(async (index) => {
        const targets = document.querySelectorAll("[data-move]");
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        targets[(index * 37) % targets.length].click();
        // A message posted from a frame's callback arrives once that frame is painted.
        await new Promise(requestAnimationFrame);
        const isThere = document.querySelector("[data-stone]");
        const { port1, port2 } = new MessageChannel();
        await new Promise((painted) => {
          port1.onmessage = painted;
          port2.postMessage(null);
        });
        return isThere ? performance.now() - start : Infinity;
      }, click);
      times.push(milliseconds);
      await page.keyboard.press("Control+z");
      await expect(stones(page)).toHaveCount(0);
      await page.waitForTimeout(100);
    }
    times.sort((a, b) => a - b);
    console.log(
      `${game} beside ${searches} searches: median ${times[CLICKS / 2].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`,
    );
  });
}

test("the list of 10,000 saved games", async ({ page, server }) => {
  for (let id = 0; id < 10_000; id++) {
    await server.ask(`games/${id}`, "PUT", { game: "gomoku", moves: "h8i9h9h7g8i8i7g9j6k5i10j11" });
  }
  await page.goto("/games");
  await expect(page.getByText("10,000 games")).toBeVisible();
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".saved")) window.listed ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  const listed = await page.waitForFunction(() => window.listed);
  console.log(`10,000 games: listed ${(await listed.jsonValue()).toFixed(0)} ms after the reload`);
});
