import { EmberwalkError } from "../../core/error";
import { Random } from "../../core/random";
import { simplifyMesh, type Channel } from "../../mesh/edit/simplify";
import { surfaceOf } from "../../mesh/surface/surface";
import { triangleCount } from "../../mesh/triangle-mesh";
import type { WeightTable } from "../character";
import { defineMethod } from "../method";
import { influencesOf, vertexCountOf } from "../weight-table";
import { applyEdit, finishEdit } from "./editing/apply-edit";

/** Each joint gets a random point in this many dimensions, in which no two are likely to be near. */
const WEIGHT_DIMENSIONS = 6;
/** What a change of joint costs, beside a move of the mesh's whole size. */
const WEIGHT_IMPORTANCE = 0.25;
/** A result with no more than this many times the triangles asked for is near enough. */
const NEAR_ENOUGH = 1.05;

const quadric = defineMethod({
  name: "simplify.quadric",
  about: "Takes out the triangles that matter least, and keeps weights and texture coordinates.",
  inputs: [{ name: "mesh", needs: ["mesh"] }],
  parameters: {
    ratio: {
      type: "number",
      about: "The share of triangles to keep.",
      default: 0.5,
      min: 0,
      max: 1,
    },
    triangles: {
      type: "integer",
      about: "How many to keep, in place of a ratio.",
      optional: true,
      min: 1,
    },
    maxError: {
      type: "number",
      about: "The error at which to stop short, as a share of the mesh's size.",
      default: 0.05,
      min: 0,
      max: 1,
    },
    lockRims: { type: "boolean", about: "Keep every vertex of an open edge.", default: false },
  },
  async run([character], { ratio, maxError, lockRims, ...settings }, job) {
    const before = triangleCount(character.mesh);
    const triangles = settings.triangles ?? Math.max(1, Math.round(ratio * before));
    const channel = character.weights && weightChannel(character.weights);
    const surface = surfaceOf(character.mesh);
    job.progress(0.3);
    const edit = await simplifyMesh(surface, { triangles, maxError, lockRims, channel });
    job.progress(0.7);
    const after = triangleCount(edit.mesh);
    if (after > triangles * NEAR_ENOUGH) {
      const reason = "fewer would pass the error allowed, or tear a seam of the texture";
      job.warn(`It stopped at ${after} triangles, not ${triangles}: ${reason}.`);
    }
    if (after === 0) {
      const hint = "Keep more triangles, or allow less error.";
      throw new EmberwalkError({ message: "Nothing of the mesh would be left.", hint });
    }
    return finishEdit(applyEdit(character, edit), { trianglesBefore: before, error: edit.error });
  },
});

/** Weights as a few numbers that change as they do, however many joints there are. */
function weightChannel(table: WeightTable): Channel {
  const values = new Float32Array(vertexCountOf(table) * WEIGHT_DIMENSIONS);
  for (let vertex = 0; vertex < vertexCountOf(table); vertex++) {
    for (const [joint, weight] of influencesOf(table, vertex)) {
      const random = new Random(joint);
      for (let part = 0; part < WEIGHT_DIMENSIONS; part++) {
        values[vertex * WEIGHT_DIMENSIONS + part] += weight * random.next();
      }
    }
  }
  return { values, width: WEIGHT_DIMENSIONS, importance: WEIGHT_IMPORTANCE };
}

export const SIMPLIFY_METHODS = [quadric];
