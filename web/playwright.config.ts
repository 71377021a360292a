import { defineConfig } from "@playwright/test";

export default defineConfig({
  // The limits only turn a hang into a failure.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions: { executablePath: process.env.KINROW_CHROMIUM }, locale: "en-GB" },
  projects: [
    { name: "messages", testDir: "tests", testMatch: "messages.spec.ts" },
    { name: "browser", testDir: "tests/browser" },
    { name: "speed", testDir: "tests", testMatch: "speed.spec.ts", workers: 1 },
  ],
});
