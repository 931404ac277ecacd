import * as three from "three";
import * as quarks from "three.quarks";
import { STEP_SECONDS, STEPS_PER_SECOND } from "../../src/core/clock";
import { linearColor } from "../../src/core/color";
import { Random } from "../../src/core/random";
import { EARTH_GRAVITY } from "../../src/particles/definition/reach";
import { PICTURE_HEIGHT, PICTURE_WIDTH, type Subject } from "../harness/benchmark";
import { CAMERA, dotSprite, rateOf, type Workload } from "./workloads";

/** None of its own shapes gives a velocity with the same jitter along each axis. */
class JitteredJet extends quarks.PointEmitter {
  constructor(
    private readonly workload: Workload,
    private readonly random: Random,
  ) {
    super();
  }

  override initialize(particle: quarks.Particle): void {
    const { speed, jitter } = this.workload;
    const stray = (): number => this.random.between(-jitter, jitter);
    particle.position.set(0, 0, 0);
    particle.velocity.set(stray(), speed + stray(), stray());
  }
}

export function startQuarks(workload: Workload): Subject {
  const renderer = new three.WebGLRenderer({ powerPreference: "high-performance" });
  renderer.setSize(PICTURE_WIDTH, PICTURE_HEIGHT, false);
  const camera = new three.PerspectiveCamera(CAMERA.fov, PICTURE_WIDTH / PICTURE_HEIGHT);
  camera.position.set(...CAMERA.position);
  camera.lookAt(...CAMERA.target);
  const batches = new quarks.BatchedRenderer();
  const scene = new three.Scene().add(batches);
  const material = materialOf(workload);
  const systems = workload.emitters.map((position, index) => {
    const system = systemOf(workload, material, new Random(index));
    system.emitter.position.set(...position);
    scene.add(system.emitter);
    batches.addSystem(system);
    return system;
  });
  const context = renderer.getContext();
  const pixel = new Uint8Array(4);
  return {
    canvas: renderer.domElement,
    settling: { steps: workload.life * STEPS_PER_SECOND, step: () => batches.update(STEP_SECONDS) },
    frame() {
      batches.update(STEP_SECONDS);
      renderer.render(scene, camera);
    },
    finish: () =>
      Promise.resolve(context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, pixel)),
    counts: () => ({ particles: systems.reduce((sum, each) => sum + each.particleNum, 0) }),
  };
}

function materialOf({ covers }: Workload): three.Material {
  const { pixels, width } = dotSprite();
  const map = new three.DataTexture(pixels, width, width);
  map.magFilter = three.LinearFilter;
  map.minFilter = three.LinearMipmapLinearFilter;
  map.generateMipmaps = map.needsUpdate = true;
  const blending = covers ? three.NormalBlending : three.AdditiveBlending;
  return new three.MeshBasicMaterial({ map, blending, transparent: true });
}

function systemOf(
  workload: Workload,
  material: three.Material,
  random: Random,
): quarks.ParticleSystem {
  const { life, gravity, sizes, colors, opacities } = workload;
  const gradient = new quarks.Gradient(
    colors.map((color, end) => [new quarks.Vector3(...linearColor(color)), end]),
    opacities.map((opacity, end) => [opacity, end]),
  );
  const [first, last] = sizes;
  const line = new quarks.Bezier(first, (2 * first + last) / 3, (first + 2 * last) / 3, last);
  const fall = new quarks.ConstantValue(gravity * EARTH_GRAVITY);
  return new quarks.ParticleSystem({
    material,
    worldSpace: true,
    shape: new JitteredJet(workload, random),
    startLife: new quarks.ConstantValue(life),
    emissionOverTime: new quarks.ConstantValue(rateOf(workload)),
    behaviors: [
      new quarks.ApplyForce(new quarks.Vector3(0, -1, 0), fall),
      new quarks.ColorOverLife(gradient),
      new quarks.SizeOverLife(new quarks.PiecewiseBezier([[line, 0]])),
    ],
  });
}
