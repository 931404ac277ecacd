// Two visitors side by side with nothing drawn, so that input is tested without waiting for frames.
import { raise } from "../../../src/core/vector";
import { buildNavMesh } from "../../../src/navigation/build-navmesh";
import { buildSite } from "../../../src/navigation/site";
import { Controls } from "../../../src/roam/controls";
import { Roam } from "../../../src/roam/roam";
import { floor, moved, soupOf, stairs } from "../../navigation/shapes";

document.body.style.margin = "0";
document.body.innerHTML = `
  <canvas width="400" height="300"></canvas><canvas width="200" height="300"></canvas>
  <p><button>Button</button><input /><span contenteditable>Text</span></p>
  <dialog>Dialog</dialog>
  <div style="height: 2000px"></div>`;

const soup = soupOf(floor(), moved(stairs({ riser: 0.2 }), [0, 0, -2]));
const site = buildSite(soup, { spawn: { position: [0, 0, 6], heading: 0 } });

/** Starts afresh on every canvas, with keys for the whole page or for whichever has the focus. */
async function start(keys) {
  for (const visitor of window.visitors ?? []) visitor.controls.dispose();
  const canvases = [...document.querySelectorAll("canvas")].slice(0, keys === "page" ? 1 : 2);
  const ready = await site;
  window.visitors = canvases.map((canvas) => createVisitor(canvas, ready, keys));
  document.activeElement.blur();
  window.clicks = 0;
}

function createVisitor(canvas, site, keys) {
  let fire = [0, 0, 2];
  const roam = new Roam({
    site,
    viewport: () => ({ width: canvas.clientWidth, height: canvas.clientHeight }),
    cameras: [{ id: "high", position: [0, 9, 9], target: [0, 0, 0] }],
    movables: {
      list: () => [{ id: "fire", position: fire, grabPoint: raise(fire, 0.5), radius: 0.4 }],
      move: (_, position) => (fire = position),
    },
  });
  const taps = [];
  roam.tapHandlers.add((pixel) => void taps.push(pixel));
  const controls = new Controls(canvas, roam, { keys });
  const advance = (seconds) => {
    for (let step = 0; step < seconds * 60; step++) roam.step();
    const pose = roam.pose(1);
    const screen = roam.screenOf(raise(fire, 0.5));
    const { cursor } = canvas.style;
    return { ...roam.walker.current, ...roam.status, pose, fire, screen, cursor, taps };
  };
  return { roam, controls, advance };
}

document.querySelector("button").addEventListener("click", () => window.clicks++);
Object.assign(window, { start, buildNavMesh: async () => buildNavMesh(await site) });
