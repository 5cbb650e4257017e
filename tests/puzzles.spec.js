import { figure, puzzle } from "../dist/api.js";
import { button, expect, expectAccessible, move, part, position, test } from "./fixtures.js";

const ruling = (widget) => part(widget, "puzzle").getByRole("status");
const PLAYED_OUT = { timeout: 20_000 };

async function pose(page, post, game, attributes) {
  await post(`<coppice-${game} mode="puzzle" ${attributes}></coppice-${game}>`);
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("coppice-answer", (event) => window.answers.push(event.detail.right));
  });
  return page.locator(`main > coppice-${game}`);
}

test("a wrong move is refuted to the end, and the right one is played on", async ({ page, post }) => {
  const widget = await pose(page, post, "hackenbush", 'position="rl + l"');
  await move(widget, 2).click();
  await expect(ruling(widget)).toContainText("After that move, Violet wins");
  await expect(part(widget, "status")).toContainText("Violet wins.", PLAYED_OUT);
  await button(widget, "Try again").click();
  await button(widget, "No move wins").click();
  await expect(ruling(widget)).toContainText("does have a winning move");
  await button(widget, "Try again").click();
  await move(widget, 1).click();
  await expect(ruling(widget)).toContainText("Right!");
  await move(widget, 2).click();
  await expect(part(widget, "status")).toContainText("You win!");
  expect(await page.evaluate(() => window.answers)).toEqual([false, false, true]);
});

for (const [game, start, wrong, said, right] of [
  ["hackenbush", "lr", "0.25", "more than 1/4", "2/4"],
  ["chocolate", "1,0,0", "*2", "not ∗2", "∗"],
]) {
  test(`a wrong value for ${game} is refuted by playing the difference`, async ({ page, post }) => {
    const widget = await pose(page, post, game, `puzzle="value" position="${start}"`);
    const guess = async (text) => {
      await widget.getByLabel("Value").fill(text);
      await page.keyboard.press("Enter");
    };
    await guess("1/?");
    await expect(part(widget, "error")).toContainText("At character");
    await guess(wrong);
    await expect(ruling(widget)).toContainText(said);
    await expect(part(widget.locator(".rebuttal"), "status")).toContainText("Green wins.", PLAYED_OUT);
    await expectAccessible(page);
    await button(widget, "Try again").click();
    await guess(right);
    await expect(ruling(widget)).toContainText("Right!");
    expect(await page.evaluate(() => window.events)).toEqual([]);
  });
}

test("edges are added to a drawing until it is zero, and it is shared unanswered", async ({ page, post }) => {
  const widget = await pose(page, post, "hackenbush", 'puzzle="zero" position="@0,0l@0,1r@0,2"');
  await button(widget, "+ Violet").click();
  await button(widget, "Check").click();
  await expect(ruling(widget)).toContainText("Violet can start, and win");
  await expect(part(widget, "status")).toContainText("Violet wins.", PLAYED_OUT);
  await button(widget, "Try again").click();
  await button(widget, "+ Green").click();
  await button(widget, "Check").click();
  await expect(ruling(widget)).toContainText("That is a zero game");
  await button(widget, "Share").click();
  await expect(widget.getByLabel("Snippet", { exact: true })).toHaveValue(
    /position="@0,0l@0,1r@0,2" mode="puzzle" puzzle="zero"/,
  );
});

test("a seed gives the element and the script the same puzzles", async ({ page, post }) => {
  const widget = await pose(page, post, "chocolate", 'seed=" Class 7B" difficulty="hard"');
  await expect.poll(() => position(widget)).toBe("3,3,9");
  for (const seed of ["class7b", "class7b.2"]) {
    const expected = await puzzle("chocolate", seed, { difficulty: "hard" });
    await expect.poll(() => position(widget)).toBe(expected.position);
    await move(widget, expected.move).click();
    await expect(ruling(widget)).toContainText("Right!");
    await button(widget, "Next puzzle").click();
  }
});

test("a question that a game does not have is refused", async ({ page, post }) => {
  const widget = await pose(page, post, "make-it-more", 'puzzle="value"');
  await expect(part(widget, "error")).toContainText("must be one of: move");
});

test("a worksheet prints on two pages", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${site.url}puzzles.html#question=hackenbush+zero&difficulty=hard&seed=9`);
  await expect(page.locator("#questions li")).toHaveCount(6);
  await expect(page.locator("#answers li").first()).toContainText(
    (await puzzle("hackenbush", 9, { kind: "zero", difficulty: "hard" })).answer,
  );
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm", left: "15mm", right: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("a worksheet has six different puzzles, and marks each winning move", async ({ page, site }) => {
  for (const game of ["hackenbush", "chocolate"]) {
    await page.goto(`${site.url}puzzles.html#question=${game}+move&difficulty=easy&seed=1`);
    await expect(page.locator("#worksheet")).toHaveAttribute("data-game", game);
    const { position, move } = await puzzle(game, 1);
    const [plain, marked] = [await figure(game, position), await figure(game, position, "svg", { mark: move })];
    expect(marked.split("<path").length).toBe(plain.split("<path").length + 1);
    const sources = await page.locator("#answers img").evaluateAll((images) => images.map((image) => image.src));
    expect([new Set(sources).size, decodeURIComponent(sources[0])]).toEqual([6, `data:image/svg+xml,${marked}`]);
    await expect(figure(game, position, "svg", { mark: "99" })).rejects.toThrow("is not a move");
  }
});

test("the live puzzles are the sheet's, in its order, and keep their number across a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}puzzles.html`);
  const [widget, sheet] = [page.locator("#puzzle > *"), page.locator("#questions img")];
  await expect(sheet).toHaveCount(6);
  for (let number = 1; number <= 6; number++) {
    if (number === 4) await page.reload();
    await expect(part(widget, "status")).toContainText(`Puzzle ${number}.`);
    const svg = await figure("hackenbush", await position(widget));
    await expect(sheet.nth(number - 1)).toHaveAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`);
    await button(widget, "Next puzzle").click();
  }
});

test("Print prints the seed that has just been typed", async ({ page, site }) => {
  await page.addInitScript(
    () => (window.print = () => (window.printed = document.querySelector("#questions h3").textContent)),
  );
  await page.goto(`${site.url}puzzles.html`);
  await expect(page.locator("#questions img")).toHaveCount(6);
  await page.getByLabel("Seed").fill("oak");
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate(() => window.printed)).toContain("seed oak");
});

test("printed bars are pale enough to count and to mark", async ({ page, site }) => {
  await page.goto(`${site.url}puzzles.html#question=chocolate+move&difficulty=medium`);
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("#questions li > :is(img, svg):visible").first().screenshot();
  const darkShare = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(200, 200).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 200, 200);
      return (
        context.getImageData(0, 0, 200, 200).data.filter((level, i) => i % 4 === 1 && level < 128).length / 200 ** 2
      );
    },
    [...printed],
  );
  expect(darkShare).toBeLessThan(0.12);
});

test("Why waits until the puzzle is answered", async ({ page, post }) => {
  const widget = await pose(page, post, "hackenbush", 'position="rl + l"');
  await expect(move(widget, 1)).toBeVisible();
  await expect(button(widget, "Why")).toHaveCount(0);
  await move(widget, 1).click();
  await expect(button(widget, "Why")).toBeVisible();
});

test("the outline of the pupil's edges lies behind their colour", async ({ page, post }) => {
  const widget = await pose(page, post, "hackenbush", 'puzzle="zero" position="l"');
  await button(widget, "+ Violet").click();
  await expect(widget.locator(".outlined.face + .animated .stroke.right").first()).toBeAttached();
  await expect(widget.locator(".outlined.rim")).not.toHaveAttribute("d", "");
  await expect(widget.locator("path.hinted")).toHaveAttribute("d", "");
});

test("a wrong guess in a sum of six parts is answered without an error", async ({ page, post }) => {
  const widget = await pose(page, post, "sum", `puzzle="value" position="${Array(6).fill("subdivvy 2").join(" + ")}"`);
  await widget.getByLabel("Value").fill("1");
  await page.keyboard.press("Enter");
  await expect(ruling(widget)).toContainText("less than 1");
  await expect(widget.locator(".rebuttal")).toHaveCount(0);
  await expect(part(widget, "error")).toHaveCount(0);
});

test("a game that is made into a puzzle asks about its position", async ({ page, post }) => {
  await post('<coppice-hackenbush position="lr" puzzle="value"></coppice-hackenbush>');
  await expect(move(page, 0)).toBeVisible();
  await page.locator("coppice-hackenbush").evaluate((element) => element.setAttribute("mode", "puzzle"));
  await page.getByLabel("Value").fill("1/2");
  await page.keyboard.press("Enter");
  await expect(ruling(page)).toContainText("Right!");
});
