import { readFileSync, readdirSync, symlinkSync } from "node:fs";
import { files } from "./files.js";
import { dist, expect, serve } from "./fixtures.js";
import { expectPlayable, expectWorkingPackage, recipe, root, test } from "./package.js";

test("the tarball of dist/ solves in Node, serves the widget, and has types", async ({ project }) => {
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

test("the manual's CDN lines work, with the tarball served under their path", async ({ project, page, post, site }) => {
  project.install();
  const { version } = JSON.parse(readFileSync(`${root}/package.json`, "utf8"));
  const cdn = await serve((request, response) => {
    request.url = request.url.replace(`/npm/coppice@${version}/`, "/coppice/");
    files(`${project.folder}/node_modules`)(request, response);
  });
  await post(recipe("Getting the files", site)[0].replace("https://cdn.jsdelivr.net", cdn.origin), { script: false });
  await expectPlayable(page);
  expect(site.fetched).toEqual([]);
  cdn.close();
});

test("the package has types for JSX and a manifest of its elements, and no private types", async ({ project }) => {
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

test("the manifest names the elements that the loader defines, and the attributes that they watch", async ({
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
  expect(watched.flat().filter((name) => !described.has(name))).toEqual([]);
});
