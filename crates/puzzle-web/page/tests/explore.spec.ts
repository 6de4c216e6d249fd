import { expect } from "@playwright/test";
import {
  downloaded,
  example,
  expectInItsBox,
  fixture,
  json,
  pick,
  press,
  puzzles,
  reveal,
  rowsOf,
  test,
  WITH_EVERY_TOOL,
} from "./visitor";

test("answers, explanation and trace wait to be asked for", async ({ page }) => {
  await example(page, "whirlpool");
  await expect(page.getByRole("button", { name: "Show the answers" })).toBeEnabled();
  await expect(page.locator("main")).not.toContainText("19022");
  await reveal(page, 3);
  await expect(page.locator("#revealed")).toContainText("The largest sum is that of COL 5");
  await expect(page.getByRole("table", { name: "Final grid" })).toBeVisible();
  await expect(page.getByRole("img", { name: "part 3" })).toBeVisible();
  await page.getByRole("button", { name: "Hide the answers" }).click();
  await expect(page.locator("main")).not.toContainText("19022");
});

test("a grid is stepped through with its changed cells marked", async ({ page }) => {
  await example(page, "whirlpool");
  await reveal(page, 3);
  const marked = (step: number) => rowsOf(page, `Inside Step ${step}`).locator("mark");
  await expect(marked(1)).toHaveText(["3776", "516", "2272", "2524", "2408"]);
  await press(page, "Next");
  await expect(marked(2)).toHaveText(["3332", "1632", "1700", "1396", "10096"]);
  await page.getByRole("button", { name: "Open Step 7" }).click();
  await expect(marked(7)).toHaveCount(25);
  await page.getByRole("button", { name: "Previous" }).click();
  await expect(marked(6)).toHaveCount(5);
});

test("an opened buyer shows the sale, and one's own pattern what it earns", async ({ page }) => {
  await example(page, "monkey-market");
  await reveal(page, 2);
  const total = rowsOf(page, "Every step").last().locator("td").last();
  await expect(total).toHaveText("23");
  await page.getByRole("button", { name: "Open Buyer 4" }).click();
  await expect(page.locator(".walk")).toContainText("Sold at price 9 after step 455");
  const sale = rowsOf(page, "Inside Buyer 4").and(page.locator(".marked"));
  await expect(sale.locator("td:last-child")).toHaveText(["-2", "1", "-1", "3"]);
  await expectInItsBox(sale.last());
  await page.getByLabel("Try your own").fill("1,2");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("from -9 to 9");
  await expect(page.getByRole("alert")).not.toContainText("--");
  await expect(total).toHaveText("23");
  await page.getByLabel("Try your own").fill("(-1, 3, 1, 0)");
  await page.keyboard.press("Enter");
  await expect(total).toHaveText("22");
  await expect(page.getByRole("heading", { name: "Buyer 4" })).toBeVisible();
  await expect(page.locator("#revealed")).toContainText(
    "-1,3,1,0 earns 22 bananas. The best, -2,1,-1,3, earns 23.",
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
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

test("any round, and any of a buyer's prices, can be jumped to", async ({ page }) => {
  const current = (table: string) => rowsOf(page, table).and(page.locator("[aria-current]"));
  await pick(page, fixture("rps/real-size.txt"));
  await reveal(page);
  await page.getByLabel("Go to round").fill("1234");
  await page.keyboard.press("Enter");
  await expect(current("Every step").locator("th")).toHaveText("1234");
  await expectInItsBox(current("Every step"));
  await example(page, "monkey-market");
  await reveal(page);
  await page.getByLabel("Go to step").fill("2000");
  await page.keyboard.press("Enter");
  await expect(current("Inside Buyer 1")).toContainText("8685429");
  await expectInItsBox(current("Inside Buyer 1"));
});

test("a downloaded trace is the command line's", async ({ page }) => {
  await example(page, "whirlpool");
  await reveal(page, 2);
  const trace = (...words: string[]) =>
    puzzles("trace", "whirlpool", "--example", "--part=2", ...words).stdout;
  expect(await downloaded(page, "Download every step")).toBe(trace());
  expect(await downloaded(page, "Download step 1")).toBe(trace("--step=1"));
});

test("headings are plain words, not JSON keys", async ({ page }) => {
  for (const puzzle of WITH_EVERY_TOOL) {
    await example(page, puzzle);
    await reveal(page, 2);
    const keys = Object.keys(json("trace", puzzle, "--example", "--part=2")[0]);
    const headings = page.getByRole("group", { name: "Every step" }).locator("thead th");
    await expect(headings).toHaveText(keys.map(() => /^[A-Z]/));
  }
  await expect(page.locator("thead th")).toContainText(["Round", "Total so far"]);
});

test("on a phone, whirlpool's steps open with the instruction in view", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await pick(page, fixture("whirlpool/real-size.txt"));
  await reveal(page, 2);
  const cells = rowsOf(page, "Every step").first().locator("td");
  const instruction = cells.filter({ hasText: /ROW|COL|ALL/ }).first();
  await page.getByRole("group", { name: "Every step" }).scrollIntoViewIfNeeded();
  const isOnTop = (cell: Element) => {
    const text = document.createRange();
    text.selectNodeContents(cell);
    const { left, right, top, height } = text.getBoundingClientRect();
    return [left + 1, right - 1].every(
      (x) => document.elementFromPoint(x, top + height / 2) === cell,
    );
  };
  await expect.poll(() => instruction.evaluate(isOnTop)).toBe(true);
  await expect(instruction).not.toHaveClass(/cut/);
});
