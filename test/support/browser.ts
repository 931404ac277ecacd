import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { collectFaults } from "../../scripts/browser/faults";

const TEST_PAGES = fileURLToPath(new URL("../../.cache/test-pages", import.meta.url));

/** Serves the built test pages, and any further folders, on a free loopback port. */
export async function serveTestPages(...folders) {
  const handlers = [TEST_PAGES, ...folders].map((folder) => sirv(folder, { dev: true }));
  const server = createServer((request, response) => {
    const tryHandler = (index) => {
      if (index < handlers.length) handlers[index](request, response, () => tryHandler(index + 1));
      else response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    };
    tryHandler(0);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close: () => {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/**
 * Opens a page and collects its `faults`: console errors, uncaught errors, GPU validation
 * warnings and requests to another origin.
 */
export async function openPage(browser, url, { width = 480, height = 270, before } = {}) {
  const page = await browser.newPage({ viewport: { width, height } });
  const faults = collectFaults(page);
  page.context().on("request", (request) => {
    const target = new URL(request.url());
    if (target.protocol.startsWith("http") && target.origin !== new URL(url).origin) {
      faults.push(`Request to another origin: ${target.href}`);
    }
  });
  await before?.(page);
  await page.goto(url);
  return { page, faults };
}

/**
 * Sets the wish for reduced motion on an open page, and waits until the page has heard of it. The
 * query changes at once, but its listeners are told a frame or more later, the oldest first.
 */
export async function wishForStillness(page, isWished) {
  const watch = await page.evaluateHandle((wanted) => {
    const query = matchMedia("(prefers-reduced-motion: reduce)");
    const change = new Promise((resolve) => query.addEventListener("change", resolve));
    return { query, heard: query.matches === wanted || change };
  }, isWished);
  await page.emulateMedia({ reducedMotion: isWished ? "reduce" : "no-preference" });
  await watch.evaluate(async ({ heard }) => void (await heard));
  await watch.dispose();
}
