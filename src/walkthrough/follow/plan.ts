/** Which changes to a scene a running visit can follow, and which need it built again. */
import type { Problem } from "../../core/error";
import { isSameData } from "../../core/same-data";
import { parseField } from "../../scene-file/field-path";
import type { SceneData } from "../../scene-file/schema";
import { isSolid } from "../../scene-file/sections/scenery";

export type SectionName = keyof SceneData;

export function changedSections(before: SceneData, after: SceneData): Set<SectionName> {
  const names = Object.keys({ ...before, ...after }) as SectionName[];
  return new Set(names.filter((name) => !isSameSection(before[name], after[name])));
}

/** Item by item, as an edit leaves most items of a long list the very same objects. */
function isSameSection(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return isSameData(before, after);
  return (
    before.length === after.length && before.every((item, index) => isSameData(item, after[index]))
  );
}

/** Whether a problem or a file belongs to one of some sections of the scene. */
export function isInSections(
  { field = "" }: Pick<Problem, "field">,
  sections: ReadonlySet<SectionName>,
): boolean {
  return sections.has(parseField(field)[0] as SectionName);
}

/** Two scenes with different keys cannot be shown by the same visit. */
export function pictureKey({ environment, sky, water, wind }: SceneData): string {
  const image = sky.image && [sky.image, sky.sunHeading];
  return JSON.stringify([environment, image, water.length, wind]);
}

/**
 * Whether a visit that shows a scene rightly must still be built again before it is walked: what
 * bodies and particles collide with, and an automatic spawn, are worked out only once.
 */
export function needsNewGround(built: SceneData, scene: SceneData): boolean {
  const ground = ({ props, trees, water }: SceneData): unknown => [
    [...props, ...trees].filter(isSolid),
    water.map(({ position, size, shape, heading }) => [position, size, shape, heading]),
  ];
  return !isSameData(ground(built), ground(scene)) || (!!built.spawn && !scene.spawn);
}

/**
 * The scene as it is shown for editing: everyone stands where they were put, every effect runs,
 * and nothing sounds or happens.
 */
export function atRest(scene: SceneData): SceneData {
  const standing = { behaviour: { type: "stand" as const }, inPlace: true };
  return {
    ...scene,
    characters: scene.characters.map((each) => ({ ...each, ...standing })),
    crowds: scene.crowds.map((each) => ({ ...each, behaviour: standing.behaviour })),
    effects: scene.effects.map((each) => (each.autostart ? each : { ...each, autostart: true })),
    hotspots: [],
    tours: [],
    sounds: [],
    rules: [],
    volumes: { effects: 0, footsteps: 0, narration: 0 },
  };
}
