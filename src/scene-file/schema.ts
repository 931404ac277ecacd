import * as z from "zod";
import { windSchema } from "../particles/definition/wind-schema";
import { visitorText } from "./fields";
import { MOST } from "./limits";
import { camera } from "./sections/cameras";
import { character, crowd } from "./sections/characters";
import { effectDefinitions, effectPlacement } from "./sections/effects";
import { environment } from "./sections/environment";
import { hotspot } from "./sections/hotspots";
import { visitorInterface } from "./sections/interface";
import { kiosk } from "./sections/kiosk";
import { light } from "./sections/lights";
import { rule, savedBlock, variable, zone } from "./sections/rules";
import { backdrop, prop, sprite, tree } from "./sections/scenery";
import { sky } from "./sections/sky";
import { sound, volumes } from "./sections/sounds";
import { tour } from "./sections/tours";
import { avatar, spawn, view } from "./sections/visitor";
import { waterSurface } from "./sections/water";

export const FORMAT_VERSION = 1;

export const sceneSchema = z
  .object({
    $schema: z.string().optional().describe("Where text editors find this file's JSON Schema."),
    emberwalk: z.literal(FORMAT_VERSION).describe("The version of the scene format."),
    title: visitorText.optional().describe("The exhibition's name. Default: none."),
    environment,
    spawn: spawn.optional(),
    view,
    avatar: avatar.prefault({}),
    cameras: list(camera, MOST.cameras, "Views that visitors choose with the keys 1 to 9."),
    effects: list(effectPlacement, MOST.effects, "Particle effects placed in the scene."),
    effectDefinitions,
    wind: windSchema
      .prefault({})
      .describe("The wind that particles and plants feel. Default: still air."),
    characters: list(character, MOST.characters, "Animated figures placed in the scene."),
    crowds: list(crowd, MOST.crowds, "Many figures of one model, varied in phase and colour."),
    lights: list(light, MOST.lights, "Lamps, besides the sky and the model's own lights."),
    sky: sky.prefault({}),
    water: list(waterSurface, MOST.water, "Level surfaces of water."),
    props: list(prop, MOST.props, "Models that are placed or scattered in the scene."),
    trees: list(tree, MOST.trees, "Trees that are grown from a few settings."),
    sprites: list(sprite, MOST.sprites, "Still or animated images that stand in the scene."),
    backdrops: list(backdrop, MOST.backdrops, "Images that curve round the scene, far away."),
    hotspots: list(hotspot, MOST.hotspots, "Marked places that open text, a picture or a film."),
    tours: list(tour, MOST.tours, "Guided tours, flown or led on foot."),
    sounds: list(sound, MOST.sounds, "The scene's own sound files."),
    volumes: volumes.prefault({}),
    zones: list(zone, MOST.zones, "Invisible spaces that rules watch."),
    variables: list(variable, MOST.variables, "Values that rules set and test."),
    rules: list(rule, MOST.rules, "What happens, and when."),
    blocks: list(savedBlock, MOST.blocks, "Groups of actions, each saved as a block of its own."),
    interface: visitorInterface.prefault({}),
    kiosk: kiosk.prefault({}),
  })
  .meta({ title: "Emberwalk scene", description: "An exhibition that people walk through." });

/** A scene as it was understood, with every default filled in. */
export type SceneData = z.output<typeof sceneSchema>;

export type SceneryData = Pick<SceneData, "props" | "trees" | "sprites" | "backdrops">;

export type ExhibitData = Pick<
  SceneData,
  "hotspots" | "tours" | "sounds" | "volumes" | "zones" | "variables" | "rules" | "blocks"
>;

/** A scene as an author may write it. */
export type SceneInput = z.input<typeof sceneSchema>;

/** The scene that a bare model stands for: every setting at its default. */
export function sceneForModel(model: string): SceneData {
  return sceneSchema.parse({ emberwalk: FORMAT_VERSION, environment: { model } });
}

function list<Item extends z.ZodType>(
  item: Item,
  most: number,
  description: string,
): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(most).default([]).describe(`${description} Default: none.`);
}
