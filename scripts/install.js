// Installs the locked dependencies if any is missing or differs. It runs before anything is
// installed, so it is plain JavaScript and uses only Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

const OLDEST_NODE = 20;
const root = new URL("../", import.meta.url);

/**
 * @param {string} file
 * @returns {LockedPackage & { packages?: Record<string, LockedPackage> }}
 */
function readJson(file) {
  const url = new URL(file, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, "utf8")) : {};
}

if (parseInt(process.versions.node) < OLDEST_NODE) {
  console.error(`Emberwalk needs Node ${OLDEST_NODE} or later; this is ${process.version}.`);
  process.exit(1);
}

const locked = Object.entries(readJson("package-lock.json").packages ?? {});
const isMissing = locked.some(
  ([folder, { version, optional }]) =>
    folder !== "" && !optional && readJson(`${folder}/package.json`).version !== version,
);
if (isMissing) {
  console.error("Installing dependencies...");
  const command = "npm ci --include=dev --no-audit --no-fund";
  process.exit(spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1);
}
