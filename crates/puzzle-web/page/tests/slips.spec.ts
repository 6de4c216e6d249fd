/** What people do by accident must not mislead them, or lose their input. */

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  box,
  check,
  drop,
  example,
  fixture,
  json,
  paste,
  pick,
  press,
  report,
  status,
  test,
} from "./visitor";

const real = (puzzle: string) => readFileSync(fixture(`${puzzle}/real-size.txt`), "utf8");

test("a secret with a digit too many is found, and can be jumped to", async ({ page }) => {
  await paste(page, real("monkey-market").split("\n").with(1233, "123456789").join("\n"));
  await expect(status(page)).toContainText("as monkey-market. 123456789 is too large");
  await expect(status(page)).toContainText("Line 1234,");
  await press(page, "Go to this line");
  const { selected, linesAbove } = await box(page).evaluate((box: HTMLTextAreaElement) => ({
    selected: box.value.slice(box.selectionStart, box.selectionEnd),
    linesAbove: (box.scrollTop / box.scrollHeight) * 2001,
  }));
  expect(selected).toBe("123456789");
  expect(linesAbove).toBeGreaterThan(1226);
  expect(linesAbove).toBeLessThan(1233);
});

test("a typo in a grid's first row is whirlpool's", async ({ page }) => {
  await paste(page, real("whirlpool").replace(" ", "x "));
  await expect(status(page)).toContainText("cannot be read as whirlpool");
});

test("when the puzzle is unclear, the page asks, for that input only", async ({ page }) => {
  await box(page).fill("12\nA Y\n");
  await expect(status(page)).toContainText("Which one is it meant for?");
  await press(page, "rps");
  await expect(status(page)).toContainText("as rps. Expected A, B or C, found 12");
  await box(page).press("ControlOrMeta+Home");
  await box(page).press("Delete");
  await expect(status(page)).toContainText("as rps. Expected A, B or C, found 2");
  await paste(page, real("monkey-market"));
  await expect(status(page)).toContainText("valid input for monkey-market");
});

test("a paste replaces an untouched example, and its answer", async ({ page }) => {
  await example(page, "rps");
  await check(page, 1, "15");
  await expect(report(page)).toContainText("is right");
  await box(page).press("ControlOrMeta+End");
  await box(page).press("Enter");
  await expect(report(page)).toContainText("is right");
  await paste(page, real("rps"));
  await expect(status(page)).toHaveText("This is a valid input for rps, with 2,500 rounds.");
  await expect(page.getByLabel("Answer", { exact: true })).toBeEmpty();
  await paste(page, "A Y\n");
  await expect(status(page)).toContainText("2,501 rounds");
  await expect(status(page)).toContainText("longer than a real input, which has 2,500 rounds");
});

test("a file that is refused far down the page is brought into view", async ({ page }) => {
  for (const file of ["rps", "rps/invalid/bad-letter.txt"]) {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await expect(status(page)).not.toBeInViewport();
    await drop(page, { x: 20, y: 300 }, [], [fixture(file)]);
    await expect(status(page).locator(".problem")).toBeInViewport({ ratio: 1 });
  }
});

test("an input that is cut short in its last section gets a warning", async ({ page }) => {
  await box(page).fill(real("whirlpool"));
  await expect(status(page)).toHaveText(/400 instructions, 30 grid rows, 300 flow lines\.$/);
  await box(page).fill(real("whirlpool").split("\n").slice(0, 500).join("\n"));
  await expect(status(page)).toContainText("shorter than a real input, which has 300 flow lines");
});

test("an answer that is typed before the input stays", async ({ page }) => {
  await page.getByLabel("Answer", { exact: true }).fill("8");
  await paste(page, "A Y\n");
  await press(page, "Check");
  await expect(report(page)).toContainText("8 is right");
});

test("examples and Clear can be undone", async ({ page }) => {
  await box(page).fill("C Z\n");
  await example(page, "rps");
  await example(page, "whirlpool");
  await press(page, "Undo");
  await expect(box(page)).toHaveValue("C Z\n");
  await press(page, "Clear");
  await expect(box(page)).toBeEmpty();
  await press(page, "Undo");
  await expect(status(page)).toContainText("with 1 round.");
});

test("a backtick is quoted like any other character", async ({ page }) => {
  await box(page).fill("A Y\nB X`\n");
  await expect(status(page).locator("code")).toHaveText(["X", "Y", "Z", "X`", "A Y"]);
  await box(page).fill("A Y\n");
  await check(page, 1, "``8`");
  await expect(report(page).locator("code")).toHaveText(["``8`"]);
});

test("dots group the digits of an answer, and a doubt is said", async ({ page }) => {
  await example(page, "monkey-market");
  await check(page, 1, "16.894.083.306");
  await expect(report(page)).toContainText("16894083306 is too high");
  await expect(report(page)).not.toContainText("two ways");
  await check(page, 2, "14.000");
  await expect(report(page)).toContainText("14000 is too high");
  await expect(report(page)).toContainText("14.000 can be read in two ways");
});

test("a file that changes on disk stays as it was read", async ({ page }, info) => {
  const path = info.outputPath("day2.txt");
  writeFileSync(path, "A Y\n");
  await pick(page, path);
  writeFileSync(path, "B X\nC Z\n");
  await page.locator("#puzzle").selectOption("rps");
  await expect(status(page)).toContainText("with 1 round.");
  await expect(box(page)).toHaveValue("A Y\n");
});

test("a dropped folder is refused in plain words, and the input stays", async ({ page }) => {
  await box(page).fill("A Y\n");
  await drop(page, { x: 200, y: 50 }, [], [fixture("rps")]);
  await expect(page.getByRole("alert")).toContainText("That is a folder");
  await expect(box(page)).toHaveValue("A Y\n");
  await check(page, 1, "8");
  await expect(report(page)).toContainText("8 is right");
});

test("the verdict on a piece of an input says that it is short", async ({ page }) => {
  const [{ parts }] = json("run", "rps", fixture("rps/real-size.txt"));
  await paste(page, real("rps").slice(0, 4096));
  await check(page, 1, parts[0].answer);
  await expect(report(page).locator(".verdict")).toContainText("shorter than a real one");
  await expect(report(page)).toContainText(/piece of your input.*If the input is whole, test/);
  await paste(page, real("rps"));
  await check(page, 1, "5");
  await expect(report(page).locator(".verdict")).toHaveText("5 is too low for part 1.");
});
