// A problem sheet, from the teacher's page to the pupil's summary.

import { button, expect, expectAccessible, move, part, test } from "./fixtures.js";
import { NASTY, saved, shared } from "./share.js";

async function add(page, game, position) {
  await page.getByLabel("Game or saved drawing").selectOption({ label: game });
  await page.getByLabel("Position", { exact: true }).fill(position);
  await button(page, "Add it").click();
}

test("a teacher's own problems reach the class in one link, and print with their answers", async ({ page, site }) => {
  await page.goto(`${site.url}sheet.html`);
  for (const number of [3, 2]) await button(page, `Remove problem ${number}`).click();
  await page.getByLabel("Title").fill(NASTY);
  await add(page, "Nim", "1, x");
  await expect(part(page, "error")).toContainText("At character 4");
  await add(page, "Nim", "1, 2");
  await page.getByLabel("Question 2").selectOption({ index: 0 });
  await button(page, "Hint, for a move").click();

  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue(NASTY);
  await page.emulateMedia({ media: "print" });
  await expect(part(page, "questions").getByRole("listitem")).toHaveCount(2);
  await expect(part(page, "answers").getByRole("listitem")).toContainText([
    "Whoever starts loses.",
    "One move wins: heap 2 to 1.",
  ]);
  await expect(page.getByLabel("Title")).toBeHidden();
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(2);
  await page.emulateMedia({ media: "screen" });

  await button(page, "The pupils’ link").click();
  await page.goto(await shared(page, "Link"));
  await expect(page.getByRole("heading", { name: NASTY })).toBeVisible();
  await expect(part(page, "answers")).toHaveCount(0);
  await page.locator("coppice-game").last().scrollIntoViewIfNeeded();
  await expect(button(page.locator("coppice-game").last(), "Hint")).toBeVisible();
});

test("a pupil answers in a post, and hands in a summary", async ({ page, post }) => {
  await post(
    '<coppice-sheet remember="week" heading="Week 1" controls="none" position="winner: nim 2,2; move: nim 1,2; value: hackenbush lr"></coppice-sheet>',
  );
  const [first, second] = [0, 1].map((index) => page.locator("coppice-game").nth(index));
  await button(first, "Whoever starts wins").click();
  await expect(part(first, "puzzle")).toContainText("Not quite");
  await button(first, "Try again").click();
  await button(first, "Whoever starts loses").click();
  await expect(part(first, "puzzle")).toContainText("Right!");
  await second.scrollIntoViewIfNeeded();
  await move(second, "2to1").click();
  await expect(part(second, "puzzle")).toContainText("Right!");
  await expect(button(page, "Hint")).toHaveCount(0);
  await page.getByLabel("Your name").fill("<i>Zoë</i>");
  await expectAccessible(page);

  await page.reload();
  await expect(part(page, "summary")).toContainText("Solved 2 of 3, and 1 at the first try.");
  expect(String(await saved(page, "Save it"))).toMatch(
    /Name: <i>Zoë<\/i>.*right on try 2.*right first time.*not tried/s,
  );
});

test("on a phone, each answer to “who wins?” can be read whole", async ({ page, post }) => {
  await page.setViewportSize({ width: 320, height: 740 });
  await post('<coppice-sheet position="winner: hackenbush lr + r"></coppice-sheet>');
  const answers = part(page, "puzzle").getByRole("button");
  await expect(answers).toHaveCount(4);
  const isCut = (all) => all.some((own) => [own, ...own.children].some((box) => box.scrollWidth > box.clientWidth + 1));
  expect(await answers.evaluateAll(isCut)).toBe(false);
});
