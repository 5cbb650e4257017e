// The height of an element in an iframe. Share writes it, and the framed page keeps to it.

/** The height of what an element shows, in pixels, without any panel that is open under it. @param {HTMLElement} element */
export function heightOf(element) {
  const panels = element.shadowRoot?.querySelectorAll(".table > .panel, .footer > .share, .editing > .share") ?? [];
  return [...panels].reduce(
    (height, panel) => height - /** @type {HTMLElement} */ (panel).offsetHeight,
    element.offsetHeight,
  );
}

/** Makes a board fill the window, and shrinks a picture that is too tall for it. A tool scrolls. @param {HTMLElement} element */
export function fitToWindow(element) {
  /** A board that is lower than this cannot be played. */
  const LEAST_BOARD = 320;
  const fit = () => {
    /** @type {HTMLElement | null | undefined} */
    const main = element.shadowRoot?.querySelector(".main");
    if (!main) return;
    if (main.closest(".natural")) {
      element.style.transform = `scale(${Math.min(1, innerHeight / heightOf(element))})`;
      element.style.transformOrigin = "top";
    } else {
      const room = innerHeight - (heightOf(element) - main.offsetHeight);
      element.style.setProperty("--coppice-height", `${Math.max(room, main.closest(".live") ? LEAST_BOARD : 0)}px`);
    }
  };
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
  addEventListener("resize", fit);
}
