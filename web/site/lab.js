// Opens the rules in an address such as lab.html#rules=counts+n%3Blower+n. Adding &misere chooses misère play.

const lab = /** @type {HTMLElement} */ (document.querySelector("coppice-lab"));

function openRules() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const rules = fields.get("rules");
  if (rules === null) return;
  isTouched = false;
  lab.toggleAttribute("misere", fields.has("misere"));
  lab.setAttribute("rules", rules);
}

// Once the reader has changed something, their work is saved, and a reload must open that and not the address's rules.
let isTouched = false;
for (const name of ["pointerdown", "keydown", "input"]) lab.addEventListener(name, () => (isTouched = true), true);
lab.addEventListener("coppice-change", () => isTouched && history.replaceState(null, "", location.pathname));

addEventListener("hashchange", openRules);
openRules();
