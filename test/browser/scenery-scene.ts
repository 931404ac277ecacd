import { PNG } from "pngjs";
import { ModelMaker } from "../support/model-maker";
import { sceneOf } from "../support/walkthrough";

/** Each subject stands alone at its own x on a grey plain, and its camera has its name. */
export const AT = {
  facing: -120,
  mesh: -100,
  impostor: -80,
  billboard: -60,
  fading: -40,
  solid: -20,
  named: -10,
  pole: 0,
  node: 10,
  reed: 20,
  tree: 40,
  sprites: 60,
  film: 80,
  pond: 100,
  levels: 120,
};

const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];

/** A picture of square patches of colour, given row by row. */
function picture(...rows) {
  const side = 16;
  const png = new PNG({ width: side * rows[0].length, height: side * rows.length });
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    const [x, y] = [pixel % png.width, Math.floor(pixel / png.width)];
    png.data.set(rows[Math.floor(y / side)][Math.floor(x / side)], 4 * pixel);
  }
  return PNG.sync.write(png);
}

function plain() {
  const model = new ModelMaker();
  model.box([0, -0.1, 0], [260, 0.2, 60]);
  // A blue screen cuts through each hut, a little in front of its middle.
  const blue = model.material({ color: [0, 0, 1] });
  for (const x of [AT.mesh, AT.impostor, AT.billboard]) model.box([x, 0.5, 0.5], [6, 1, 0.1], blue);
  const swaying = model.material({ color: [1, 0, 0] }).setExtras({ sway: 1 });
  model.box([AT.pole, 1.5, 0], [0.3, 3, 0.3], swaying);
  const named = model.material({ color: [1, 0, 0] }).setName("cane");
  model.box([AT.named, 1.5, 0], [0.3, 3, 0.3], named);
  return model.glb();
}

/** Red walls, a green chimney off to one side, and a window that glows. */
function hut() {
  const model = new ModelMaker();
  model.box([0, 1, 0], [2.4, 2, 2.4], model.material({ color: [1, 0, 0] }));
  model.box([0.7, 2.5, 0.7], [0.6, 1, 0.6], model.material({ color: [0, 1, 0] }));
  model.box([0, 1.5, 0], [0.5, 0.5, 2.5], model.material({ color: [1, 1, 0], glow: 1 }));
  return model.glb();
}

/** It hangs: by its `_SWAY`, its top is fixed and its foot is free. */
function reed() {
  const model = new ModelMaker();
  const node = model.box([0, 1.5, 0], [0.3, 3, 0.3], model.material({ color: [1, 0, 0] }));
  const [primitive] = node.getMesh().listPrimitives();
  const heights = primitive
    .getAttribute("POSITION")
    .getArray()
    .filter((_, n) => n % 3 === 1);
  const shares = heights.map((height) => Number(height < 0));
  primitive.setAttribute("_SWAY", model.accessor("SCALAR", shares));
  return model.glb();
}

/** A kit with Z up: a red post far from the origin, and a green block that is not wanted. */
function kit() {
  const model = new ModelMaker();
  model.box([30, 0, 0], [0.5, 0.5, 3], model.material({ color: [1, 0, 0] })).setName("post");
  model.box([0, 0, 0], [1, 1, 1], model.material({ color: [0, 1, 0] }));
  return model.glb();
}

export async function sceneryFiles(change = (scene) => scene) {
  const camera = (id, x, [east, up, south], fov = 25) => ({
    id,
    position: [x + east, up, south],
    target: [x, 1.5, 0],
    fov,
  });
  const hutAt = (id, settings) => ({
    id,
    model: "hut.glb",
    position: [AT[id], -0.3, 0],
    heading: 20,
    ...settings,
  });
  const sprite = (billboard, x) => ({
    id: billboard,
    image: "flag.png",
    position: [AT.sprites + x, 1.5, 0],
    pivot: 0,
    heading: 180,
    billboard,
    glow: 1,
  });
  const tilted = { height: 2, axis: [1, 0, 0] };
  const scene = sceneOf("plain.glb", {
    spawn: { position: [AT.solid, 0, 4], heading: 0 },
    environment: { sway: { cane: 1 } },
    wind: { velocity: [3, 0, 0] },
    sky: { sunHeading: 180 },
    water: [{ id: "pond", position: [AT.pond, 0.3, 5], size: [8, 12], ripple: 0 }],
    cameras: [
      ...Object.entries(AT).map(([id, x]) => camera(id, x, [0, 1.5, 10])),
      ...["mesh", "impostor"].map((id) => camera(`${id} above`, AT[id], [5, 7, -7])),
      camera("sprites above", AT.sprites, [0, 11.5, 0.5]),
      camera("sprites aside", AT.sprites, [0.01, 1.5, -10]),
      camera("facing wide", AT.facing, [0, 1.5, 6], 80),
      camera("pole above", AT.pole, [0, 14, 0.5]),
      camera("levels far", AT.levels, [0, 1.5, 20]),
      camera("tree far", AT.tree, [0, 1.5, 40], 55),
      camera("tree near", AT.tree, [0, 1.5, 10], 55),
      { id: "backdrops", position: [0, 1.5, 25], target: [0, 11.5, 100], fov: 25 },
    ],
    props: [
      hutAt("mesh", { far: "model" }),
      hutAt("impostor", { farDistance: 0 }),
      hutAt("billboard", { farDistance: 0, far: "billboard" }),
      hutAt("fading", { farDistance: 15, far: "hidden", solid: false }),
      hutAt("levels", { levels: [{ model: "reed.glb", distance: 9 }], far: "model" }),
      hutAt("solid", { heading: 0 }),
      { id: "reed", model: "reed.glb", position: [AT.reed, 0, 0], sway: 1, far: "model" },
      { id: "node", model: "kit.glb", node: "post", up: "z", position: [AT.node, 1.5, 0] },
    ],
    trees: [{ id: "tree", position: [AT.tree, 0, 0], height: 4, leaf: "leaf.png", sway: 0 }],
    sprites: [
      sprite("axial", -2),
      sprite("world", 0),
      sprite("fixed", 2),
      {
        ...sprite("screen", 0),
        position: [AT.film, 1.5, 0],
        image: "film.png",
        columns: 3,
        rate: 1,
      },
      {
        ...sprite("screen", 0),
        ...tilted,
        id: "left",
        position: [AT.facing - 6, 1.5, 0],
        facing: "plane",
      },
      { ...sprite("world", 0), ...tilted, id: "right", position: [AT.facing + 6, 1.5, 0] },
      { ...sprite("axial", 0), id: "reflected", position: [AT.pond, 1.3, 0], blend: "soft" },
    ],
    backdrops: [
      { id: "near", image: "near.png", distance: 100, height: 25, heading: 180, arc: 30 },
      { id: "far", image: "far.png", distance: 200, height: 80, heading: 180, arc: 60 },
    ],
  });
  return {
    "plain.scene.json": change(scene),
    "plain.glb": await plain(),
    "hut.glb": await hut(),
    "reed.glb": await reed(),
    "kit.glb": await kit(),
    "leaf.png": picture([BLUE]),
    "flag.png": picture([RED, GREEN], [BLUE, BLUE]),
    "film.png": picture([RED, GREEN, BLUE]),
    "near.png": picture([RED, CLEAR]),
    "far.png": picture([GREEN]),
  };
}
