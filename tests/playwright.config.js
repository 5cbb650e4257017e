import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  projects: [
    // scripts/test runs these on the quick build, and scripts/test-release those that are tagged on the release build.
    { name: "quick", grepInvert: /@release/, testIgnore: "recipes.spec.js" },
    { name: "release", grep: /@release/ },
    // These need other people's programs, and scripts/test-recipes runs them.
    { name: "recipes", testMatch: "recipes.spec.js" },
  ],
  outputDir: "results",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // A service worker would download the whole site during every test, so only its own tests allow it.
  use: { serviceWorkers: "block", launchOptions: { executablePath: process.env.CHROMIUM || undefined } },
});
