// A finger. Chromium moves a touch to the nearest button within its radius, as a phone does.

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

export async function touch(page, { x, y }, radius = 12) {
  const session = await page.context().newCDPSession(page);
  const touchPoints = [{ x, y, radiusX: radius, radiusY: radius }];
  // Both are sent at once, so that a busy machine does not turn the tap into a long press.
  await Promise.all([
    session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
    session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ]);
  await session.detach();
}

export async function touchMiddle(page, locator, radius) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await touch(page, { x: x + width / 2, y: y + height / 2 }, radius);
}

/** The place on the screen that is that fraction of the way along an SVG path. */
export const along = (path, fraction) =>
  path.evaluate((path, fraction) => {
    const { x, y } = path.getPointAtLength(path.getTotalLength() * fraction);
    const place = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
    return { x: place.x, y: place.y };
  }, fraction);
