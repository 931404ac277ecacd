import path from "node:path";
import { expect, test } from "@jest/globals";
import { findBrowser } from "../../scripts/browser/find-browser";

const among = (files) => (file) => files.includes(file);
const suffix = process.platform === "win32" ? ".exe" : "";
const edge = path.join("/tools", `microsoft-edge${suffix}`);

test("the setting comes first, then PATH, then the usual places", () => {
  const exists = among(["/mine/chrome", edge, "/snap/bin/chromium"]);
  const env = { PATH: "/tools" };
  expect(findBrowser({ ...env, EMBERWALK_BROWSER: "/mine/chrome" }, exists)).toBe("/mine/chrome");
  expect(findBrowser(env, exists)).toBe(edge);
  expect(findBrowser({}, exists)).toBe("/snap/bin/chromium");
  expect(findBrowser(env, among([]))).toBeUndefined();
});

test("a setting that names no file is an error, not a reason to use another browser", () => {
  const env = { PATH: "/tools", EMBERWALK_BROWSER: "/gone" };
  expect(() => findBrowser(env, among([edge]))).toThrow("EMBERWALK_BROWSER names /gone");
});
