// Opens the rules in an address such as lab.html#rules=counts+n%3Blower+n. Adding &misere chooses misère play.

const lab = /** @type {HTMLElement} */ (document.querySelector("coppice-lab"));

function openRules() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const rules = fields.get("rules");
  if (rules === null) return;
  lab.toggleAttribute("misere", fields.has("misere"));
  lab.setAttribute("rules", rules);
}

addEventListener("hashchange", openRules);
openRules();
