// An element's state is one value, so a reload, a link and an export all give back what was on the screen.

import { readFileSync, readdirSync } from "node:fs";
import { button, dist, expect, move, part, position, test } from "./fixtures.js";
import { saved, shared } from "./share.js";

const submit = async (field, text) => {
  await field.fill(text);
  await field.press("Enter");
};
const twoPlayers = (page) => page.getByRole("combobox", { name: "Game" }).selectOption("pair");

for (const [name, label, parameter, words] of [
  ["subtraction", "Amounts", "2,5", "Take 2 or 5 from"],
  ["octal", "Code", "0.07", "the code 0.07"],
]) {
  test(`${name}.html keeps its ${label} and its game through a typo and a reload`, async ({ page, site }) => {
    await page.goto(`${site.url}${name}.html`);
    const [game, field] = [page.locator("#game"), page.getByLabel(label)];
    await twoPlayers(page);
    await submit(field, parameter);
    await expect(page.locator(".rules")).toContainText(words);
    await game.locator("[data-move]").first().click();
    const played = await position(game);
    await submit(field, "2x");
    await expect(page.locator(".rules [role=alert]")).toBeVisible();
    expect(await position(game)).toBe(played);
    await page.reload();
    await expect(page.locator(".rules")).toContainText(words);
    await expect(field).toHaveValue(parameter);
    expect(await position(game)).toBe(played);
  });
}

test("a game that began at an address outlasts a reload", async ({ page, site }) => {
  await page.goto(`${site.url}hackenbush.html#position=lrl%2Blrr&mode=pair`);
  const game = page.locator("#game");
  await expect.poll(() => position(game)).toBe("lrl+lrr");
  await move(game, 2).click();
  await page.reload();
  await expect(button(game, "Undo")).toBeVisible();
  expect(await position(game)).toBe("lr + lrr");
});

test("every article's links open what they say, one after another in one tab @release", async ({ page, site }) => {
  test.slow();
  await page.goto(`${site.url}make-it-more.html`);
  await page.locator("#game [data-move]").first().click();
  let followed = 0;
  for (const name of readdirSync(dist).filter((name) => name.startsWith("article-"))) {
    const links = [...readFileSync(`${dist}/${name}`, "utf8").matchAll(/href="([\w-]+\.html#\w+=[^"]*)"/g)];
    for (const link of links.map(([, address]) => address.replaceAll("&amp;", "&"))) {
      await page.goto(site.url + link);
      const tool = page.locator("coppice-lab, [data-address], #game:not(main:has([data-address]) *)").first();
      await tool.evaluate((element) => element.load());
      const fields = new URLSearchParams(link.split("#")[1]);
      for (const [attribute, value] of fields) await expect(tool, link).toHaveAttribute(attribute, value);
      if (!fields.has("misere")) await expect(tool, link).not.toHaveAttribute("misere", "");
      followed++;
    }
  }
  expect(followed).toBeGreaterThan(30);
});

test("a link beats the remembered game, and the page's rules follow it", async ({ page, site }) => {
  await page.goto(`${site.url}make-it-more.html`);
  await page.locator("#game [data-move]").first().click();
  await page.goto(`${site.url}article-make-it-more.html`);
  await page.getByRole("link", { name: "Play it that way" }).click();
  await expect(page.locator(".rules")).toContainText("the smaller number wins");
  expect(await position(page.locator("#game"))).toBe("columns/3");
});

test("the laboratory opens the reader's work after a reload, and not the address's rules", async ({ page, site }) => {
  await page.goto(`${site.url}lab.html#rules=counts+n%3Blower+n`);
  const rules = page.getByRole("textbox", { name: "Rules" });
  await expect(rules).toHaveValue("counts n;lower n");
  await rules.fill("counts n; move to n - 2");
  await page.reload();
  await expect(rules).toHaveValue("counts n; move to n - 2");
});

/** Each element with something to do to it, and what then tells one state from another. */
const CHANGES = [
  [
    'table family="triangle" view="map"',
    async (element) => {
      await button(element, "Zoom in").click();
      await element.getByLabel("Across").selectOption("1");
      await element.getByRole("slider").fill("3");
    },
    ".cells [data-position]",
  ],
  [
    'table family="kayles" view="map"',
    async (element) => {
      await button(element, "Map of values").click();
      await element.getByRole("slider").fill("12");
    },
    ".cells [data-position]",
  ],
  [
    'options game="nim" position="1,2"',
    (element) => element.locator('[data-position="1,1"]').click(),
    "[data-position]",
  ],
  ["number-tree", (element) => submit(element.getByRole("textbox").first(), "pi"), ".tool button, .tool input"],
  ["surreal", (element) => submit(element.getByRole("textbox").first(), "w / 2"), "[data-value]"],
  ["closure", (element) => submit(element.getByRole("textbox").first(), "add 4 and 9"), "[data-key]"],
];

for (const [tag, change, selector] of CHANGES) {
  test(`a reload and a link give back what was done to coppice-${tag}`, async ({ page, post }) => {
    const name = `coppice-${tag.split(" ")[0]}`;
    await post(`<coppice-${tag} remember="it"></${name}>`);
    const element = page.locator(name).first();
    const shown = async () => {
      await expect(element.locator(".waiting")).toHaveCount(0);
      const nodes = element.locator(`:is(${selector}):not(.footer *)`);
      return nodes.evaluateAll((all) =>
        all.map((node) => [node.dataset.position, node.value, node.textContent].join()),
      );
    };
    await expect.poll(shown).not.toEqual([]);
    const before = await shown();
    await change(element);
    await expect.poll(shown).not.toEqual(before);
    await button(element, "Share").last().click();
    const [link, after] = [await shared(page, "Link"), await shown()];
    await page.reload();
    await expect.poll(shown).toEqual(after);
    await page.goto(link);
    await expect.poll(shown).toEqual(after);
  });
}

for (const tag of [
  'hackenbush mode="figure" position="lr + l"',
  'hackenbush mode="figure" view="why" position="l(r;rl;lr) + :Glrr:G"',
  'hackenbush caption="A long caption, which takes more than one line on a phone and so needs more room there"',
  "equation",
  'options game="nim" position="2,2"',
  'closure mode="figure"',
  'number-tree mode="figure"',
]) {
  test(`the iframe of coppice-${tag} holds all of it at any width`, async ({ page, post }) => {
    const name = `coppice-${tag.split(" ")[0]}`;
    await post(`<coppice-${tag} panel="share"></${name}>`);
    await post(await shared(page, "Iframe"), { script: false });
    const element = page.frameLocator("iframe").locator(name).first();
    await expect(element.locator(".main svg").first()).toBeVisible();
    for (const width of [1100, 340]) {
      await page.setViewportSize({ width, height: 900 });
      await expect
        .poll(() => element.evaluate((own) => own.getBoundingClientRect().bottom - innerHeight))
        .toBeLessThan(2);
    }
  });
}

test("a board inside a framed tool has its own height", async ({ page, post }) => {
  await post('<coppice-table family="nim" up-to="9"></coppice-table>');
  await button(page, "Share").click();
  await post(await shared(page, "Iframe"), { script: false });
  const frame = page.frameLocator("iframe");
  await frame.locator('tr[data-position="5"]').click();
  await expect(frame.locator("coppice-game [data-move]").first()).toBeVisible();
  expect((await frame.locator("coppice-game").boundingBox()).height).toBeLessThan(560);
});

test("Why, its export and the board all show a value for every edge", async ({ page, post }) => {
  const drawing = 'position="l(r;rl;lr) + :Glrr:G"';
  await post(`<coppice-hackenbush ${drawing} mode="explore" notes="values"></coppice-hackenbush>`);
  await expect(page.locator("[data-for]")).toHaveCount(9);
  await post(`<coppice-hackenbush ${drawing} mode="figure" view="why" panel="share"></coppice-hackenbush>`);
  await expect(page.locator("[data-for]").first()).toBeVisible();
  const exported = [...String(await saved(page, "Download SVG")).matchAll(/>([^<>]+)<\/text>/g)].map(
    ([, text]) => text,
  );
  const shown = await page.locator("button.worth").allTextContents();
  expect(exported.filter((text) => !"+=".includes(text)).sort()).toEqual(shown.sort());
});

test("a table's file is of the range that was just typed, and says that play is misère", async ({ page, post }) => {
  await post('<coppice-table family="nim" misere></coppice-table>');
  await page.getByLabel("Counts up to").fill("2");
  expect(String(await saved(page, "Download CSV")).split("\r\n")).toEqual(
    [
      "n,outcome,meaning",
      "0,N,the player to move wins under misère play",
      "1,P,the player to move loses under misère play",
      "2,N,the player to move wins under misère play",
      "",
    ].map((line, index) => (index ? line : `\ufeff${line}`)),
  );
});

test("a pupil's work and hints outlast the tab", async ({ page, post }) => {
  await post('<coppice-sheet controls="hint" position="move: nim 1,2"></coppice-sheet>');
  await button(page, "Hint").click();
  await page.locator("[data-hinted]").click();
  await expect(part(page, "summary")).toContainText("right on try 1, after a hint");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(part(page, "summary")).toContainText("Solved 1 of 1, and 0 at the first try");
});

test("Why puts the winning moves first, however many moves there are", async ({ page, post }) => {
  await post('<coppice-game game="nim" position="200,50" mode="pair" panel="why"></coppice-game>');
  await expect(page.locator(".options li").first()).toHaveAttribute("data-position", "50");
  await expect(page.locator(".options li").first()).toHaveClass("wins");
});

test("a download of the solver that stalls is reported @release", async ({ page, post, site }) => {
  site.tamper = (path, response) => path.includes("engine_bg") && (response.writeHead(200).write("\0asm"), true);
  await post('<coppice-hackenbush position="lr + r" first="right"></coppice-hackenbush>');
  await expect(part(page, "error")).toContainText("stalled", { timeout: 20_000 });
  site.tamper = () => false;
  await button(page, "Try again").click();
  await expect(part(page, "status")).toContainText("Your turn");
});
