// Makes sure of a browser before the tests start, so that installing one counts against no test.
import { messageOf } from "../src/core/error";
import { ensureBrowser } from "./browser/ensure-browser";

try {
  console.error(`Testing in ${ensureBrowser()}`);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
