// A small exhibition of two rooms that has one of everything, and is cheap to step and to draw.
import type { Bounds, Vec3 } from "../../src/core/geometry";
import type { SceneInput } from "../../src/scene-file/schema";

export const HALL = "hall.scene.json";
export const ANNEX = "annex.scene.json";
/** Inside the walls, from the floor to the top of a jump. */
export const ROOM: Bounds = { min: [-6, -0.05, -6], max: [6, 4.5, 6] };
/** A rule takes whoever stands here to the annex. It is too high to be reached by chance. */
export const PORTAL: Vec3 = [5, 3, 5];

const STAIRS = { count: 6, rise: 0.2, run: 0.35 };
/** The corners of each side of a box, whose bits say which end of each axis they lie at. */
const SIDES = ["0462", "1375", "0154", "2673", "0231", "4576"];

function roomBoxes(): Bounds[] {
  const { count, rise, run } = STAIRS;
  const steps = Array.from({ length: count }, (_, step): Bounds => {
    return { min: [-6, 0, -6], max: [-3, rise * (step + 1), -1 - run * step] };
  });
  return [
    { min: [-6.2, -0.2, -6.2], max: [6.2, 0, 6.2] },
    { min: [-6.2, 0, -6.2], max: [6.2, 5, -6] },
    { min: [-6.2, 0, 6], max: [6.2, 5, 6.2] },
    { min: [-6.2, 0, -6], max: [-6, 5, 6] },
    { min: [6, 0, -6], max: [6.2, 5, 6] },
    { min: [1.5, 0, -0.5], max: [2.5, 0.6, 0.5] },
    { min: [4, 0, 4], max: [6, PORTAL[1], 6] },
    ...steps,
  ];
}

function boxToObj({ min, max }: Bounds): string {
  const corners = Array.from({ length: 8 }, (_, corner) =>
    [0, 1, 2].map((axis) => (corner & (1 << axis) ? max : min)[axis]),
  );
  const faces = SIDES.map((side) => [...side].map((corner) => Number(corner) - corners.length));
  const lines = [...corners.map((xyz) => ["v", ...xyz]), ...faces.map((face) => ["f", ...face])];
  return lines.map((line) => `${line.join(" ")}\n`).join("");
}

const room = {
  emberwalk: 1,
  environment: { model: "room.obj" },
  spawn: { position: [0, 0, 4], heading: 0 },
} satisfies SceneInput;

const hall: SceneInput = {
  ...room,
  title: { en: "The hall", zh: "大厅" },
  sky: { time: "dusk", choices: { times: ["day", "night"] } },
  water: [{ id: "pool", position: [3.5, 0.05, -3.5], size: [2, 2] }],
  cameras: [
    { id: "landing", position: [-4.5, 3, -5], target: [0, 0, 0] },
    { id: "corner", position: [5, 2.5, 2], target: [0, 0.5, -2] },
  ],
  effects: [
    { id: "fire", effect: "fire", position: [0, 0, -1], movable: true, intensity: 0.3 },
    { id: "lamp", effect: "light", position: [-2, 1, -3], movable: true },
  ],
  characters: [{ id: "host", position: [3, 0, -2], behaviour: { type: "greet" } }],
  hotspots: [
    { id: "plinth", position: [2, 1.2, 0], text: "A plinth.", link: "https://example.org/" },
  ],
  tours: [
    {
      id: "round",
      stops: [
        { camera: "landing", caption: "From the landing.", seconds: 8 },
        { camera: "corner", seconds: 8, cues: [{ type: "stop-effect", effect: "fire" }] },
      ],
    },
  ],
  variables: [{ id: "climbs" }],
  zones: [
    { id: "landing", position: [-4.5, 1.1, -4.5] },
    { id: "portal", position: [PORTAL[0], PORTAL[1] - 0.1, PORTAL[2]], size: [1, 1, 1] },
  ],
  rules: [
    {
      id: "climb",
      when: { type: "enter-zone", zone: "landing" },
      do: [
        { type: "add-to-variable", variable: "climbs" },
        { type: "move-effect", effect: "lamp", to: [-4.5, 2.5, -4.5], seconds: 1 },
      ],
    },
    {
      id: "second-climb",
      when: { type: "variable-changes", variable: "climbs" },
      if: [{ type: "variable", variable: "climbs", is: "equal", value: 2 }],
      do: [{ type: "set-sky", time: "night" }],
    },
    {
      id: "portal",
      when: { type: "enter-zone", zone: "portal" },
      do: [{ type: "go-to-scene", scene: ANNEX }],
    },
  ],
};

const annex: SceneInput = { ...room, title: "The annex" };

/** The files by name, with the first scene first. */
export function soakFiles(idleSeconds = 50): Record<string, string> {
  return {
    [HALL]: JSON.stringify({ ...hall, kiosk: { idleSeconds, pin: "2468" } }),
    [ANNEX]: JSON.stringify(annex),
    "room.obj": roomBoxes().map(boxToObj).join(""),
  };
}
