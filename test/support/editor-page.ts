import { openPage } from "./browser";

/** A GLB whose numbers are a hundred times as large, as from a program that works in centimetres. */
export function inCentimetres(glb) {
  const jsonEnd = 20 + glb.readUInt32LE(12);
  const json = JSON.parse(glb.subarray(20, jsonEnd).toString());
  json.nodes.push({ scale: [100, 100, 100], children: json.scenes[0].nodes });
  json.scenes[0].nodes = [json.nodes.length - 1];
  const text = Buffer.from(JSON.stringify(json));
  const chunk = Buffer.concat([text, Buffer.alloc(-text.length & 3, " ")]);
  const whole = Buffer.concat([glb.subarray(0, 20), chunk, glb.subarray(jsonEnd)]);
  whole.writeUInt32LE(whole.length, 8);
  whole.writeUInt32LE(chunk.length, 12);
  return whole;
}

/** Opens the editor on the manual clock, with ways to use it as a person does. */
export async function openEditor(browser, url, size = { width: 1280, height: 720 }) {
  const { page, faults } = await openPage(browser, `${url}?edit&clock=manual&quality=low`, size);
  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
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
    centreOf,
    inView,
    settled,
    field: (name) =>
      page.getByRole("complementary", { name: "Inspector" }).getByLabel(name, { exact: true }),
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
    async state() {
      await settled();
      return page.evaluate(() => window.emberwalk.state());
    },
  };
}
