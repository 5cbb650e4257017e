// How the tests use a share panel.

import { readFileSync } from "node:fs";
import { button, expect } from "./fixtures.js";

/** Text that would be markup, a template or a command, if it were not kept as text. */
export const NASTY = `</script><img src=x onerror=alert(1)>"' & -- {{ x {% | [a] \\input $^_~# é ω ≤ ½ ⊕ ² 木 🌳`;

/** The text of a field of the panel, once it matches. */
export async function shared(scope, name, pattern = /./) {
  const field = scope.getByRole("textbox", { name, exact: true });
  await expect(field).toHaveValue(pattern);
  return field.inputValue();
}

/** Presses a button that saves a file, and gives the file's content. */
export async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** An attribute's value, written into HTML. */
export const quoted = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
