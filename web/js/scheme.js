// Tells a widget whether it stands on a light or a dark background. A page's own theme switch says
// more about that than the system's setting does.

/** @type {Set<() => void>} */
const followers = new Set();
/** @type {OffscreenCanvasRenderingContext2D | null | undefined} */
let pixel;

/**
 * The browser resolves the colours, whatever their syntax, by painting them over each other.
 * @param {string[]} colours
 */
function blend(colours) {
  pixel ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return [255, 255, 255];
  for (const colour of colours) {
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
  }
  return [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** @param {number[]} colour */
const isDark = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue < 128;

/**
 * The colour behind an element. Under a picture, or under nothing, the text's colour tells.
 * @param {Element} element
 */
function background(element) {
  const layers = [];
  /** @type {Element | undefined} */
  let at = element;
  while (at && getComputedStyle(at).backgroundImage === "none") {
    layers.unshift(getComputedStyle(at).backgroundColor);
    at = at.assignedSlot ?? at.parentElement ?? /** @type {ShadowRoot | null} */ (at.parentNode)?.host;
  }
  const canvas = isDark(blend(["#fff", getComputedStyle(element).color])) ? "#fff" : "#141414";
  return blend([canvas, ...layers]);
}

const updateAll = () => followers.forEach((update) => update());

/** Keeps `frame`'s scheme and paper colour in step with the page. @param {Element} element @param {HTMLElement} frame */
export function followBackground(element, frame) {
  const update = () => {
    const colour = background(element);
    frame.className = isDark(colour) ? "dark" : "light";
    frame.style.setProperty("--page", `rgb(${colour.join(" ")})`);
  };
  followers.add(update);
  update();
  return { update, stop: () => followers.delete(update) };
}

const themes = new MutationObserver(updateAll);
for (const node of [document.documentElement, document.body]) if (node) themes.observe(node, { attributes: true });
for (const query of ["(prefers-color-scheme: dark)", "print"]) matchMedia(query).addEventListener("change", updateAll);
document.addEventListener("transitionend", (event) => event.propertyName === "background-color" && updateAll(), true);
// A theme switch may restyle any part of the page, but it is clicked.
document.addEventListener("click", () => requestAnimationFrame(updateAll), true);
