import { expect } from "./fixtures.js";
import { expectWorkingPackage, root, test } from "./package.js";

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
