import { defineConfig } from "@playwright/test";

// `cargo xtask site --test` sets CHROMIUM, and PUZZLES for the command line.
export default defineConfig({
  testDir: "tests",
  outputDir: "../../../target/site-tests",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM } },
});
