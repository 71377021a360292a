// The site's benchmark, which prints its figures: `npm test -- --project=site-speed`.

import { expect } from "@playwright/test";
import { type Server, test } from "./fixtures";
import { processorTime, spread, tabMemory, tabProcess } from "./measuring";

/** Chromium can slow only a page's own thread, so the tab's processor time is multiplied instead. */
const SLOWER = 4;

test.skip(process.platform !== "linux", "it reads /proc");
test.setTimeout(600_000);

/** Lets a bot play itself. `around` gets each move, from its request until it is saved. */
async function selfPlay(server: Server, game: string, bot: string, around = (move) => move()) {
  const id = `g${Math.floor(Math.random() * 1e9)}`;
  let position = { moves: [], outcome: null };
  while (!position.outcome && position.moves.length < 24) {
    const link = { game, bot, bot2: bot, moves: position.moves.join(",") };
    ({ position } = await around(() => server.ask(`games/${id}/reply`, "POST", link)));
  }
  return position.moves;
}

for (const game of ["connect4", "gomoku"]) {
  test(`the moves of levels up to 15 in ${game}`, async ({ page, browser, server }) => {
    await page.goto("./");
    // The first game fetches the network, and the browser compiles what it runs.
    await selfPlay(server, game, "level:15");
    const tab = await tabProcess(browser);
    for (const level of [1, 5, 10, 13, 15]) {
      const times = [];
      await selfPlay(server, game, `level:${level}`, async (move) => {
        const before = processorTime(tab);
        const reply = await move();
        times.push(SLOWER * (processorTime(tab) - before));
        return reply;
      });
      console.log(`${game}, level ${level}, processor time by ${SLOWER}: ${spread(times)}`);
    }
  });
}

for (const [path, link] of [
  ["move", { game: "gomoku", moves: "h8i9", bot: "best", time: "30s" }],
  ["move", { game: "connect4:9x7", bot: "perfect", time: "30s" }],
  ["review", { game: "gomoku", moves: "h8i9g9i7i8g8j8f7", time: "30s" }],
  ["analysis", { game: "renju", moves: "h8i9" }],
] as const) {
  test(`from cancelling ${path} in ${link.game} until its worker is free`, async ({
    page,
    server,
  }) => {
    await server.ask("move", "POST", { ...link, bot: "best", time: "100ms" });
    const times = await page.evaluate(
      async ([path, link]) => {
        const times = [];
        for (let round = 0; round < 12; round++) {
          const stopping = new AbortController();
          const asked = kinrow.ask(path, "POST", link, stopping.signal).catch(() => undefined);
          await new Promise((wake) => setTimeout(wake, 300 + 7 * round));
          const start = performance.now();
          stopping.abort();
          await asked;
          times.push(performance.now() - start);
        }
        return times;
      },
      [path, link],
    );
    console.log(`cancelling ${path} in ${link.game}: ${spread(times)}`);
    expect(Math.max(...times)).toBeLessThan(100);
  });
}

test("the memory of a tab that plays gomoku, and reviews it", async ({ page, browser, server }) => {
  const moves = await selfPlay(server, "gomoku", "level:15");
  await server.ask("move", "POST", { game: "gomoku", moves: "h8i9", bot: "best" });
  // As a link does, which keeps the tab's workers.
  await page.evaluate(
    (address) => {
      history.pushState({}, "", address);
      dispatchEvent(new PopStateEvent("popstate"));
    },
    `${server.url}review?game=gomoku&moves=${moves.join("")}`,
  );
  await expect.poll(() => server.searching()).toBe(1);
  await expect.poll(() => server.searching(), { timeout: 500_000, intervals: [1000] }).toBe(0);
  await expect(page.locator("[data-verdict]")).toHaveCount(moves.length);
  const { peak, text } = tabMemory(await tabProcess(browser));
  console.log(`${moves.length} moves: ${text}`);
  expect(peak).toBeLessThan(300);
});
