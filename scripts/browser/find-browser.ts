import { existsSync } from "node:fs";
import path from "node:path";

const COMMANDS = [
  // The lightest: it draws no tabs or toolbars of its own.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];

const UNIX_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  "/usr/bin/chromium",
  "/snap/bin/chromium",
  "/opt/google/chrome/chrome",
  "/opt/microsoft/msedge/msedge",
];

const WINDOWS_ROOTS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"];
const WINDOWS_PLACES = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/**
 * The path of Chrome, Chromium or Edge: from `EMBERWALK_BROWSER`, else on PATH, else in the usual
 * places. Undefined when there is none.
 */
export function findBrowser(
  env: NodeJS.ProcessEnv = process.env,
  exists: (file: string) => boolean = existsSync,
): string | undefined {
  const chosen = env.EMBERWALK_BROWSER;
  if (chosen) {
    if (exists(chosen)) return chosen;
    throw new Error(
      `EMBERWALK_BROWSER names ${chosen}, which does not exist. ` +
        "Set it to the full path of Chrome, Chromium or Edge, or unset it.",
    );
  }
  const suffix = process.platform === "win32" ? ".exe" : "";
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((name) => folders.map((each) => path.join(each, name + suffix)));
  const onWindows = WINDOWS_ROOTS.flatMap((name) => env[name] ?? []).flatMap((root) =>
    WINDOWS_PLACES.map((place) => path.join(root, place)),
  );
  return [...onPath, ...UNIX_PLACES, ...onWindows].find((file) => exists(file));
}
