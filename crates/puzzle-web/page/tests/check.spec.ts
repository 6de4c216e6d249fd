import { expect } from "@playwright/test";
import type { Checked } from "../src/jobs";
import {
  asShown,
  box,
  check,
  example,
  fixture,
  json,
  pick,
  puzzles,
  report,
  reveal,
  status,
  test,
} from "./visitor";

const GUIDE = fixture("rps/real-size.txt");

for (const [name, puzzle, part, answer] of [
  ["a mistake", "rps", 2, "13212"],
  ["a pair", "rps", 1, "12658"],
  ["an overflow", "monkey-market", 1, "-281267813"],
  ["no fit", "monkey-market", 2, "77"],
] as const) {
  test(`the report on ${name} is the command line's, without the right answer`, async ({
    page,
  }) => {
    const path = fixture(`${puzzle}/real-size.txt`);
    const [expected]: Checked[] = json(
      "check",
      puzzle,
      path,
      `--part=${part}`,
      `--answer=${answer}`,
    );
    if (!expected) throw new Error("the command line gave no report");
    const mistakes = [...expected.mistakes, ...expected.combinations.flat()];
    await pick(page, path);
    await check(page, part, answer);
    await expect(report(page)).toContainText(expected.headline);
    for (const sentence of [...expected.summary, ...expected.clues]) {
      await expect(report(page)).toContainText(asShown(sentence));
    }
    await expect(report(page).locator(".id")).toHaveText(mistakes.map(({ id }) => id));
    await expect(report(page).locator("pre")).toHaveText(
      mistakes.map(({ confirm }) => confirm?.input ?? ""),
    );
    for (const { confirm } of mistakes)
      await expect(report(page)).toContainText(confirm?.text ?? "");
    await expect(report(page).getByRole("link")).toHaveCount(2);
    const right = puzzles("run", puzzle, path, `--part=${part}`, "--quiet").stdout.trim();
    await expect(page.locator("main")).not.toContainText(right);
  });
}

test("the confirming input can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await pick(page, GUIDE);
  await check(page, 2, "13212");
  await report(page).getByRole("button", { name: "Copy" }).click();
  await expect(report(page).getByRole("button")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("C Z\n");
});

test("results do not outlive their input", async ({ page }) => {
  await example(page, "rps");
  await check(page, 1, "15");
  await reveal(page);
  await expect(report(page)).toContainText("is right");
  await box(page).fill("A X");
  await expect(report(page)).not.toContainText("is right");
  await expect(page.locator("#revealed")).toBeEmpty();
});

test("long work shows progress, and ends on Cancel or with its input", async ({ page }) => {
  const buffer = Buffer.from(puzzles("gen", "monkey-market", "--size=20000").stdout);
  await pick(page, { name: "crowd.txt", buffer });
  await check(page, 2, "1");
  await expect(page.getByRole("progressbar", { name: "trying known mistakes" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(report(page)).toHaveText("Cancelled. Try again");

  await check(page, 2, "1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await example(page, "rps");
  await expect(status(page)).toContainText("valid input for rps");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(report(page)).toHaveText("The verdict appears here.");
});
