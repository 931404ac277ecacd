/**
 * Returns a function that sends real touches, each point as `[id, x, y]`. They reach the page after
 * the call that sends them returns, so it waits until the page has as many fingers down.
 */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    for (const type of ["touchstart", "touchend", "touchcancel"]) {
      addEventListener(type, ({ touches }) => (window.fingers = touches.length));
    }
  });
  let down = 0;
  return async (type, ...points) => {
    const touchPoints = points.map(([id, x, y]) => ({ id, x, y }));
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const liftsSome = type === "touchEnd" && points.length > 0;
    down = liftsSome ? down - points.length : points.length;
    await page.waitForFunction((count) => window.fingers === count, down, { polling: 10 });
  };
}
