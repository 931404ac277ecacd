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
const FLOOR_OBJ = "v -30 0 -30\nv -30 0 30\nv 30 0 30\nv 30 0 -30\nf 1 2 3 4\n";

export function bareFloor(): Draft {
  const document = {
    emberwalk: FORMAT_VERSION,
    environment: { model: "floor.obj" },
    spawn: { position: [0, 0, 0] },
  };
  return {
    path: "floor.scene.json",
    document,
    files: new Map([["floor.obj", new Blob([FLOOR_OBJ])]]),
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
