import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { downloaded, example, puzzles, test, WITH_EVERY_TOOL } from "./visitor";

const generatorFor = (page: Page, puzzle: string) =>
  page.getByRole("combobox", { name: /^For/ }).selectOption(puzzle);

test("a generated input is the command line's", async ({ page }) => {
  await generatorFor(page, "whirlpool");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel(/Size.* instructions/).fill("12");
  const expected = puzzles("gen", "whirlpool", "--seed=7", "--size=12").stdout;
  expect(await downloaded(page, "Download")).toBe(expected);
});

test("the largest size on offer is within the page's limit", async ({ page }) => {
  for (const puzzle of WITH_EVERY_TOOL) {
    await generatorFor(page, puzzle);
    const size = page.getByLabel("Size");
    await size.fill((await size.getAttribute("max")) ?? "");
    const { length } = await downloaded(page, "Download");
    expect(length).toBeGreaterThan(2 ** 18);
    expect(length).toBeLessThanOrEqual(2 ** 20);
  }
});

test("the compare command names the visitor's puzzle", async ({ page }) => {
  await example(page, "rps");
  await expect(page.locator("#command")).toContainText("puzzles compare rps -- ");
});

test("a build on GitHub links to the project, and installs from it", async ({ page }, info) => {
  const env = {
    ...process.env,
    GITHUB_SERVER_URL: "https://example.com",
    GITHUB_REPOSITORY: "a/b",
  };
  spawnSync(process.execPath, ["build.js", info.outputDir], { env });
  await page.goto(pathToFileURL(info.outputPath("index.html")).href);
  const address = await page.getByRole("link", { name: "the project" }).getAttribute("href");
  expect(address).toMatch(/^https:\/\/.+\/.+/);
  await expect(page.locator("#install pre")).toHaveText(
    `cargo install --locked --git ${address} xtask`,
  );
});
