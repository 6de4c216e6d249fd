import { writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  asShown,
  box,
  check,
  example,
  json,
  paste,
  press,
  puzzles,
  report,
  rowsOf,
  status,
  test,
} from "./visitor";

const card = (page: Page) => page.locator("#probes");
const field = (page: Page) => page.getByLabel("What your program printed");

/** Plays a program: it copies each probe, and types its answer, until no more is asked. */
async function runByHand(
  page: Page,
  puzzle: string,
  part: number,
  program: (input: string, number: number) => string,
) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByLabel("Probes for").selectOption(puzzle);
  await card(page)
    .getByRole("radio", { name: `Part ${part}` })
    .check();
  const answers: string[] = [];
  for (const { number, input } of json("probes", puzzle, `--part=${part}`)) {
    const verdict = card(page).locator(".verdict");
    await expect(
      page.getByRole("heading", { name: `Probe ${number} of` }).or(verdict),
    ).toBeVisible();
    if (await verdict.isVisible()) break;
    await expect(card(page).locator("pre")).toHaveText(input);
    await card(page).getByRole("button", { name: "Copy" }).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(input);
    answers.push(program(input, number));
    await field(page).fill(answers.at(-1) ?? "");
    await page.keyboard.press("Enter");
  }
  await expect(field(page)).toBeHidden();
  return answers;
}

test("with no input, all four of rps's probes find the line that is scored wrongly", async ({
  page,
}) => {
  const scores = { AX: 4, AY: 8, AZ: 9, BX: 1, BY: 5, BZ: 9, CX: 7, CY: 2, CZ: 6 };
  const total = (input: string) =>
    Object.entries(scores).reduce(
      (sum, [[a, b], score]) => sum + score * (input.split(`${a} ${b}`).length - 1),
      0,
    );
  expect(await runByHand(page, "rps", 1, (input) => `${total(input)}`)).toHaveLength(4);
  await expect(card(page).locator(".verdict")).toContainText("One known mistake");
  await expect(card(page).locator(".variant")).toHaveText("A Z scored 9; it is worth 3");
  await expect(card(page).locator(".id")).toContainText(["table-entry", "score"]);
  await expect(card(page)).not.toContainText("Where to look");
  await expect(card(page).getByRole("listitem").filter({ hasText: "A Z scored 9" })).toBeVisible();
  await expect(card(page).getByRole("group", { name: "The nine possible lines" })).toBeVisible();
  await expect(card(page).locator("pre")).toHaveText("A X\nA Y (32 times)\nA Z (1024 times)");
  await card(page).getByRole("button", { name: "Copy" }).click();
  const [{ input }] = json("probes", "rps", "--part=1");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(input);
  await card(page).getByText("Open every step").click();
  await expect(rowsOf(page, "Every step").first()).toContainText("A X");
});

test("the first wrong answer ends the probes, with the command line's report", async ({ page }) => {
  const right = json("probes", "monkey-market", "--part=2").map(({ answer }) => answer);
  const answers = await runByHand(page, "monkey-market", 2, (_, number) =>
    number < 3 ? right[number - 1] : "99",
  );
  expect(answers).toHaveLength(3);
  const [{ headline, broken }] = json(
    "probes",
    "monkey-market",
    "--part=2",
    "--answers",
    ...answers,
  );
  for (const sentence of [headline, broken.statement, broken.evidence, broken.hint]) {
    await expect(card(page)).toContainText(asShown(sentence));
  }
  await press(page, "Change the answer to probe 3");
  await expect(field(page)).toHaveValue("99");
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 3 of");
  await press(page, "Start again");
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 1 of");
});

test("on a phone the verdict is in view, and the other probes can still be run", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await runByHand(page, "whirlpool", 1, () => "5");
  await expect(card(page).locator(".verdict")).toBeInViewport({ ratio: 0.9 });
  await press(page, "Go on with the next probe");
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 2 of");
});

test("the advice for a probe that may not have been read comes before the rule", async ({
  page,
}) => {
  await runByHand(page, "whirlpool", 3, () => "21112660522");
  await expect(card(page)).toContainText(/your own input.*Check first that it reads.*The rule:/);
});

test("the probes follow each check, and each part keeps its answers", async ({ page }) => {
  await example(page, "monkey-market");
  await check(page, 2, "23");
  const [first, second] = json("probes", "monkey-market", "--part=2");
  await expect(card(page).locator("pre")).toHaveText(first.input);
  await field(page).fill(first.answer);
  await page.keyboard.press("Enter");
  await expect(card(page).locator("pre")).toHaveText(second.input);
  await example(page, "rps");
  await expect(card(page)).toContainText("Probe 1 of 4");
  await example(page, "monkey-market");
  await expect(card(page).locator("pre")).toHaveText(second.input);
});

test("a program that passes every probe is sent on to part 1 and compare", async ({ page }) => {
  const right = json("probes", "whirlpool", "--part=3").map(({ answer }) => answer);
  await runByHand(page, "whirlpool", 3, (_, number) => right[number - 1]);
  await expect(card(page).locator(".verdict.right")).toBeVisible();
  await expect(card(page).getByRole("link")).toHaveAttribute("href", "#compare");
  await expect(page.locator("#command")).toContainText("compare whirlpool");
  await press(page, "run the probes of part 1");
  await expect(card(page).getByRole("radio", { name: "Part 1" })).toBeChecked();
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 1 of");
});

test("what is not a number is asked for again", async ({ page }) => {
  await field(page).fill("undefined");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("undefined is not a whole number");
  await expect(page.getByRole("alert")).toHaveText(/give one whole number.*press “It crashed”\.$/);
  await field(page).fill("  ");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/^The answer is empty[^`]*$/);
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 1 of");
});

test("a check that finds nothing leads to the probes of its part", async ({ page }) => {
  await example(page, "whirlpool");
  await check(page, 2, "77");
  await report(page).getByRole("link", { name: "by hand" }).click();
  await expect(card(page).locator("pre")).toHaveText(
    json("probes", "whirlpool", "--part=2")[0].input,
  );
  await expect(field(page)).toBeInViewport();
});

test("a wrong answer comes with the probe's input and its working", async ({ page }) => {
  await runByHand(page, "monkey-market", 2, () => "22");
  const [{ failed }] = json("probes", "monkey-market", "--part=2", "--answers", "22");
  await expect(card(page).locator("pre")).toHaveText("6\n222\n360");
  const rows = card(page).getByRole("group", { name: "How the right answer" }).getByRole("row");
  await expect(rows).toHaveText(failed.working.tables[0].rows.map((row: string[]) => row.join("")));
  await expect(rows.first()).toContainText("Sold after step");
  await expect(card(page)).toContainText("-2,1,-3,6 earns 23 bananas");
});

test("a crash is shown as a crash, and names no rule", async ({ page }) => {
  await page.getByLabel("Probes for").selectOption("whirlpool");
  await press(page, "It crashed");
  const verdict = card(page).locator(".verdict.wrong");
  await expect(verdict).toContainText("crashes on the first probe");
  await expect(card(page).locator(".id")).toHaveCount(0);
  await expect(card(page).locator("pre")).toContainText("5 5 40 60");
  await expect(page.getByRole("button", { name: "Go on with the next probe" })).toBeHidden();

  await press(page, "Change the answer to probe 1");
  await field(page).fill("110");
  await page.keyboard.press("Enter");
  await expect(card(page).getByRole("heading", { level: 3 })).toContainText("Probe 2 of");
  await press(page, "It crashed");
  await expect(verdict).toHaveText("Your program crashes on probe 2.");
  await expect(card(page)).toContainText(
    "The probe that crashed tests: the last column is the largest.",
  );
  await expect(card(page)).not.toContainText(/Where to look|The rule:/);
  await expect(card(page).getByRole("group", { name: "Final grid" })).toBeVisible();
});

test("while a known mistake is to be confirmed, Enter leads to the next probe", async ({
  page,
}) => {
  await page.getByLabel("Probes for").selectOption("whirlpool");
  await card(page).getByRole("radio", { name: "Part 2" }).check();
  await field(page).focus();
  // This program gives the answer to part 1.
  for (const { number, input } of json("probes", "whirlpool", "--part=2")) {
    await expect(page.getByRole("heading", { name: `Probe ${number} of` })).toBeInViewport();
    await expect(field(page)).toBeFocused();
    const path = test.info().outputPath("probe.txt");
    writeFileSync(path, input);
    await page.keyboard.type(puzzles("run", "whirlpool", path, "--part=1", "--quiet").stdout);
  }
  await expect(card(page).locator(".verdict")).toContainText("all your answers");
  await expect(field(page)).toBeHidden();
});

/** Answers the first probes of whirlpool's part 1, for as long as the next one is asked for. */
async function answer(page: Page, ...answers: string[]) {
  await page.getByLabel("Probes for").selectOption("whirlpool");
  for (const [at, answer] of answers.entries()) {
    await expect(page.getByRole("heading", { name: `Probe ${at + 1} of` })).toBeVisible();
    await field(page).fill(answer);
    await page.keyboard.press("Enter");
  }
}

const marks = (page: Page) =>
  card(page).getByRole("list", { name: "Your answers so far" }).locator("strong");

test("what is no number gets its error beside the field, and the verdict stays", async ({
  page,
}) => {
  await answer(page, "110", "97", "17x");
  await expect(card(page).locator("form + div").getByRole("alert")).toContainText("17x is not");
  await expect(card(page).locator(".verdict")).toContainText("rule: sums");
});

test("the answers are marked, also after a slip that a known mistake does not give", async ({
  page,
}) => {
  await answer(page, "110", "97", "1");
  await expect(marks(page)).toHaveText(["right", "wrong", "wrong"]);
  await press(page, "Go on with the next probe");
  await field(page).fill(json("probes", "whirlpool", "--part=1")[3].answer);
  await page.keyboard.press("Enter");
  await expect(marks(page)).toHaveText(["right", "wrong", "wrong", "right"]);
});

test("a grid of fixed size is among the places to look", async ({ page }) => {
  await answer(page, "110", "120", "130", "395");
  await expect(card(page).getByText("Where to look:").locator("..")).toContainText(
    "a size such as 30",
  );
});

test("a crash after a wrong answer is not passed over", async ({ page }) => {
  await page.getByLabel("Probes for").selectOption("whirlpool");
  for (const [at, answer] of ["110", "97"].entries()) {
    await field(page).fill(answer);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: `Probe ${at + 2} of` })).toBeVisible();
  }
  await press(page, "It crashed");
  await expect(card(page)).toContainText("also crashes on probe 3");
});

test("the working says what * marks, and has no column that is always 0", async ({ page }) => {
  await runByHand(page, "whirlpool", 1, () => "5");
  await expect(card(page).getByRole("table", { name: /Final grid.*\* marks/ })).toBeVisible();
  await card(page).getByText("Open every step").click();
  await expect(rowsOf(page, "Every step").first()).toBeVisible();
  await expect(card(page)).toContainText("Largest sum");
  await expect(card(page)).not.toContainText("CYCLEs before it");
  await runByHand(page, "whirlpool", 2, () => "5");
  await expect(card(page)).toContainText("CYCLEs before it");
});

test("an earlier answer can be changed, and the later ones stay", async ({ page }) => {
  const right = json("probes", "rps", "--part=1").map(({ answer }) => answer);
  await runByHand(page, "rps", 1, (_, number) => (number === 2 ? "9337" : right[number - 1]));
  await expect(card(page).locator(".verdict")).toContainText("may be mistyped");
  await press(page, "Change the answer to probe 2");
  await field(page).fill("1");
  await press(page, "Cancel");
  await expect(card(page).locator(".verdict")).toContainText("may be mistyped");
  await press(page, "Change the answer to probe 2");
  await expect(field(page)).toHaveValue("9337");
  await field(page).fill(right[1]);
  await page.keyboard.press("Enter");
  await expect(card(page).locator(".verdict")).toHaveText("Every probe is right.");
  const given = card(page).getByRole("list", { name: "Your answers so far" });
  await expect(given.locator("code")).toHaveText(right);
});

test("the chosen probes stay while the input is edited", async ({ page }) => {
  const command = page.locator("#command pre");
  await box(page).fill("A Y\n");
  await expect(command).toContainText("compare rps -- ");
  await page.getByLabel("Probes for").selectOption("whirlpool");
  await card(page).getByRole("radio", { name: "Part 3" }).check();
  await box(page).fill("A Y\nB X\n");
  await expect(status(page)).toContainText("with 2 rounds");
  await expect(command).toContainText("compare whirlpool --part 3 -- ");
  await box(page).fill("7\n");
  await expect(page.getByLabel("Probes for")).toHaveValue("monkey-market");
  await expect(command).toContainText("compare monkey-market -- ");
  await check(page, 1, "5");
  await expect(command).toContainText("compare monkey-market --part 1 -- ");
});

test("grouped digits are one number, even if the first group is the right answer", async ({
  page,
}) => {
  await runByHand(page, "whirlpool", 2, () => "16,894,083");
  await expect(card(page)).toContainText("gave 16894083 instead of 16");
});

test("Undo brings back the answers that Start again took, and loses no new one", async ({
  page,
}) => {
  const right = json("probes", "rps", "--part=1").map(({ answer }) => answer);
  const given = card(page).getByRole("list", { name: "Your answers so far" }).locator("code");
  await runByHand(page, "rps", 1, (_, number) => right[number - 1]);
  await press(page, "Start again");
  await expect(given).toHaveCount(0);
  await field(page).fill("7");
  await page.keyboard.press("Enter");
  await expect(given).toHaveText(["7"]);
  await field(page).fill("88");
  await press(page, "Undo Start again");
  await expect(given).toHaveText(right);
  await expect(card(page).locator(".verdict")).toHaveText("Every probe is right.");
  await press(page, "Undo Start again");
  await expect(given).toHaveText(["7"]);
  await expect(field(page)).toHaveValue("88");
});

test("the whole probe comes into view after Go on and Change", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await runByHand(page, "whirlpool", 1, () => "5");
  for (const name of ["Go on with the next probe", "Change the answer to probe 1"]) {
    await page.locator("footer").scrollIntoViewIfNeeded();
    await press(page, name);
    for (const part of [card(page).getByRole("heading", { level: 3 }), field(page)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

/** Part 2 of whirlpool, with a bug in the code that all parts share: `SUB` loses its sign. */
function partTwoWithAbs(input: string): string {
  const [rows = [], queue = [], flow = []] = input
    .split("\n\n")
    .map((section) => section.trim().split("\n"));
  const size = rows.length;
  const grid = rows.flatMap((row) => row.split(" ").map(Number));
  const places = (kind?: string, number?: string) =>
    [...grid.keys()].filter(
      (at) =>
        kind === "ALL" ||
        1 + (kind === "ROW" ? Math.floor(at / size) : at % size) === Number(number),
    );
  for (const action of flow.filter((action) => action !== "TAKE")) {
    const line = queue.shift() ?? "";
    const [verb, first, second, third, by] = line.split(" ");
    const old = [...grid];
    if (action === "CYCLE") {
      queue.push(line);
    } else if (verb === "SHIFT") {
      const moved = places(first, second);
      for (const [at, from] of moved.entries())
        grid[moved[(at + Number(by)) % size] ?? 0] = old[from] ?? 0;
    } else {
      for (const at of places(second, third)) {
        const [cell, amount] = [old[at] ?? 0, Number(first)];
        const exact =
          verb === "ADD" ? cell + amount : verb === "SUB" ? cell - amount : cell * amount;
        grid[at] = Math.abs(exact) % 2 ** 30;
      }
    }
  }
  const lines = ["ROW", "COL"].flatMap((kind) => rows.map((_, at) => places(kind, `${at + 1}`)));
  return `${Math.max(...lines.map((line) => line.reduce((sum, at) => sum + (grid[at] ?? 0), 0)))}`;
}

test("on a phone, a wrong part 2 of whirlpool leads from Check to its rule and its whole working", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const input = puzzles("gen", "whirlpool", "--seed=8").stdout;
  await paste(page, input);
  await check(page, 2, partTwoWithAbs(input));
  await report(page).getByRole("link", { name: "by hand" }).click();
  await expect(card(page).getByRole("radio", { name: "Part 2" })).toBeChecked();
  const answers = await runByHand(page, "whirlpool", 2, partTwoWithAbs);
  await expect(card(page).locator(".verdict")).toContainText("rule: wrap");

  const [{ failed }] = json("probes", "whirlpool", "--part=2", "--answers", ...answers);
  const headings = card(page).getByRole("group", { name: "How the right answer" }).locator("th");
  await expect(headings).toContainText(failed.working.tables[0].rows[0]);
  const overflow = (boxes: Element[]) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
  expect(await card(page).locator(".scroller").evaluateAll(overflow)).toBe(0);
});
