/** What can be wrong with an effect whose fields are each sound. */
import { suggestName } from "../../core/suggest";
import type { Emitter } from "./emitter-schema";
import { findRunaway, gainOf, RUNAWAY_MESSAGE } from "./event-graph";
import type { Layer } from "./layer-schema";
import { meshTriangles } from "./mesh-triangles";

interface Mistake {
  path: (string | number)[];
  /** The cause and the way out. */
  message: string;
}

export function findMistakes(layers: Layer[]): Mistake[] {
  const names = layers.map((layer) => layer.name);
  const mistakes = layers.flatMap((layer, index) =>
    [...layerMistakes(layer, names.slice(0, index)), ...eventMistakes(layer, names)].map(
      ({ path, message }) => ({ path: ["layers", index, ...path], message }),
    ),
  );
  return mistakes.length > 0 ? mistakes : cycleMistakes(layers, names);
}

export function unknownLayer(path: Mistake["path"], name: string, names: string[]): Mistake {
  return { path, message: `There is no layer "${name}". ${suggestName(name, names)}` };
}

function* layerMistakes(layer: Layer, earlierNames: string[]): Generator<Mistake> {
  const { emission, launch, death } = layer;
  if (earlierNames.includes(layer.name)) {
    yield { path: ["name"], message: `Two layers are called "${layer.name}". Rename one.` };
  }
  if (emission.end !== undefined && emission.end <= emission.start) {
    yield { path: ["emission", "end"], message: "It ends before it starts. Raise `end`." };
  }
  if (launch.innerSpread > launch.spread) {
    const message = "The inner spread is wider than the spread. Lower it, or raise `spread`.";
    yield { path: ["launch", "innerSpread"], message };
  }
  const { bounds } = death;
  if (bounds?.min.some((least, axis) => least >= bounds.max[axis])) {
    yield { path: ["death", "bounds"], message: "The box is empty. Put `min` below `max`." };
  }
  if (layer.emitter.shape === "mesh") yield* meshMistakes(layer.emitter);
}

function* meshMistakes(emitter: Emitter): Generator<Mistake> {
  const { positions = [], indices } = emitter;
  const vertices = positions.length / 3;
  const stray = indices?.findIndex((index) => index >= vertices) ?? -1;
  if (vertices < 3 || !Number.isInteger(vertices)) {
    const message = "A mesh needs x, y and z for each of at least three vertices.";
    yield { path: ["emitter", "positions"], message };
  } else if ((indices?.length ?? vertices) % 3 !== 0) {
    yield { path: ["emitter", "indices"], message: "Give three vertices for each triangle." };
  } else if (stray >= 0) {
    const message = `There are only ${vertices} vertices, counted from 0.`;
    yield { path: ["emitter", "indices", stray], message };
  } else if (meshTriangles(emitter).length === 0) {
    const message = "The mesh has no area. Give it a triangle whose corners are not in line.";
    yield { path: ["emitter", "positions"], message };
  }
}

function* eventMistakes(layer: Layer, names: string[]): Generator<Mistake> {
  for (const [index, event] of layer.events.entries()) {
    if (event.effect === undefined && event.layer !== undefined && !names.includes(event.layer)) {
      yield unknownLayer(["events", index, "layer"], event.layer, names);
    }
    if ((event.layer ?? event.effect ?? event.signal) === undefined) {
      const message = "This event does nothing. Give it a `layer`, an `effect` or a `signal`.";
      yield { path: ["events", index], message };
    }
    if (event.on === "collision" && !layer.collision) {
      const message =
        'This layer never collides. Give it a `collision`, such as {"response": "die"}.';
      yield { path: ["events", index, "on"], message };
    }
  }
}

function cycleMistakes(layers: Layer[], names: string[]): Mistake[] {
  const feeds = layers.flatMap((layer, from) =>
    layer.events.flatMap((event, index) =>
      event.layer === undefined || event.effect !== undefined
        ? []
        : [{ from, to: names.indexOf(event.layer), gain: gainOf(layer, event), index }],
    ),
  );
  const runaway = findRunaway(layers.length, feeds);
  if (!runaway) return [];
  return [{ path: ["layers", runaway.from, "events", runaway.index], message: RUNAWAY_MESSAGE }];
}
