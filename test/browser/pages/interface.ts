// The interface over a real visitor and a real map, with nothing rendered, so that it loads at once.
import { raise } from "../../../src/core/vector";
import { drawLayer } from "../../../src/hud/layer";
import { buildNavMesh } from "../../../src/navigation/build-navmesh";
import { makeFloorPlan } from "../../../src/navigation/plan/make-plan";
import { buildSite } from "../../../src/navigation/site";
import { Controls } from "../../../src/roam/controls";
import { Roam } from "../../../src/roam/roam";
import { browserPreferences } from "../../../src/walkthrough/preferences";
import { StatusStore } from "../../../src/walkthrough/status";
import { Wayfinder } from "../../../src/walkthrough/aids/wayfinder";
import { soupOf } from "../../navigation/shapes";
import { HOUSE } from "../../navigation/house";

document.body.style.cssText = "margin:0;background:#345";
document.body.innerHTML = `<main style="position:relative;height:100vh;overflow:hidden"></main>`;
const root = document.querySelector("main");

const site = await buildSite(soupOf(...HOUSE), { spawn: { position: [0, 0, 8], heading: 0 } });
const navMesh = await buildNavMesh(site);
const request = { solid: site.soup, water: [], crowns: [], focus: site.focus, starts: [[0, 0, 8]] };
const plan = await makeFloorPlan(request, new AbortController().signal);

const both = (en, zh) => ({ en, zh });
const HOTSPOTS = [
  {
    id: "well",
    title: both("The well", "古井"),
    position: [-4, 1, 4],
    text: both("Deep.", "深。"),
  },
  { id: "loft", title: both("The loft", "阁楼"), position: [3, 4, -6] },
];
const SCENE = {
  scene: {
    title: both("The house", "老屋"),
    cameras: [{ id: "high", title: both("From above", "高处") }],
    offer: { languages: ["en", "zh"], words: {}, stick: false },
    hasMap: true,
  },
  movables: [{ id: "fire", title: both("Fire", "火焰"), effect: "fire", isOwn: true }],
  tray: {
    effects: [{ effect: "fire", title: both("Fire", "火焰") }],
    most: 6,
    shells: ["peony", "ring"],
    canLaunch: true,
  },
  sky: { time: "dusk", weather: "clear", times: ["day", "dusk"], weathers: ["clear", "rain"] },
  exhibit: { hotspots: HOTSPOTS, tours: [{ id: "round", title: "Round", stops: 3 }] },
};

/** Starts afresh. What the page does not really do is written to `calls`. */
function start() {
  window.life?.abort();
  const { signal } = (window.life = new AbortController());
  root.innerHTML = `<canvas aria-label="Scene" style="display:block;width:100%;height:100%;outline:0">`;
  const canvas = root.firstChild;
  const status = new StatusStore();
  const preferences = browserPreferences("en", signal);
  let fire = [2, 0, 3];
  const roam = new Roam({
    site,
    viewport: () => ({ width: canvas.clientWidth, height: canvas.clientHeight }),
    cameras: [{ id: "high", position: [0, 9, 9], target: [0, 0, 0] }],
    movables: {
      list: () => [{ id: "fire", position: fire, grabPoint: raise(fire, 0.5), radius: 0.4 }],
      move: (_, position) => (fire = position),
    },
    onChange: (now) => status.update({ roam: now }),
  });
  roam.navMesh = navMesh;
  const locksPointer = () => preferences.current.pointerLock;
  const controls = new Controls(canvas, roam, { keys: "page", container: root, locksPointer });
  signal.addEventListener("abort", () => controls.dispose());

  let held = {};
  roam.sources.add({ read: () => held });
  const calls = [];
  const noted = (own) =>
    new Proxy(own, {
      get: (_, name) => own[name] ?? ((...values) => calls.push([name, ...values]) > 0),
    });
  const show = (change) => status.update({ exhibit: { ...status.current.exhibit, ...change } });
  const wayfinder = new Wayfinder({ site, roam }, signal);
  const actions = noted({
    chooseCamera: (id) => roam.setCamera(id),
    steer: (intent) => (held = intent),
    select: (id) => roam.select(id),
    plan: async () => plan,
    watchWhereabouts: (listener) => {
      listener({ position: roam.walker.current.position, heading: 0, effects: [fire] });
      return () => undefined;
    },
    goTo: (point) => {
      const standpoint = wayfinder.walkOrLeap(point);
      if (standpoint) roam.teleport(standpoint.position, standpoint.heading);
    },
    view: () => ({ position: [1, 2, 3], heading: 0, pitch: 0 }),
    exhibit: () =>
      noted({
        openHotspot: (id) => show({ hotspot: HOTSPOTS.find((each) => each.id === id) }),
        closeHotspot: () => show({ hotspot: undefined }),
      }),
  });
  drawLayer(root, { status, preferences, actions, isPage: true, acceptsDrops: true }, signal);
  status.update({ ...SCENE, roam: roam.status });

  const advance = (seconds) => {
    for (let step = 0; step < seconds * 60; step++) roam.step();
    return { ...roam.walker.current, ...roam.status, pose: roam.pose(1), fire };
  };
  Object.assign(window, { roam, store: status, preferences, actions, calls, show, advance });
}

Object.assign(window, { start });
