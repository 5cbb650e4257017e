// How the tests find the parts of the studio, and draw in it.

import { button, expect, part } from "./fixtures.js";

export const text = (studio) => studio.getByLabel("Position as text");
export const desk = (studio) => studio.locator(".desk");
export const value = (studio) => part(desk(studio), "value");
export const tool = (studio, name) => button(desk(studio), name).click();
export const panel = (studio, name) => button(studio.locator(".side > .tabs"), name).click();

export async function open(page, site, { blank = true } = {}) {
  await page.goto(`${site.url}studio.html`);
  const studio = page.locator("coppice-studio");
  await expect(part(studio, "canvas")).toBeVisible();
  if (blank) await button(studio, "New").click();
  return studio;
}

/** Points of the drawing as places on the screen. */
export async function onScreen(studio, points) {
  await part(studio, "canvas").scrollIntoViewIfNeeded();
  return studio.locator(".canvas > svg").evaluate((svg, points) => {
    const { a, e, f } = svg.getScreenCTM();
    return points.map(([x, y]) => [e + 200 * a * x, f - 200 * a * y]);
  }, points);
}

export async function drag(studio, ...points) {
  const [{ mouse }, [first, ...rest]] = [studio.page(), await onScreen(studio, points)];
  await mouse.move(...first);
  await mouse.down();
  for (const place of rest) await mouse.move(...place, { steps: 3 });
  await mouse.up();
}

export const names = (studio) => studio.locator(".drawings button:first-child span");
export const upload = (studio, content) =>
  studio
    .locator("input[type=file]")
    .setInputFiles({ name: "drawings.json", mimeType: "application/json", buffer: Buffer.from(content) });
