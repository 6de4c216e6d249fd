/** Opens the built file from disk for each test, and fails it on any request or error. */

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

const ROOT = new URL("../../../../", import.meta.url);
export const PAGE = new URL("target/site/index.html", ROOT);

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, ROOT));

/** What the command line prints. */
export function puzzles(...words: string[]) {
  return spawnSync(process.env.PUZZLES ?? "puzzles", words, { encoding: "utf8" });
}

export function json(...words: string[]) {
  const lines = puzzles(...words, "--json")
    .stdout.trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

export const test = base.extend({
  page: async ({ page, context }, use) => {
    const problems: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(url)) problems.push(url);
    });
    page.on("pageerror", (error) => problems.push(error.message));
    // The content security policy reports here what it has blocked.
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await page.goto(PAGE.href);
    await expect(page.getByRole("button", { name: "Example of rps" })).toBeVisible();
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const status = (page: Page) => page.locator("#input-status");
export const report = (page: Page) => page.locator("#report");

export async function pick(page: Page, file: string | { name: string; buffer: Buffer }) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles(
    typeof file === "string" ? file : { ...file, mimeType: "text/plain" },
  );
}

export async function check(page: Page, part: number, answer: string) {
  await page
    .locator("#check")
    .getByRole("radio", { name: `Part ${part}` })
    .check();
  await page.getByLabel("Answer", { exact: true }).fill(answer);
  await page.getByRole("button", { name: "Check" }).click();
}

export async function reveal(page: Page, part = 1) {
  await page.getByRole("button", { name: "Show the answers" }).click();
  await page
    .locator("#revealed")
    .getByRole("radio", { name: `Part ${part}` })
    .check();
}
