import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "results",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: { launchOptions: { executablePath: process.env.CHROMIUM || undefined } },
});
