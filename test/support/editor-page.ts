import { openPage } from "./browser";

/** Opens the editor on the manual clock, with ways to use it as a person does. */
export async function openEditor(browser, url, size = { width: 1280, height: 720 }) {
  const { page, faults } = await openPage(
    browser,
    `${url}?edit&clock=manual&quality=low&renderer=webgl2`,
    size,
  );
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const field = (name) => inspector.getByLabel(name, { exact: true });
  const centreOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  /** A place in the view, by shares of its width and height. */
  const inView = async (across, down) => {
    const { x, y, width, height } = await page.locator(".ed-viewport").boundingBox();
    return [x + width * across, y + height * down];
  };
  const settled = () =>
    page.waitForSelector('.ed-viewport[aria-busy="false"]', { timeout: 120_000 });
  return {
    page,
    faults,
    button,
    inspector,
    centreOf,
    inView,
    settled,
    field,
    tab: (name) => page.getByRole("tab", { name, exact: true }).click(),
    clickView: async (across, down) => page.mouse.click(...(await inView(across, down))),
    async drag([x, y], [right, down], options = {}) {
      await page.mouse.move(x, y);
      await page.mouse.down(options);
      await page.mouse.move(x + right, y + down, { steps: 3 });
      await page.mouse.up(options);
    },
    /** Drops files from the disk on the page, through the browser's own handling of a drag. */
    async drop(...files) {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", {
          type,
          x: size.width / 2,
          y: size.height / 2,
          data,
        });
      }
    },
    /** Clicks something that asks for a file, and chooses one. */
    async choose(locator, file) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), locator.click()]);
      await chooser.setFiles(file);
    },
    /** Types over a field of the inspector, and presses Enter. */
    async type(name, text) {
      await field(name).click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    async state() {
      await settled();
      return page.evaluate(() => window.emberwalk.state());
    },
  };
}
