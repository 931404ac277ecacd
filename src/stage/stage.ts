import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { SceneInstrumentation } from "@babylonjs/core/Instrumentation/sceneInstrumentation.js";
import type { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { InstancedMesh } from "@babylonjs/core/Meshes/instancedMesh.js";
import { Observable } from "@babylonjs/core/Misc/observable.js";
import { Scene } from "@babylonjs/core/scene.js";
import { vec3 } from "gl-matrix";
import type { SceneData } from "../scene-file/schema";
import { ECONOMIES } from "./economy";
import type { Environment } from "./environment/environment";
import { fitTarget } from "./fit-target";
import { AmbientOcclusion } from "./light/ambient-occlusion";
import { showBakedLight } from "./light/baked-light-plugin";
import { KeyLight } from "./light/key-light";
import type { LocalLight } from "../core/local-light";
import { placedLight } from "./light/placed-light";
import { SurfaceLight } from "./light/surface-light";
import { surroundingsOf, type Surroundings } from "./light/surroundings";
import { createViewDepth, isViewDepthReady } from "./light/view-depth";
import { PostChain } from "./post/post-chain";
import type { Quality } from "./quality";
import { whenDrawable } from "./readiness";
import { sampleAmbient } from "./sky/ambient";
import type { Atmosphere } from "./sky/atmosphere";
import type { Daylight } from "./sky/daylight";
import { Sky } from "./sky/sky";
import { ViewCamera } from "./view-camera";
import { Water } from "./water/water";

const LEAST_FAR_METRES = 600;
/** The far plane lies this many times the model's diagonal away. */
const FAR_PER_DIAGONAL = 4;

/** An empty Babylon scene in our conventions. Disposing of it frees all that was built in it. */
export function createScene(engine: AbstractEngine): Scene {
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  // Input is roam/'s job, and picking is navigation/'s.
  scene.detachControl();
  return scene;
}

/** Everything that turns meshes into a picture: camera, sky, light, shadow, water and finish. */
export class Stage {
  readonly camera: ViewCamera;
  readonly viewDepth: RenderTargetTexture;
  /** The light of the sky as it is now. */
  surroundings: Surroundings;
  /** Tells of new surroundings before each frame in which the sky has changed. */
  readonly onRelit = new Observable<Surroundings>();
  /** Tells the time before each frame, once the camera and the light are set. */
  readonly onDraw = new Observable<number>();
  /** What is given up to hold the frame rate. */
  economy = ECONOMIES[0];
  readonly post: PostChain;
  readonly water?: Water;
  private readonly sky: Sky;
  private readonly keyLight: KeyLight;
  private readonly surfaceLight: SurfaceLight;
  private readonly occlusion?: AmbientOcclusion;
  private lamps: LocalLight[] = [];
  private readonly counters: SceneInstrumentation;
  private shownDaylight?: Daylight;

  constructor(
    readonly scene: Scene,
    private readonly environment: Environment,
    readonly atmosphere: Atmosphere,
    data: Pick<SceneData, "lights" | "water">,
    readonly quality: Quality,
    nearMetres: number,
  ) {
    const diagonal = vec3.distance(environment.bounds.min, environment.bounds.max);
    const far = Math.max(LEAST_FAR_METRES, FAR_PER_DIAGONAL * diagonal);
    this.camera = new ViewCamera(scene, [nearMetres, far]);
    scene.activeCamera = this.camera;
    this.viewDepth = createViewDepth(this.camera);
    this.post = new PostChain(this.camera, quality, atmosphere.settings.exposure);

    this.sky = new Sky(scene, atmosphere);
    this.keyLight = new KeyLight(scene, environment.shadowBounds, quality.shadowSize);
    if (quality.ambientOcclusion)
      this.occlusion = new AmbientOcclusion(this.camera, this.viewDepth);
    this.surfaceLight = new SurfaceLight(
      scene,
      this.keyLight.receiverOffset,
      this.occlusion?.texture,
    );
    this.setLamps(data.lights);

    if (data.water.length > 0) {
      const { camera, viewDepth } = this;
      const { reflectionScale } = quality;
      const { unreflected } = environment;
      const options = { camera, viewDepth, reflectionScale, unreflected, skyCube: this.sky.cube };
      this.water = new Water(data.water, options);
    }
    this.surroundings = this.relight();

    const casters = new Set(environment.shadowCasters);
    for (const mesh of environment.meshes) this.addMesh(mesh, casters.has(mesh));
    this.counters = new SceneInstrumentation(scene);
  }

  /** Draw calls in the last frame, over all passes. */
  get drawCalls(): number {
    return this.counters.drawCallsCounter.current;
  }

  get shadowMap(): RenderTargetTexture {
    return this.keyLight.shadowMap;
  }

  /** Lights a mesh of the scene, and lets it receive and cast shadows. */
  addMesh(mesh: AbstractMesh, castsShadow = true): void {
    (mesh instanceof InstancedMesh ? mesh.sourceMesh : mesh).receiveShadows = true;
    if (castsShadow) this.keyLight.addCaster(mesh);
    if (!mesh.material) return;
    showBakedLight(mesh);
    this.surfaceLight.addMaterial(mesh.material);
    for (const texture of mesh.material.getActiveTextures()) {
      texture.anisotropicFilteringLevel = this.quality.anisotropy;
    }
  }

  /** Replaces the lamps of the scene file. */
  setLamps(lights: SceneData["lights"]): void {
    this.lamps = lights.map(placedLight);
  }

  /** The lamps of the scene file and of the model, where they are now. */
  sceneLights(): LocalLight[] {
    return [...this.lamps, ...this.environment.lights.current()];
  }

  /** Resolves once the next frame will be drawn whole. */
  whenDrawable(signal?: AbortSignal): Promise<void> {
    const passesReady = (): boolean =>
      isViewDepthReady(this.viewDepth) &&
      this.post.isReady() &&
      (this.occlusion?.isReady() ?? true);
    return whenDrawable(this.scene, passesReady, signal);
  }

  /**
   * Draws one frame from where the camera stands.
   * @param time Seconds on the walkthrough's clock.
   * @param effectLights What shines besides the model's lights and the scene file's.
   */
  draw(time: number, effectLights: readonly LocalLight[]): void {
    const { camera } = this;
    fitTarget(this.viewDepth, camera.getEngine());
    this.occlusion?.fit(this.economy.occlusion);
    this.atmosphere.update(time);
    if (this.atmosphere.daylight !== this.shownDaylight) {
      this.surroundings = this.relight();
      this.onRelit.notifyObservers(this.surroundings);
    }
    this.sky.update(camera, time);
    this.water?.update(time, this.economy.mirror);
    this.keyLight.update(camera.position);
    const lights = [...effectLights, ...this.sceneLights()];
    this.surfaceLight.update(camera, lights, this.surroundings.haze);
    this.onDraw.notifyObservers(time);
    this.scene.render();
  }

  /** Lights everything by the atmosphere as it now is. */
  private relight(): Surroundings {
    const { atmosphere } = this;
    const { keyDirection, keyColor } = (this.shownDaylight = atmosphere.daylight);
    const key = this.environment.lights.sun ?? { direction: keyDirection, color: keyColor };
    const ambient = sampleAmbient(atmosphere);
    const surroundings = surroundingsOf(atmosphere, ambient, key);
    this.sky.repaint(ambient);
    this.keyLight.aim(key);
    this.water?.setSurroundings(surroundings);
    return surroundings;
  }
}
