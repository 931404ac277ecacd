import { z } from "zod";
import { lookSchema } from "../look/schema";
import { spreadSchema, toSpread } from "../look/values";
import { MAX_LIFE_SECONDS } from "../storage/particle-record";
import { collisionSchema, deathSchema, eventSchema, forcesSchema } from "./behaviour-schema";
import { emissionSchema, emitterSchema, launchSchema } from "./emitter-schema";
import { name } from "./fields";

export const MOST_EVENTS = 4;

const lifeSchema = spreadSchema(z.number()).refine(
  (life) => {
    const { mean, variance } = toSpread(life);
    return mean - variance > 0 && mean + variance <= MAX_LIFE_SECONDS;
  },
  { error: `A life must be above 0 and at most ${MAX_LIFE_SECONDS} seconds, variance included.` },
);

export const layerSchema = z.strictObject({
  name: name.describe("What events call it."),
  life: lifeSchema.describe("Seconds."),
  emitter: emitterSchema.prefault({}).describe("Where particles are born."),
  emission: emissionSchema.prefault({}).describe("When. A layer that events feed needs none."),
  launch: launchSchema.prefault({}).describe("Their velocity at birth."),
  forces: forcesSchema.prefault({}),
  motion: z
    .enum(["free", "attached", "resting"])
    .default("free")
    .describe(
      "free: stays behind when the effect moves. attached: goes with it, as a halo does. " +
        "resting: lies still where it is born, as a ripple does.",
    ),
  collision: collisionSchema.optional().describe("Meet the environment and water."),
  death: deathSchema.prefault({}).describe("Ways to die other than by age."),
  events: z.array(eventSchema).max(MOST_EVENTS).default([]),
  look: lookSchema.prefault({}),
});

export type Layer = z.output<typeof layerSchema>;
export type LayerInput = z.input<typeof layerSchema>;
