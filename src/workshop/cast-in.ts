/** Puts a character from the workshop into a scene. */
import { headingToDirection, wrapDegrees } from "../core/geometry";
import { addScaled } from "../core/vector";
import { addFiles, type Draft } from "../project/draft";
import { projectName } from "../project/project-paths";
import { valueAt } from "../scene-file/field-path";
import { FORMAT_VERSION } from "../scene-file/schema";
import { spawn } from "../scene-file/sections/visitor";
import { freeName } from "../ui/free-name";
import type { Casting } from "./scene-door";

/** A character stands this far in front of where the visitor starts. */
const MEETING_METRES = 3;
const TILE_METRES = 2;
const TILES_EACH_WAY = 12;
/** In sRGB. */
const TILE_COLORS = ["0.62 0.6 0.57", "0.55 0.53 0.51"];

export function bareFloor(): Draft {
  const document = {
    emberwalk: FORMAT_VERSION,
    environment: { model: "floor.obj" },
    spawn: { position: [0, 0, 0] },
  };
  return {
    path: "floor.scene.json",
    document,
    files: new Map([["floor.obj", new Blob([tiledFloorObj()])]]),
  };
}

/** The draft with the character's file, as its avatar or as one more of its characters. */
export function castIn(given: Draft, { name, file, role }: Casting): Draft {
  const { draft, references } = addFiles(given, new Map([[name, file]]));
  const model = references.get(name);
  const scene = draft.document as object;
  if (role === "avatar") {
    // The old avatar's clips, roles and parts mean nothing to the new one.
    const height = valueAt(scene, ["avatar", "height"]);
    const avatar = height === undefined ? { model } : { model, height };
    return { ...draft, document: { ...scene, avatar } };
  }
  const listed = valueAt(scene, ["characters"]);
  const others: unknown[] = Array.isArray(listed) ? listed : [];
  const taken = ["visitor", ...others.map((other) => String(valueAt(other, ["id"])))];
  const start =
    spawn.safeParse(valueAt(scene, ["spawn"])).data ?? spawn.parse({ position: [0, 0, 0] });
  const ahead = addScaled(start.position, headingToDirection(start.heading), MEETING_METRES);
  const character = {
    id: freeName(projectName(name), taken),
    model,
    position: ahead.map((metres) => Number(metres.toFixed(2)) + 0),
    heading: wrapDegrees(start.heading + 180),
  };
  return { ...draft, document: { ...scene, characters: [...others, character] } };
}

/** A chequer, on which one can see whether feet slide. */
function tiledFloorObj(): string {
  const lines: string[] = [];
  for (let row = -TILES_EACH_WAY; row < TILES_EACH_WAY; row++) {
    for (let column = -TILES_EACH_WAY; column < TILES_EACH_WAY; column++) {
      const color = TILE_COLORS[Math.abs(row + column) % 2];
      const corner = (x: number, z: number): string =>
        `v ${(column + x) * TILE_METRES} 0 ${(row + z) * TILE_METRES} ${color}`;
      lines.push(corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0), "f -4 -3 -2 -1");
    }
  }
  return `${lines.join("\n")}\n`;
}
