import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import { expect } from "@playwright/test";
import {
  asShown,
  box,
  check,
  example,
  fixture,
  json,
  PAGE,
  pick,
  puzzles,
  report,
  reveal,
  status,
  test,
} from "./visitor";

test("a pasted input is recognised, and its puzzle can be chosen", async ({ page }) => {
  await box(page).fill("# mine\nA Y\nB X\n");
  await expect(status(page)).toContainText("valid input for rps");
  await expect(status(page)).toContainText("Skipped 1 comment line");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("whirlpool");
  await expect(status(page)).toContainText("valid input for rps; did you mean that puzzle?");
});

test("every puzzle of the command line has an example", async ({ page }) => {
  for (const { puzzle } of json("run", "--example")) {
    await page.getByRole("button", { name: `Example of ${puzzle}` }).click();
    await expect(status(page)).toContainText(`valid input for ${puzzle}`);
  }
});

test("a dropped file is read as bytes", async ({ page }) => {
  const bytes = [...readFileSync(fixture("rps/utf-16.txt"))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "day2.txt"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expect(status(page)).toContainText("day2.txt is a valid input for rps");
  await expect(box(page)).toHaveValue(/^A Y/);
});

test("a refusal marks the spot and gives the hint", async ({ page }) => {
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("rps");
  await pick(page, fixture("rps/invalid/bad-letter.txt"));
  await expect(status(page).locator("pre")).toHaveText("B Q");
  await expect(status(page).locator("mark")).toHaveText("Q");
  await expect(status(page)).toContainText("Each line is one round");
  await pick(page, fixture("rps/invalid/login-notice.txt"));
  await expect(status(page)).toContainText("The download failed");
  await check(page, 1, "15");
  await expect(report(page)).toHaveText("Give a valid input first.");
});

const inPage = json("run", "--example").map(({ puzzle }) => puzzle);
for (const puzzle of readdirSync(fixture("")).filter((name) => inPage.includes(name))) {
  test(`page and command line agree on the fixtures of ${puzzle}`, async ({ page }) => {
    await page.getByRole("combobox", { name: "Puzzle" }).selectOption(puzzle);
    for (const name of readdirSync(fixture(puzzle), { recursive: true, encoding: "utf8" })) {
      const path = fixture(`${puzzle}/${name}`);
      if (!statSync(path).isFile()) continue;
      await page.locator("#file").setInputFiles(path);
      await expect(status(page)).toContainText(basename(path));
      const refusal = /^error: (.*)\n.*:(\d+):(\d+)\n/.exec(puzzles("run", puzzle, path).stderr);
      if (refusal) {
        const [, cause = "", line, column] = refusal;
        await expect(status(page)).toContainText(asShown(cause), { ignoreCase: true });
        if (`${line}:${column}` !== "1:1")
          await expect(status(page)).toContainText(`Line ${line}, column ${column}`);
        await expect(status(page)).not.toContainText(/the file| --\w/);
        continue;
      }
      await reveal(page);
      const parts: { answer?: string; error?: string }[] = json("run", puzzle, path)[0].parts;
      const tiles = page.locator(".answers dd");
      await expect(tiles).toHaveCount(parts.length);
      for (const [at, { answer, error = "" }] of parts.entries()) {
        if (answer !== undefined) await expect(tiles.nth(at)).toHaveText(answer);
        else await expect(tiles.nth(at)).toContainText(asShown(error), { ignoreCase: true });
      }
    }
  });
}

test("an input over the limit is refused at once", async ({ page }) => {
  const atLimit = "A Y\n".repeat(2 ** 18);
  await pick(page, { name: "large.txt", buffer: Buffer.from(`${atLimit}\n`) });
  await expect(status(page)).toContainText("larger than 1 MiB");
  await example(page, "rps");
  await expect(status(page)).toContainText("valid input");
  await box(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `${atLimit}\n`);
  await expect(status(page)).toContainText("larger than 1 MiB");
});

test("text from a file, its name and an answer stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await pick(page, { name: `${markup}\u202e.txt`, buffer: Buffer.from("A Y\nB <b>X</b>") });
  await expect(status(page)).toContainText(`${markup}\\u{202e}.txt`);
  await expect(status(page).locator("mark")).toHaveText("<b>X</b>");
  await box(page).fill("A Y");
  await check(page, 1, markup);
  await expect(report(page)).toContainText(markup);
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("from a static host, the page is the only request", async ({ page }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.setHeader("content-type", "text/html").end(readFileSync(PAGE));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/any/folder/`);
  await example(page, "rps");
  await check(page, 1, "15");
  await expect(report(page)).toHaveText("15 is right for part 1.");
  await reveal(page);
  await expect(page.getByRole("img")).toBeVisible();
  server.closeAllConnections();
  server.close();
  expect(requests).toEqual(["/any/folder/"]);
});
