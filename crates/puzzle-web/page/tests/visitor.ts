/** Opens the built file from disk for each test, and fails it on any request or error. */

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

const ROOT = new URL("../../../../", import.meta.url);
export const PAGE = new URL("target/site/index.html", ROOT);

/** The puzzles that are sure to have every tool. One that was added may have none. */
export const WITH_EVERY_TOOL = ["monkey-market", "whirlpool", "rps"];

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, ROOT));

/** What the command line prints. Outside the checkout, it has just the puzzles that the page has. */
export function puzzles(...words: string[]) {
  return spawnSync(process.env.PUZZLES ?? "puzzles", words, { encoding: "utf8", cwd: tmpdir() });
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

/** A sentence of the engine, without the backticks round its code. */
export const asShown = (sentence: string) => sentence.replace(/(`+) ?(.+?) ?\1/g, "$2");

export const status = (page: Page) => page.locator("#input-status");
export const report = (page: Page) => page.locator("#report");

export const box = (page: Page) => page.getByLabel(/Paste it here/);
export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();
export const example = (page: Page, puzzle: string) => press(page, `Example of ${puzzle}`);
export const rowsOf = (page: Page, name: string) =>
  page.getByRole("group", { name }).locator("tbody tr[aria-rowindex]");

/** Pastes through the real clipboard, after a key that moves to the end of the field. */
export async function paste(
  page: Page,
  text: string,
  field = box(page),
  key = "ControlOrMeta+End",
) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await field.press(key);
  await field.press("ControlOrMeta+v");
}

/** Drops text or files as the browser does, at a point of the window. */
export async function drop(
  page: Page,
  point: { x: number; y: number },
  items: { mimeType: string; data: string }[],
  files?: string[],
) {
  const browser = await page.context().newCDPSession(page);
  const data = { items, files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, ...point, data });
  }
}

/** The text of the download that a button starts. */
export async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent("download");
  await press(page, button);
  return readFileSync(await (await download).path(), "utf8");
}

export async function pick(page: Page, file: string | { name: string; buffer: Buffer }) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles(
    typeof file === "string" ? file : { ...file, mimeType: "text/plain" },
  );
  // The page reads a file before it drops the input that it has.
  await expect(status(page)).toContainText(typeof file === "string" ? basename(file) : /\S/);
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

/** Expects that the box which scrolls an element shows it, along one axis. */
export async function expectInItsBox(element: Locator, axis: "y" | "x" = "y") {
  const isInside = (element: Element, axis: string) => {
    const inner = element.getBoundingClientRect();
    const outer = element.closest(".scroller")?.getBoundingClientRect() ?? new DOMRect();
    return axis === "y"
      ? inner.top >= outer.top && inner.bottom <= outer.bottom
      : inner.left >= outer.left && inner.right <= outer.right;
  };
  await expect.poll(() => element.evaluate(isInside, axis)).toBe(true);
}
