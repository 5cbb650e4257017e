import { readFileSync, readdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { dist, expect } from "./fixtures.js";
import { expectWorkingPackage, root, test } from "./package.js";

test("the tarball of dist/ solves in Node, serves the widget, and has types @release", async ({ project }) => {
  project.install();
  await expectWorkingPackage(project, "coppice.js");
  project.write(
    "typed.ts",
    `import { moves, solve } from "coppice/api.js";
    const value: string | null = (await solve("hackenbush", "l")).value;
    const wins: boolean | null = (await moves("hackenbush", "l"))[0].wins;
    // @ts-expect-error: not an outcome
    (await solve("hackenbush", "l")).outcome === "green";`,
  );
  expect(
    project.run(`${root}/tests/node_modules/.bin/tsc`, "--noEmit", "--strict", "--module", "nodenext", "typed.ts"),
  ).toBe("");
});

test("the package and the zip carry a README and the licences, and no path of the builder's @release", async ({
  project,
}) => {
  project.install();
  project.run("unzip", "-q", `${dist}/coppice.zip`);
  for (const folder of [`${project.folder}/node_modules/coppice`, `${project.folder}/coppice`]) {
    expect(readFileSync(`${folder}/README.md`, "utf8")).toContain("coppice-hackenbush");
    const licences = readFileSync(`${folder}/licences.txt`, "utf8");
    for (const words of [/^leptos \d/m, /^dashu-int \d/m, /Apache License/, /The Coppice authors/])
      expect(licences).toMatch(words);
    for (const name of readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name))) {
      const text = readFileSync(`${folder}/${name}`, "latin1");
      expect(
        [`${homedir()}/`, `${root}/`, "registry/src"].filter((path) => text.includes(path)),
        name,
      ).toEqual([]);
    }
  }
  expect(readFileSync(`${project.folder}/coppice/download.html`, "utf8")).not.toContain("coppice.zip");
});

test("the package has types for JSX and a manifest of its elements, and no private types @release", async ({
  project,
}) => {
  project.install();
  const installed = readdirSync(`${project.folder}/node_modules/coppice`);
  expect(installed.filter((name) => /\.(d\.ts|zip)$/.test(name))).toEqual([
    "answers.d.ts",
    "api.d.ts",
    "coppice.d.ts",
    "jsx.d.ts",
  ]);
  symlinkSync(`${root}/tests/node_modules/@types`, `${project.folder}/node_modules/@types`);
  project.write(
    "typed.tsx",
    `import type {} from "coppice/jsx";
    export const right = <coppice-options game="nim" position="1,2" depth={2} misere />;
    // @ts-expect-error: not an attribute
    export const wrong = <coppice-hackenbush postion="l" />;`,
  );
  const options = "--noEmit --strict --module nodenext --jsx react-jsx".split(" ");
  expect(project.run(`${root}/tests/node_modules/.bin/tsc`, ...options, "typed.tsx")).toBe("");
});

test("the manifest names the elements that the loader defines, and the attributes that they watch @release", async ({
  page,
  post,
}) => {
  const [{ declarations }] = JSON.parse(readFileSync(`${dist}/custom-elements.json`, "utf8")).modules;
  await post("");
  const watched = await page.evaluate(
    (tags) => Promise.all(tags.map(async (tag) => (await customElements.whenDefined(tag)).observedAttributes)),
    declarations.map(({ tagName }) => tagName),
  );
  const described = new Set(declarations.flatMap(({ attributes }) => attributes.map(({ name }) => name)));
  expect(new Set(watched.flat())).toEqual(described);
});
