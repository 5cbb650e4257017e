import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, part, position, test } from "./fixtures.js";

const table = (attributes) => `<coppice-table ${attributes}></coppice-table>`;

async function download(page, format) {
  await expect(button(page, `Download ${format}`)).not.toHaveAttribute("aria-disabled");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${format}`).click()]);
  return readFileSync(await file.path());
}

test("a list is filtered by a claim, exported, and played from a row", async ({ page, post }) => {
  await post(table('family="subtraction/1,3,4" up-to="10" where="losing"'));
  await expect(page.locator("tbody tr")).toHaveText([/^0/, /^2/, /^7/, /^9/]);
  await expect(page.getByRole("textbox", { name: "Sequence for the OEIS" })).toHaveValue("0, 2, 7, 9");
  expect(String(await download(page, "CSV")).split(/\r?\n/)).toContain("7,P,0,the player to move loses");
  expect(String(await download(page, "LaTeX"))).toContain("\\begin{tabular}");
  await page.locator('tr[data-position="7"]').click();
  await expect(part(page, "value")).toHaveAttribute("data-value", "0");
  await expectAccessible(page);
  await page.getByRole("textbox", { name: "Filter" }).fill("grundi = 2");
  await page.keyboard.press("Enter");
  await expect(part(page, "error")).toContainText("you meant grundy");
});

test("a map zooms out to 512 squares a side, and is saved as a picture", async ({ page, post }) => {
  await post(table('family="wythoff" view="map"'));
  await expect(page.locator('[data-position="3,5"]')).toHaveText("P");
  for (let times = 0; times < 5; times++) await button(page, "Zoom out").click();
  await expect(page.locator(".size")).toHaveText("512 × 512");
  expect(String(await download(page, "SVG"))).toMatch(/^<svg/);
  expect(String((await download(page, "PNG")).subarray(1, 4))).toBe("PNG");
  const canvas = page.locator("canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 4, y: height / 4 } });
  await expect.poll(() => position(page.locator("coppice-game"))).toMatch(/^12[6-9],38[2-5]$/);
});

test("a slider takes the map through a further count", async ({ page, post }) => {
  await post(table('family="triangle" view="values"'));
  await page.getByRole("slider", { name: "y" }).fill("3");
  await expect(page.locator('[data-position="3,3,2"]')).toHaveText("0");
  await expect(page.locator('[data-position="1,3,1"]')).toHaveCount(0);
});

test("long work can be stopped, and is then neither called finished nor exported", async ({ page, post }) => {
  await post(table('family="grundy" up-to="150000"'));
  await button(page, "Stop").click();
  await expect(part(page, "status")).toContainText("not finished");
  await expect(button(page, "Download CSV")).toHaveAttribute("aria-disabled", "true");
});

test("the tester lists every counterexample", async ({ page, post }) => {
  await post('<coppice-conjecture family="kayles" up-to="40" position="grundy != 3" run></coppice-conjecture>');
  await button(page, "List every counterexample").click();
  await expect(page.locator(".failures li")).toHaveText(["3", "6", "18", "39"]);
});

test("a table of boards is saved with its values", async ({ page, post }) => {
  await post('<coppice-table family="domineering" up-to="3"></coppice-table>');
  const rows = String(await download(page, "CSV")).split(/\r?\n/);
  expect(rows[0].replace("\ufeff", "")).toBe("board,outcome,value,meaning");
  expect(rows.map((row) => row.split(",").slice(0, 3).join())).toEqual(expect.arrayContaining(["2x1,L,1", "2x2,N,±1"]));
  expect(String(await download(page, "LaTeX"))).toContain("2x2 & N & ${\\pm}1$");
  await expect(button(page, "Download SVG")).toHaveCount(0);
});
