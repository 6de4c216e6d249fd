/** A paste or a drop never changes the input in silence, and Undo always goes back. */

import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { box, drop, example, fixture, paste, press, report, status, test } from "./visitor";

const real = (puzzle: string) => readFileSync(fixture(`${puzzle}/real-size.txt`), "utf8");
const notice = (page: Page) => page.locator("#last-change");

async function dropText(page: Page, field: Locator, data: string) {
  await field.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await field.boundingBox()) ?? {};
  await drop(page, { x: x + width / 2, y: y + height / 2 }, [{ mimeType: "text/plain", data }]);
}

async function expectUndoToGive(page: Page, text: string) {
  await press(page, "Undo");
  await expect(box(page)).toHaveValue(text);
  await expect(notice(page)).toBeEmpty();
}

test("one line is added where the cursor is, and Undo takes that back", async ({ page }) => {
  await paste(page, real("monkey-market"));
  await expect(notice(page)).toBeEmpty();
  await paste(page, "123");
  await expect(notice(page)).toHaveText("1 line was added to your input.");
  await expectUndoToGive(page, real("monkey-market"));
  await expect(status(page)).toContainText("with 2,000 buyers");
  await expect(page.locator("#undo")).toBeHidden();
});

for (const [how, insert] of [
  ["a paste", (page: Page, text: string) => paste(page, text)],
  ["a phone's keyboard", (page: Page, text: string) => page.keyboard.insertText(text)],
] as const) {
  test(`several lines from ${how} replace an input with no final newline`, async ({ page }) => {
    await paste(page, "7\n123");
    await insert(page, "1\r\n10\r\n100\r\n2024");
    await expect(box(page)).toHaveValue("1\n10\n100\n2024");
    await expect(notice(page)).toHaveText("Your input was replaced.");
    await expect(status(page)).toContainText("with 4 buyers");
    await expectUndoToGive(page, "7\n123");
  });
}

test("a second input is refused by its own lines, and Undo then ends", async ({ page }) => {
  await paste(page, real("rps"));
  await paste(page, real("rps").split("\n").with(999, "A Q").join("\n"));
  await expect(status(page)).toContainText("Line 1000,");
  await expectUndoToGive(page, real("rps"));
  await expect(page.locator("#undo")).toBeHidden();
});

test("Undo goes back one paste at a time, and calls no first text the later", async ({ page }) => {
  const [first, second] = ["A Y\nA Y\n", "B X\nB X\n"];
  for (const text of [first, second, "C Z\nC Z\n"]) await paste(page, text);
  await box(page).press("ControlOrMeta+z");
  await expect(notice(page)).toHaveText("Your input was replaced.");
  await expectUndoToGive(page, second);
  await expectUndoToGive(page, first);
  await press(page, "Undo");
  await expect(box(page)).toHaveValue(second);
  await expect(notice(page)).toContainText("The later text");
  await expectUndoToGive(page, first);
});

test("the browser's own undo puts nothing of an earlier text into a paste", async ({ page }) => {
  await paste(page, "1\n10\n");
  await box(page).press("ControlOrMeta+a");
  await box(page).press("Backspace");
  await paste(page, "2\n20");
  await expect(box(page)).toBeFocused();
  await box(page).press("ControlOrMeta+z");
  await expect(box(page)).toHaveValue("2\n20");
  await box(page).pressSequentially("\n3");
  await box(page).press("ControlOrMeta+z");
  await paste(page, "4\n40");
  await box(page).press("ControlOrMeta+Shift+z");
  await expect(box(page)).toHaveValue("4\n40");
});

test("lines replace the input whatever their line ends", async ({ page }) => {
  await paste(page, real("rps"));
  await paste(page, "A Y\u2028B X\u2028");
  await expect(notice(page)).toHaveText("Your input was replaced.");
  await expect(status(page)).toContainText("with 2 rounds");
});

test("Undo never gives the text that is already there", async ({ page }) => {
  await paste(page, "A Y\nB X\n");
  await paste(page, "C Z");
  await box(page).press("ControlOrMeta+z");
  await expectUndoToGive(page, "A Y\nB X\n");
  await expect(page.locator("#undo")).toBeHidden();
});

test("Undo restores what was typed before, and loses nothing typed since", async ({ page }) => {
  await box(page).pressSequentially("A Y\n\n ");
  await paste(page, "B X\n");
  await box(page).pressSequentially("C Z");
  await expectUndoToGive(page, "A Y\n\n ");
  await press(page, "Undo");
  await expect(box(page)).toHaveValue("A Y\n\n B X\nC Z");
  await expect(notice(page)).toContainText("The later text");
});

test("on a phone the notice is in view, until the next edit", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await paste(page, "A Y\n");
  for (const key of ["Enter", "Space", "ControlOrMeta+z"]) {
    await paste(page, "B X\n");
    await expect(page.getByText("1 line was added")).toBeInViewport();
    await box(page).press(key);
    await expect(page.getByText("line was added")).toBeHidden();
  }
  await paste(page, "B X\nC Z\n");
  await expect(page.getByText("was replaced")).toBeInViewport();
});

test("a paste over a selection says what it has replaced", async ({ page }) => {
  await box(page).fill("A Y\nB X");
  await box(page).press("ControlOrMeta+End");
  await box(page).press("Shift+Home");
  await paste(page, "C Z", box(page), "Shift");
  await expect(notice(page)).toHaveText("Part of your input was replaced.");
  await expectUndoToGive(page, "A Y\nB X");
  await paste(page, "C Z", box(page), "ControlOrMeta+a");
  await expect(notice(page)).toHaveText("Your input was replaced.");
  await expectUndoToGive(page, "A Y\nB X");
});

test("a drop is told of as a paste is", async ({ page }) => {
  await box(page).fill("A Y\n");
  await dropText(page, box(page), "B X");
  await expect(notice(page)).toHaveText("1 line was added to your input.");
  await expectUndoToGive(page, "A Y\n");
  await dropText(page, box(page), real("rps"));
  await expect(box(page)).toHaveValue(real("rps"));
  await expectUndoToGive(page, "A Y\n");
});

for (const key of ["Delete", "ControlOrMeta+x", "7"]) {
  test(`${key} on all of the text can be undone`, async ({ page }) => {
    await paste(page, real("rps"));
    await box(page).press("ControlOrMeta+a");
    await box(page).press(key);
    await expect(notice(page)).toContainText(key === "7" ? "replaced" : "cleared");
    await expectUndoToGive(page, real("rps"));
  });
}

test("deleting key by key can be undone as a whole", async ({ page }) => {
  await paste(page, "A Y\nB X");
  for (const _ of "A Y\nB X") await box(page).press("Backspace");
  await expectUndoToGive(page, "A Y\nB X");
});

test("a paste that lengthens a line is not called a new line", async ({ page }) => {
  await paste(page, "1\n2024");
  await paste(page, "123");
  await expect(notice(page)).toContainText("no new line");
});

test("text that is dragged out of the box can be brought back", async ({ page }) => {
  await box(page).fill("1234567\n10\n");
  await box(page).press("ControlOrMeta+Home");
  await box(page).press("Shift+End");
  const answer = page.getByLabel("Answer", { exact: true });
  await box(page).hover({ position: { x: 30, y: 16 } });
  // A drag starts only after the button has been held for a moment.
  await page.mouse.down();
  await page.waitForTimeout(300);
  await page.mouse.move(500, 300, { steps: 5 });
  await answer.hover();
  await answer.hover({ position: { x: 20, y: 10 } });
  await page.mouse.up();
  await expect(box(page)).not.toHaveValue(/1234567/);
  await expect(notice(page)).toContainText("moved");
  await expectUndoToGive(page, "1234567\n10\n");
});

test("an answer of several lines is refused, with the cause", async ({ page }) => {
  const answer = page.getByLabel("Answer", { exact: true });
  await example(page, "rps");
  await paste(page, "110\n110\n110\n", answer);
  await expect(report(page)).toContainText("3 lines");
  await dropText(page, answer, "110\r\n110");
  await expect(report(page)).toContainText("2 lines");
  await answer.focus();
  await page.keyboard.insertText("1\n1\n1\n1");
  await expect(report(page)).toContainText("4 lines");
  await expect(answer).toBeEmpty();
  await paste(page, "15\r\n", answer);
  await answer.press("Enter");
  await expect(report(page)).toHaveText("15 is right for part 1.");

  const printed = page.getByLabel("What your program printed");
  await paste(page, "110\n110\n110", printed);
  await expect(page.locator("#probes").getByRole("alert")).toContainText("3 lines");
  await expect(printed).toBeEmpty();
});
