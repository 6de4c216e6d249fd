import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import {
  check,
  example,
  expectInItsBox,
  fixture,
  pick,
  puzzles,
  report,
  reveal,
  rowsOf,
  status,
  test,
} from "./visitor";

/** The chart is shown whole and unscaled, on the card's colour, with no text under 12 px. */
async function expectLegibleChart(page: Page, theme: "light" | "dark") {
  const chart = page.getByRole("img");
  await expect(chart).toHaveAttribute(
    "src",
    theme === "dark" ? /^[^#]{0,400}%231D2026/ : /^[^#]{0,400}%23FFFFFF/,
  );
  await expect(chart).toHaveJSProperty(
    "naturalWidth",
    Math.round((await chart.boundingBox())?.width ?? 0),
  );
  const svg = decodeURIComponent((await chart.getAttribute("src")) ?? "");
  const sizes = [...svg.matchAll(/font-size="(.+?)"/g)].map(([, size]) => Number(size));
  expect(sizes.length).toBeGreaterThan(0);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [1280, 360]) {
    test(`${colorScheme}, ${width} wide: it fits, and passes an accessibility audit`, async ({
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await pick(page, fixture("whirlpool/real-size.txt"));
      await check(page, 2, "18923530384");
      await reveal(page, 3);
      await expect(report(page)).toContainText("other-part");
      await expect(page.locator("#revealed mark").first()).toBeAttached();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
      await expectInItsBox(page.locator("td.marked").first(), "x");
      await expectInItsBox(rowsOf(page, "Every step").first().locator("td").last(), "x");
      await expectLegibleChart(page, colorScheme);
      const paper = colorScheme === "dark" ? "rgb(20, 22, 26)" : "rgb(245, 244, 240)";
      await expect(page.locator("body")).toHaveCSS("background-color", paper);
      // The audit would otherwise fetch the styles, which the page forbids.
      const audit = new AxeBuilder({ page }).options({ preload: false });
      expect((await audit.analyze()).violations).toEqual([]);
    });
  }
}

test("an answer is checked with the keyboard alone", async ({ page }) => {
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("A Y\nB X");
  await expect(status(page)).toContainText("valid input for rps");
  const firstPart = page.locator("#check input").first();
  for (let presses = 0; presses < 1000; presses++) {
    if (await firstPart.evaluate((radio) => radio === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("5\n");
  await expect(report(page)).toHaveText("5 is right for part 2.");
});

test("a chart follows a change of theme", async ({ page }) => {
  await example(page, "rps");
  await reveal(page);
  await expectLegibleChart(page, "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expectLegibleChart(page, "dark");
});

test("with large text, Next is near and stays put, and the open step stays in view", async ({
  page,
}) => {
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "24px"));
  await pick(page, fixture("whirlpool/real-size.txt"));
  await reveal(page);
  await expect(page.getByRole("img")).toBeVisible();
  await page.getByLabel("Go to step").fill("300");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  const next = page.getByRole("button", { name: "Next", exact: true });
  await expect(next).toBeFocused();
  const place = await next.boundingBox();
  for (let step = 301; step <= 312; step++) {
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: `Step ${step}` })).toBeVisible();
    await expectInItsBox(rowsOf(page, "Every step").and(page.locator("[aria-current]")));
    expect(await next.boundingBox()).toEqual(place);
  }
  await expect(page.locator(".rows button:not([tabindex='-1'])")).toHaveCount(0);
});

test("on a phone, the opened step is near Next, and a cut value is not shown", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await pick(page, fixture("whirlpool/real-size.txt"));
  await reveal(page);
  await expect(page.getByRole("img")).toBeVisible();
  await page.getByLabel("Go to step").evaluate((field) => field.scrollIntoView());
  await expect(rowsOf(page, "Inside Step 1").locator("mark").first()).toBeInViewport();
  const list = page.getByRole("group", { name: "Every step" });
  await expect(page.getByText("Scroll sideways").first()).toBeVisible();
  const instruction = rowsOf(page, "Every step").first().locator("td").nth(1);
  await list.evaluate((list) => list.scrollTo(0, 0));
  await expect(instruction).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await instruction.evaluate((cell) => cell.scrollIntoView({ block: "nearest", inline: "center" }));
  await list.evaluate((list) => list.scrollBy(30, 0));
  await expect(instruction).not.toHaveClass(/cut/);
});

test("Cancel is one Tab away, and one Escape ends all work", async ({ page }) => {
  const buffer = Buffer.from(puzzles("gen", "monkey-market", "--size=50000").stdout);
  await pick(page, { name: "crowd.txt", buffer });
  await check(page, 2, "1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(report(page)).toContainText("Cancelled");
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeFocused();

  await reveal(page, 2);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#revealed").getByRole("button")).toHaveText([
    "Try again",
    "Try again",
  ]);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("hatched cells are mentioned only while there are some", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await pick(page, fixture("whirlpool/real-size.txt"));
  await reveal(page);
  const list = page.getByRole("group", { name: "Every step" });
  const sign = page.getByText("Scroll sideways").first();
  await expect(sign).toBeVisible();
  const seen = new Set<boolean>();
  for (let left = 0; left < 400; left += 5) {
    await list.evaluate((list, left) => {
      list.scrollLeft = left;
      list.dispatchEvent(new Event("scroll"));
    }, left);
    const hasHatched = (await list.locator(".cut").count()) > 0;
    seen.add(hasHatched);
    expect((await sign.textContent())?.includes("hatched")).toBe(hasHatched);
  }
  expect(seen.size).toBe(2);
});
