// An exhibit on a real visitor, collision world and particle manager, with made-up speakers.
import { Exhibit } from "../../src/exhibit/exhibit";
import { CustomBlocks } from "../../src/exhibit/rules/custom-blocks";
import { BUILT_IN_EFFECTS } from "../../src/particles/effects";
import { ParticleManager } from "../../src/particles/manager";
import { MediaReader } from "../../src/project/media";
import { memorySource } from "../../src/project/memory-source";
import { sceneSchema } from "../../src/scene-file/schema";
import { pickText } from "../../src/scene-file/text";
import { visit } from "../roam/visitor";
import { WAV_HEADER_BYTES, WAV_RATE } from "./wav";

/** An effect that costs nothing to run. */
export const SPARK = { layers: [{ name: "spark", life: 0.2, emission: { rate: 10 } }] };

/** Keeps a record of all that is played. */
function recordingSpeakers(now) {
  const voices = [];
  return {
    isOn: true,
    voices,
    synthesise: (name) => ({ name, duration: name === "footstep" ? 0.25 : 3 }),
    decode: async (file) => ({ name: "file", duration: (file.size - WAV_HEADER_BYTES) / WAV_RATE }),
    play({ name }, playback, hearing) {
      const voice = { name, ...playback, hearing, time: now(), stopped: false };
      voices.push(voice);
      return { follow: (next) => (voice.hearing = next), stop: () => (voice.stopped = true) };
    },
  };
}

function effectsOf(scene) {
  const manager = new ParticleManager({
    effects: { ...BUILT_IN_EFFECTS, spark: SPARK, ...scene.effectDefinitions },
    budget: 500,
  });
  const placed = new Map();
  const add = (data) => placed.set(data.id, { data, handle: manager.add(data) });
  const remove = (id) => {
    manager.get(id).remove();
    placed.delete(id);
  };
  manager.onFinished((id) => placed.delete(id));
  for (const data of scene.effects) add(data);
  for (const { data, handle } of placed.values()) if (!data.autostart) handle.stop();
  const movables = {
    list: () =>
      [...placed.values()]
        .filter(({ data }) => data.movable)
        .map(({ handle: { id, position, grab } }) => ({
          id,
          position,
          grabPoint: grab.centre,
          radius: grab.radius,
        })),
    move: (id, position) => manager.get(id).move(position),
  };
  return { manager, placed, add, remove, movables, freeId: (id) => id };
}

/** @param sections Of a scene file. */
export function venue(site, sections, options = {}) {
  const { files = {}, navMesh, cast, blocks = new CustomBlocks(), particles = true } = options;
  const scene = sceneSchema.parse({ emberwalk: 1, environment: { model: "a.glb" }, ...sections });
  const settings = { language: "en", reducedMotion: false };
  const effects = effectsOf(scene);
  const visitor = visit(site, { cameras: scene.cameras, movables: effects.movables });
  const { roam } = visitor;
  roam.navMesh = navMesh;
  let steps = 0;
  const speakers = recordingSpeakers(() => steps / 60);
  const log = { warnings: [], skies: [], scenes: [], status: undefined };
  const source = memorySource(new Map(Object.entries(files)));
  const world = {
    roam,
    site,
    effects,
    cast: () => cast ?? { recall: () => undefined, extentOf: () => undefined },
    media: new MediaReader({ source, path: "a.scene.json" }, new Map()),
    localise: (text) => pickText(text, settings.language),
    reducedMotion: () => settings.reducedMotion,
    setSky: (conditions) => log.skies.push(conditions),
    goToScene: (reference) => log.scenes.push(reference),
    warn: (problem, field) => log.warnings.push({ ...problem, at: field }),
  };
  const onChange = (status) => (log.status = status);
  const exhibit = new Exhibit(scene, { world, speakers, blocks, onChange });
  const afterRoam = () => {
    steps++;
    cast?.step(roam.walker.current);
    exhibit.step();
    if (particles) effects.manager.step();
  };
  /** Runs some seconds with an intent held, and returns what `read` makes of each step. */
  const run = (seconds, read = () => undefined, intent = {}) => {
    const readings = [];
    visitor.hold(intent, seconds, () => {
      afterRoam();
      readings.push(read());
    });
    return readings;
  };
  return {
    exhibit,
    actions: exhibit.actions,
    roam,
    effects,
    speakers,
    settings,
    log,
    run,
    walk: (seconds, intent = { forward: 1 }) => run(seconds, undefined, intent),
    /** Runs until a test holds, and returns the seconds that it took. */
    until(test, most = 60) {
      const start = steps;
      while (!test()) {
        if (steps - start > most * 60) throw new Error(`Not true after ${most} s: ${test}`);
        run(1 / 60);
      }
      return (steps - start) / 60;
    },
    variables: () => exhibit.rules.variables.values,
    camera: () => roam.cameras.pose(1),
  };
}
