// The widget behaves in other people's pages and browsers.

import { compile } from "@mdx-js/mdx";
import { readFileSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, dist, expect, part, position, test } from "./fixtures.js";

test("the snippet and the iframe compile as MDX", async ({ page, post }) => {
  await post('<coppice-hackenbush position=":{G}lr:{top}" caption="{1|*} &lt; 2_a_"></coppice-hackenbush>');
  await button(page, "Share").click();
  for (const name of ["Snippet", "Iframe"]) {
    const field = page.getByRole("textbox", { name });
    await expect(field).toHaveValue(/src=/);
    expect(String(await compile(await field.inputValue()))).toContain("MDXContent");
  }
});

test("fields work in a sandboxed frame, where forms do not", async ({ page, post, site }) => {
  const inside = `<script type=module src='${site.url}coppice.js'></script><coppice-surreal></coppice-surreal>
    <coppice-hackenbush mode=puzzle puzzle=value position=lr></coppice-hackenbush>
    <coppice-chocolate mode=pair position='rectangle 1000,2,2'></coppice-chocolate>`;
  await page.setViewportSize({ width: 800, height: 1600 });
  await post(`<iframe sandbox="allow-scripts" width="700" height="1550" srcdoc="${inside}"></iframe>`, {
    script: false,
  });
  const frame = page.frameLocator("iframe");
  for (const [field, text, result] of [
    [frame.getByRole("textbox", { name: "Formula" }), "111 * 111", "12321"],
    [frame.getByLabel("Value", { exact: true }), "1/2", "Right!"],
    [frame.getByLabel("What to leave of a"), "500", "a = 500"],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await expect(frame.getByText(result).first()).toBeVisible();
  }
});

// React 19 sets `position` as a property, since the element has one, and everything else as attributes.
test("a position that is set as a property takes its moves, and can be removed", async ({ page, post }) => {
  await post("");
  await page.evaluate(() => {
    const element = document.createElement("coppice-hackenbush");
    element.position = "ll + rr";
    element.setAttribute("moves", "1");
    element.setAttribute("mode", "figure");
    document.body.append(element);
  });
  const widget = page.locator("coppice-hackenbush");
  await expect.poll(() => position(widget)).toBe("l + rr");
  await widget.evaluate((element) => {
    element.removeAttribute("moves");
    element.position = undefined;
  });
  await expect.poll(() => position(widget)).not.toBe("ll + rr");
  await expect(part(page, "error")).toHaveCount(0);
});

test("a caption runs in its own direction", async ({ page, post }) => {
  await post('<coppice-hackenbush caption="חצי מהלך."></coppice-hackenbush>');
  await expect(part(page, "caption")).toHaveCSS("direction", "rtl");
});

test("nothing shipped needs more than Safari 16.4, Firefox 115 or Chrome 110", () => {
  for (const name of readdirSync(dist).filter((name) => /\.(css|js|wasm)$/.test(name))) {
    expect(
      readFileSync(`${dist}/${name}`, "latin1").match(/light-dark\(|:has\(|safe center|toWellFormed/)?.[0],
      name,
    ).toBeUndefined();
  }
});

test("an older browser keeps the fallback, and is told why", async ({ page, post }) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await post("<coppice-hackenbush>A picture</coppice-hackenbush>");
  await expect(part(page, "error")).toContainText("too old");
  await expect(page.getByText("A picture")).toBeVisible();
});

test("a page opened from disk shows its pictures, and says what it needs", async ({ page }) => {
  await page.goto(pathToFileURL(`${dist}/chocolate.html`).href);
  await expect(page.locator("#game").getByRole("img")).toBeVisible();
  await expect(page.locator("#game").getByText("from a web server")).toBeVisible();
});
