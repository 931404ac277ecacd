import { Cast } from "../../src/cast/cast";
import { sceneSchema } from "../../src/scene-file/schema";
import { loadContainer, nullScene } from "../stage/gltf/load";

export const FIGURE_PATH = new URL("../../assets/figure.glb", import.meta.url);
/** Where the visitor is, unless a test says otherwise. */
const FAR_AWAY = [0, 0, 50];

export function standing(position = FAR_AWAY, heading = 0) {
  return { position, heading, velocity: [0, 0, 0], grounded: true };
}

/** A cast from the character sections of a scene file. */
export function castOf(scene, sections, options) {
  const data = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...sections });
  return new Cast(scene, data, { models: new Map(), visitor: standing(), ...options });
}

/** Loads the built-in figure and these models, by name, and returns a `castOf` that has them. */
export async function castsFrom(sources = {}) {
  const scene = nullScene();
  const figure = await loadContainer(scene, FIGURE_PATH);
  const models = new Map();
  for (const [name, source] of Object.entries(sources)) {
    models.set(name, await loadContainer(scene, await source));
  }
  return (sections, options = {}) => castOf(scene, sections, { figure, models, ...options });
}

/** Steps a cast for some seconds, and returns what `read` makes of each step. */
export function play(cast, seconds, read = () => {}, visitor = standing()) {
  return Array.from({ length: Math.round(seconds * 60) }, () => {
    cast.step(visitor);
    return read();
  });
}
