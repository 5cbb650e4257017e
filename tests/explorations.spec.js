import { button, expect, expectAccessible, part, position, test } from "./fixtures.js";

test("a set is picked on the line, and its members and gaps explain themselves", async ({ page, post }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await post('<coppice-closure position="3"></coppice-closure>');
  await button(page, "Pick numbers").click();
  await button(page, "5, not in the set").click();
  await expect(part(page, "value")).toContainText("4 gaps, shown dashed. The largest is 7.");
  await button(page, "Pick numbers").click();
  await button(page, "7, a gap").click();
  await expect(part(page, "status")).toContainText("the first that any sum reaches is 10");
  await button(page, "11, made in round 2").click();
  await expect(part(page, "status")).toContainText("it is 2 × 3 + 1 × 5. Here it came in round 2, as 3 + 8");
  await expectAccessible(page);
  await button(page, "Let −4 join").click();
  await expect(part(page, "value")).toContainText("on both sides of 0");
  expect(await position(page.locator("coppice-closure"))).toBe("add 3, 5, -4");
});

test("a claim is broken with a live board, pointed at when mistaken, and never called true", async ({ page, post }) => {
  await post("<coppice-conjecture></coppice-conjecture>");
  const verdict = page.locator(".verdict");
  const submit = async (claim) => {
    await page.getByRole("textbox", { name: "Claim" }).fill(claim);
    await button(page, "Test").click();
  };
  await button(page, "Test").click();
  await expect(verdict).toHaveText("False. The smallest counterexample is 33.");
  await page.locator("coppice-game").scrollIntoViewIfNeeded();
  await expect(page.locator("coppice-game [data-move]")).toHaveCount(3);
  await expect(button(page, "33: fails")).toBeVisible();
  await expectAccessible(page);
  await submit("n > turns");
  await expect(page.locator("mark")).toHaveText("t");
  await expect(part(page, "error")).toContainText("you can use n, grundy");
  await page.getByRole("textbox", { name: "up to" }).fill("1,000,000");
  await submit("minturns <= greedyturns");
  await expect(verdict).toContainText("It holds for all 999,999 cases checked.");
  await page.getByRole("combobox", { name: "About" }).fill("triangle");
  await page.getByRole("textbox", { name: "up to" }).fill("200");
  await submit(`grundy <= x + y + z${" + gcd(x, y) mod 7".repeat(40)}`);
  await button(page, "Stop").click();
  await expect(verdict).toContainText("Stopped.");
});
