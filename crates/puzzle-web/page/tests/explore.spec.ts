import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { fixture, json, pick, puzzles, reveal, test } from "./visitor";

const rowsOf = (page: Page, name: string) =>
  page.getByRole("group", { name }).locator("tbody tr[aria-rowindex]");

test("answers, explanation and trace wait to be asked for", async ({ page }) => {
  await page.getByRole("button", { name: "Example of whirlpool" }).click();
  await expect(page.getByRole("button", { name: "Show the answers" })).toBeEnabled();
  await expect(page.locator("main")).not.toContainText("19022");
  await reveal(page, 3);
  await expect(page.locator("#revealed")).toContainText("The largest sum is that of COL 5");
  await expect(page.getByRole("table", { name: "Final grid" })).toBeVisible();
  await expect(page.getByRole("img", { name: "part 3" })).toHaveJSProperty("naturalWidth", 800);
  await page.getByRole("button", { name: "Hide the answers" }).click();
  await expect(page.locator("main")).not.toContainText("19022");
});

test("a grid is stepped through with its changed cells marked", async ({ page }) => {
  await page.getByRole("button", { name: "Example of whirlpool" }).click();
  await reveal(page, 3);
  const marked = (step: number) => rowsOf(page, `Inside step ${step}`).locator("mark");
  await expect(marked(1)).toHaveText(["3776", "516", "2272", "2524", "2408"]);
  await page.getByRole("button", { name: "Next" }).click();
  await expect(marked(2)).toHaveText(["3332", "1632", "1700", "1396", "10096"]);
  await page.getByRole("button", { name: "Open step 7" }).click();
  await expect(marked(7)).toHaveCount(25);
  await page.getByRole("button", { name: "Previous" }).click();
  await expect(marked(6)).toHaveCount(5);
});

test("a buyer's prices open, and one's own pattern is followed", async ({ page }) => {
  await page.getByRole("button", { name: "Example of monkey-market" }).click();
  await reveal(page, 2);
  const total = rowsOf(page, "Every step").last().locator("td").last();
  await expect(total).toHaveText("23");
  await page.getByRole("button", { name: "Open step 4" }).click();
  await expect(rowsOf(page, "Inside step 4").first().locator("td")).toHaveText(["2024", "4", "–"]);
  await page.getByLabel("Try your own").fill("1,2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from -9 to 9");
  await page.getByLabel("Try your own").fill("(-1, 3, 1, 0)");
  await page.keyboard.press("Enter");
  await expect(total).toHaveText("22");
});

test("of thousands of rows, only those in view are drawn", async ({ page }) => {
  const path = fixture("rps/real-size.txt");
  await pick(page, path);
  await reveal(page, 2);
  await page.getByRole("group", { name: "Every step" }).press("End");
  const last = Object.values(json("trace", "rps", path, "--part=2").at(-1)).map(String);
  await expect(rowsOf(page, "Every step").last().locator("th, td")).toHaveText(last);
  await expect(rowsOf(page, "Every step").last()).toBeInViewport();
  expect(await rowsOf(page, "Every step").count()).toBeLessThan(50);
});

test("a generated input is the command line's", async ({ page }) => {
  await page.getByRole("combobox", { name: "For" }).selectOption("whirlpool");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Size").fill("12");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const text = readFileSync(await (await download).path(), "utf8");
  expect(text).toBe(puzzles("gen", "whirlpool", "--seed=7", "--size=12").stdout);
});

test("the compare command names the visitor's puzzle", async ({ page }) => {
  await page.getByRole("button", { name: "Example of rps" }).click();
  await expect(page.locator("#command")).toContainText("puzzles compare rps -- ");
});
