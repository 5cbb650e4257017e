import { button, expect, expectAccessible, move, part, test } from "./fixtures.js";

test("Why gives the verdict, then the values on the picture, and the rule of any that is chosen", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await post('<coppice-hackenbush position="l(r;rl) + :Glrrl:G + r" mode="pair"></coppice-hackenbush>');
  await button(page, "Why").click();
  await expect(part(page, "verdict")).toHaveText(
    /^Green wins whoever starts, with 3\/8 of a move to spare.*lit in gold/,
  );
  await expect(part(page, "rule")).toContainText("3/8 + 1 − 1 = 3/8");
  await button(page, "Piece 1 is worth 3/8").click();
  await expect(part(page, "rule")).toContainText("−1/2, 1/2, 3/2");
  await expect(part(page, "rule")).toBeInViewport();
  await page.getByRole("button", { name: /^The branch .* is worth −1\/2/ }).click();
  await expect(part(page, "rule")).toContainText("−1 + 1/2 = −1/2");
  await expectAccessible(page);
  await move(page, 3).press("Enter");
  await expect(part(page, "rule")).toContainText("1/4 + 1 − 1 = 1/4");
  await expect(part(page, "error")).toHaveCount(0);
});

test("the verdict points to a gold edge only while a picture shows one", async ({ page, post }) => {
  // Why draws sixteen pieces, and here the only winning cut is in the seventeenth.
  const position = "l + r + ".repeat(8) + "rl + l";
  await post(`<coppice-hackenbush position="${position}" mode="pair" panel="why"></coppice-hackenbush>`);
  await expect(part(page, "panel")).toContainText("+ 2 more =");
  await expect(part(page, "verdict")).toContainText("Going first, Green has a winning move, which is marked here.");
  await move(page, 0).click();
  await move(page, 1).click();
  await expect(part(page, "verdict")).toContainText("lit in gold");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(part(page, "verdict")).toContainText("Going first, Green has a winning move, which is marked here.");
});

test("Nim played with dashed stalks shows the binary sum", async ({ page, post }) => {
  await post('<coppice-hackenbush position="e^3 + e^5 + e^7" panel="why"></coppice-hackenbush>');
  await expect(part(page, "worth")).toHaveText(["∗3", "∗5", "∗7", "∗"]);
  await expect(part(page, "rule").locator("table")).toHaveText(/0\s*1\s*1.*1\s*0\s*1.*1\s*1\s*1.*0\s*0\s*1/s);
});

for (const bar of ["triangle/2 3,2,3", "steps/3 1,2,7", "centre 2,1,2,1,2,1"]) {
  test(`Why gives the options of ${bar}, and their mex`, async ({ page, post }) => {
    await post(`<coppice-chocolate position="${bar}" panel="why"></coppice-chocolate>`);
    await expect(part(page, "panel")).toHaveText(/^\s*Whoever.*mex/s);
    await expect(part(page, "panel")).toContainText("Grundy value is");
  });
}
