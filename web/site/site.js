// Wires the site's forms to its boards, through the elements' public interface alone.

/** @param {string} key @returns {[HTMLElement, HTMLElement & {position: string}][]} Each control with its board. */
const wired = (key) =>
  [...document.querySelectorAll(`[data-${key}]`)].map((control) => [
    /** @type {HTMLElement} */ (control),
    /** @type {any} */ (document.getElementById(control.getAttribute(`data-${key}`) ?? "")),
  ]);

for (const [form, board] of wired("sets")) {
  const apply = () =>
    form.querySelectorAll("select").forEach((select) => board.setAttribute(select.name, select.value));
  form.addEventListener("change", apply);
  // Going back to the page restores the form's choices without a change event.
  addEventListener("pageshow", apply);
}

for (const [list, board] of wired("opens")) {
  for (const item of list.children) {
    item.querySelector("button")?.addEventListener("click", () => {
      board.position = item.querySelector("[position]")?.getAttribute("position") ?? "";
      const field = document.querySelector(`[data-types="${board.id}"] input`);
      if (field instanceof HTMLInputElement) field.value = board.position;
      board.tabIndex = -1;
      board.focus({ preventScroll: true });
      board.scrollIntoView({ block: "center" });
    });
  }
}

for (const [form, board] of wired("types")) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    field.removeAttribute("aria-invalid");
    board.position = field.value;
  });
  board.addEventListener("coppice-error", (event) => {
    const { offset } = /** @type {CustomEvent<{offset?: number}>} */ (event).detail;
    field.setAttribute("aria-invalid", "true");
    if (offset === undefined) return;
    field.focus();
    field.setSelectionRange(offset, offset + 1);
  });
}
