import type { Page } from "playwright-core";

/** Both renderers report a misuse of the GPU only as a warning. */
const GPU_FAULT = /WebGPU uncaptured|GL_INVALID|INVALID_(OPERATION|VALUE|ENUM)|Invalid \w+/;

/** A list that grows with the page's uncaught errors, console errors and the GPU's complaints. */
export function collectFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    const text = message.text();
    if (message.type() === "error" || GPU_FAULT.test(text)) faults.push(text);
  });
  return faults;
}
