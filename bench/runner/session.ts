import type { Browser, Page } from "playwright-core";
import { launchBrowser, type Rasteriser } from "../../scripts/browser/launch";
import type { RendererName } from "../../src/stage/engine";

const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

/** What to try where none is asked for, the best first, with the name that shows it is at work. */
const CANDIDATES: [Rasteriser, (name: string) => boolean][] = [
  ["gpu", (name) => !SOFTWARE.test(name)],
  ["llvmpipe", (name) => /llvmpipe/i.test(name)],
];

/** One browser, in which each piece of work gets a fresh page. */
export class Session {
  private constructor(
    private readonly browser: Browser,
    private readonly url: string,
  ) {}

  static async open(url: string, rasteriser: Rasteriser): Promise<Session> {
    return new Session(await launchBrowser(rasteriser), url);
  }

  /** Opens the best that the machine has for a renderer. SwiftShader is always there. */
  static async openBest(url: string, renderer: RendererName): Promise<Session> {
    for (const [rasteriser, isAtWork] of CANDIDATES) {
      const session = await Session.open(url, rasteriser);
      const name = await session.rasteriserOf(renderer);
      if (name && isAtWork(name)) return session;
      await session.close();
    }
    return Session.open(url, "swiftshader");
  }

  /** An uncaught error on the page rejects it, since the work might otherwise wait for ever. */
  async onPage<Outcome>(work: (page: Page) => Promise<Outcome>): Promise<Outcome> {
    const page = await this.browser.newPage();
    const failure = new Promise<never>((_, reject) => page.on("pageerror", reject));
    page.on("console", (message) => {
      if (message.type() === "error") console.error(message.text());
    });
    try {
      return await Promise.race([page.goto(this.url).then(() => work(page)), failure]);
    } finally {
      await page.close();
    }
  }

  rasteriserOf(renderer: RendererName): Promise<string | undefined> {
    return this.onPage((page) =>
      page.evaluate((name) => window.bench.rasteriserOf(name), renderer),
    );
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
