import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { check, fixture, pick, report, reveal, status, test } from "./visitor";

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
  await page.keyboard.type("A Y\nB X");
  await expect(status(page)).toContainText("valid input for rps");
  const firstPart = page.locator("#check input").first();
  for (let presses = 0; presses < 20; presses++) {
    if (await firstPart.evaluate((radio) => radio === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("5\n");
  await expect(report(page)).toHaveText("5 is right for part 2.");
});
