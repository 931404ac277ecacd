import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser";

/** The font is for the pages whose text the tests read. */
const DEBIAN_PACKAGES = ["chromium-headless-shell", "fonts-dejavu-core"];

/** The path of a browser. With none, installs Debian's Chromium when root, else Playwright's. */
export function ensureBrowser(): string {
  const browser = installedBrowser() ?? installFromDebian() ?? installFromPlaywright();
  if (browser) return browser;
  throw new Error(
    "No browser was found and none could be installed. Install Chrome, Chromium or Edge, " +
      "or set EMBERWALK_BROWSER to its full path.",
  );
}

function installedBrowser(): string | undefined {
  const playwrights = chromium.executablePath();
  return findBrowser() ?? (existsSync(playwrights) ? playwrights : undefined);
}

function installFromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return undefined;
  console.error(`No browser found: installing Debian's ${DEBIAN_PACKAGES.join(" and ")}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = ["install", "-y", "-qq", "--no-install-recommends", ...DEBIAN_PACKAGES];
  spawnSync("apt-get", ["update", "-qq"], { stdio: "inherit", env });
  spawnSync("apt-get", install, { stdio: "inherit", env });
  return installedBrowser();
}

function installFromPlaywright(): string | undefined {
  console.error("No browser found: installing Playwright's Chromium.");
  const manifest = createRequire(import.meta.url).resolve("playwright-core/package.json");
  const command = path.join(path.dirname(manifest), "cli.js");
  spawnSync(process.execPath, [command, "install", "chromium"], { stdio: "inherit" });
  return installedBrowser();
}
