import { gaussianCurvature, meanCurvature, principalCurvatures } from "../../mesh/curvature";
import { surfaceOf, type Surface } from "../../mesh/surface/surface";
import { describeFlaw, topologyOf } from "../../mesh/surface/topology";
import type { TriangleMesh } from "../../mesh/triangle-mesh";
import { defineMethod, type Job } from "../method";

const inputs = [{ name: "mesh", needs: ["mesh"] }] as const;

const gaussian = defineMethod({
  name: "curvature.gaussian",
  about: "Positive on domes and in bowls, negative at saddles, 0 where the surface could lie flat.",
  inputs,
  parameters: {
    integrated: {
      type: "boolean",
      about: "Give each vertex's angle defect in radians, not its curvature per unit of area.",
      default: false,
    },
  },
  run([{ mesh }], { integrated }, job) {
    const surface = checkedSurface(mesh, job);
    const curvature = gaussianCurvature(surface);
    const { eulerCharacteristic } = topologyOf(surface);
    return {
      values: integrated ? curvature.integrated : curvature.values,
      quantity: integrated ? "Angle defect" : "Gaussian curvature",
      figures: { total: curvature.total, eulerCharacteristic },
    };
  },
});

const mean = defineMethod({
  name: "curvature.mean",
  about: "Positive where the surface bulges, and negative where it is hollow.",
  inputs,
  parameters: {},
  run: ([{ mesh }], _, job) => ({
    values: meanCurvature(checkedSurface(mesh, job)),
    quantity: "Mean curvature",
  }),
});

const principal = defineMethod({
  name: "curvature.principal",
  about: "The most and the least that the surface curves at each vertex, and in which directions.",
  inputs,
  parameters: {
    show: {
      type: "choice",
      about: "Which of the two the values are.",
      choices: ["maximum", "minimum"],
      default: "maximum",
    },
  },
  run([{ mesh }], { show }, job) {
    const found = principalCurvatures(checkedSurface(mesh, job));
    return {
      values: found[show].slice(),
      quantity: show === "maximum" ? "Maximum curvature" : "Minimum curvature",
      fields: { maximum: found.maximum, minimum: found.minimum },
      directions: { maximum: found.maximumDirections, minimum: found.minimumDirections },
    };
  },
});

function checkedSurface(mesh: TriangleMesh, job: Job): Surface {
  const surface = surfaceOf(mesh);
  const flaw = describeFlaw(surface);
  if (flaw)
    job.warn(`${flaw} Such places have no curvature of their own, and take their neighbours'.`);
  job.progress(0.4);
  return surface;
}

export const CURVATURE_METHODS = [gaussian, mean, principal];
