/** @type {import("jest").Config} */
const common = {
  testEnvironment: "<rootDir>/test/support/environment.js",
  extensionsToTreatAsEsm: [".ts", ".tsx"],
  transform: {
    "\\.tsx?$": "<rootDir>/test/support/typescript-transform.js",
    "\\.(wgsl|glsl|css)$": "<rootDir>/test/support/text-transform.cjs",
  },
  roots: ["<rootDir>/test", "<rootDir>/src"],
};

/** @type {import("jest").Config} */
export default {
  testTimeout: 180_000,
  projects: [
    {
      ...common,
      displayName: "unit",
      testMatch: ["<rootDir>/test/**/*.test.ts"],
      testPathIgnorePatterns: ["<rootDir>/test/(browser|corpus|system)/"],
    },
    {
      ...common,
      displayName: "system",
      testMatch: ["<rootDir>/test/(corpus|system)/**/*.test.ts"],
    },
    { ...common, displayName: "browser", testMatch: ["<rootDir>/test/browser/**/*.test.ts"] },
  ],
};
