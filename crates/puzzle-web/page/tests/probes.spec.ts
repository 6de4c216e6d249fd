import { expect, type Page } from "@playwright/test";
import { asShown, check, example, json, press, report, test } from "./visitor";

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
  await expect(card(page).locator(".verdict")).toContainText("score");
  await expect(card(page).getByRole("listitem")).toHaveText([/A Z scored 9; it is worth 3/]);
  await expect(card(page).locator(".id")).toContainText(["table-entry"]);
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
  await press(page, "Change my last answer");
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

test("a program that passes every probe is sent on to compare", async ({ page }) => {
  const right = json("probes", "whirlpool", "--part=3").map(({ answer }) => answer);
  await runByHand(page, "whirlpool", 3, (_, number) => right[number - 1]);
  await expect(card(page).locator(".verdict.right")).toBeVisible();
  await expect(card(page).getByRole("link")).toHaveAttribute("href", "#compare");
  await expect(page.locator("#command")).toContainText("compare whirlpool");
});

test("what is not a number is asked for again", async ({ page }) => {
  await field(page).fill("undefined");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("undefined is not a whole number");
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
