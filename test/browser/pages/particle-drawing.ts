/** Draws particles in a bare Babylon scene, with no tone mapping, and hands back the pixels. */
import { FreeCamera } from "@babylonjs/core/Cameras/freeCamera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { MirrorTexture } from "@babylonjs/core/Materials/Textures/mirrorTexture.js";
import { Color3, Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { Viewport } from "@babylonjs/core/Maths/math.viewport.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import { DepthRenderer } from "@babylonjs/core/Rendering/depthRenderer.js";
import { Scene } from "@babylonjs/core/scene.js";
import { createParticles } from "../../../src/particles-gpu/particles";

const SIZE = 96;
const DARK = { skyColor: [0, 0, 0], groundColor: [0, 0, 0], sunColor: [0, 0, 0] };
const canvas = document.body.appendChild(document.createElement("canvas"));
const copy = new OffscreenCanvas(SIZE, SIZE).getContext("2d", { willReadFrequently: true });
let engine, scene, camera, particles, depth, shimmer, firstShaders;
let pointDraws = 0;
let litter = [];
let warnings = [];

/** Two frames side by side: the first red above and green below, the second blue. */
async function readImage(path) {
  if (path !== "frames.png") throw new Error("No such file");
  const image = new OffscreenCanvas(60, 30);
  const pen = image.getContext("2d");
  const patches = { red: [0, 0, 30, 15], lime: [0, 15, 30, 15], blue: [30, 0, 30, 30] };
  for (const [color, patch] of Object.entries(patches)) {
    pen.fillStyle = color;
    pen.fillRect(...patch);
  }
  return image.convertToBlob();
}

/** A quarter turn of view, so that 4 m away a metre is 12 pixels. */
function createCamera() {
  return Object.assign(new FreeCamera("eye", Vector3.Zero(), scene), {
    fov: Math.PI / 2,
    minZ: 0.1,
  });
}

function aim(aimed, eye, target, up = [0, 1, 0]) {
  aimed.position.fromArray(eye);
  aimed.upVector.fromArray(up);
  aimed.setTarget(Vector3.FromArray(target));
}

const particleShaders = () =>
  Object.values(engine._compiledEffects).filter((effect) =>
    effect.getUniformNames().includes("firstRecord"),
  );

/** Until the returned function is called, WebGL2 has points of one pixel and textures of one row. */
function cramp() {
  const gl = engine._gl;
  const caps = engine.getCaps();
  const { maxTextureSize } = caps;
  const { getParameter, drawArrays } = WebGL2RenderingContext.prototype;
  caps.maxTextureSize = 1;
  gl.getParameter = (name) =>
    name === gl.ALIASED_POINT_SIZE_RANGE ? [1, 1] : getParameter.call(gl, name);
  gl.drawArrays = (mode, ...range) => {
    if (mode === gl.POINTS) pointDraws++;
    drawArrays.call(gl, mode, ...range);
  };
  return () => {
    caps.maxTextureSize = maxTextureSize;
    delete gl.getParameter;
  };
}

async function start({ renderer, rightHanded = true, cramped = false }) {
  canvas.width = canvas.height = SIZE;
  canvas.style.cssText = `width: ${SIZE}px; height: ${SIZE}px`;
  if (!engine) {
    engine =
      renderer === "webgpu"
        ? new WebGPUEngine(canvas, { antialias: false })
        : new Engine(canvas, false);
    await engine.initAsync?.();
  }
  scene?.dispose();
  litter = [];
  scene = new Scene(engine);
  scene.useRightHandedSystem = rightHanded;
  camera = createCamera();
  const sampling = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
  const type = Constants.TEXTURETYPE_FLOAT;
  depth = new DepthRenderer(scene, type, camera, false, sampling, true).getDepthMap();
  camera.customRenderTargets.push(depth);
  const uncramp = cramped && !engine.isWebGPU ? cramp() : undefined;
  particles = await createParticles(scene, { readImage, onWarning: (what) => warnings.push(what) });
  uncramp?.();
  particles.setDepth(depth);
  firstShaders = particleShaders();
  shimmer = undefined;
}

function addBox({ at, size, color, alpha = 1 }) {
  const box = CreateBox("box", { width: size[0], height: size[1], depth: size[2] }, scene);
  box.position.fromArray(at);
  const emissiveColor = Color3.FromArray(color);
  const material = new StandardMaterial("box", scene);
  box.material = Object.assign(material, { emissiveColor, alpha, disableLighting: true });
  litter.push(box);
}

/** Replaces what is in the scene, and runs it. Each of `layers` is an effect of its own. */
async function arrange({ layers = [], effects = [], boxes = [], steps = 1, ...options }) {
  const { manager } = particles;
  for (const thing of litter.splice(0)) thing.dispose();
  for (const effect of manager.effects) effect.remove();
  scene.activeCameras = [];
  scene.activeCamera = camera;
  camera.viewport = new Viewport(0, 0, 1, 1);
  aim(camera, [0, 0, 4], [0, 0, 0]);
  warnings = [];
  scene.clearColor = new Color4(...(options.background ?? [0, 0, 0]), 1);
  scene.fogMode = options.fog ? Scene.FOGMODE_EXP : Scene.FOGMODE_NONE;
  scene.fogDensity = options.fog ?? 0;
  particles.setSurroundings({ ...DARK, sunDirection: [0, 1, 0], ...options.surroundings });
  particles.setReducedMotion(options.gentle ?? false);
  particles.setLamps(() => options.lamps ?? []);
  manager.setViewers([]);
  boxes.forEach(addBox);
  layers.forEach(({ at = [0, 0, 0], settings, ...layer }, index) => {
    const once = { name: "only", life: 10, emission: { bursts: [{ count: 1 }], fixed: true } };
    manager.define(`layer ${index}`, { layers: [{ ...once, ...layer }] });
    manager.add({ id: `layer ${index}`, effect: `layer ${index}`, position: at, ...settings });
  });
  effects.forEach((effect, index) => manager.add({ id: `effect ${index}`, ...effect }));
  for (let step = 0; step < steps; step++) manager.step();
  await Promise.all([particles.whenReady(), scene.whenReadyAsync()]);
  while (!depth.isReadyForRendering()) await new Promise((resolve) => setTimeout(resolve, 10));
}

function draw({ eye = [0, 0, 4], target = [0, 0, 0], up = undefined, fraction = 1 } = {}) {
  aim(camera, eye, target, up);
  particles.prepare(fraction);
  engine.beginFrame();
  scene.render();
  engine.endFrame();
  copy.drawImage(canvas, 0, 0);
  return {
    pixels: btoa(String.fromCharCode(...copy.getImageData(0, 0, SIZE, SIZE).data)),
    drawCalls: particles.drawCalls,
    shaders: Object.keys(engine._compiledEffects).length,
    lateShaders: particleShaders().filter((effect) => !firstShaders.includes(effect)).length,
    pointDraws,
    time: particles.manager.time,
    warnings,
  };
}

/** The first camera takes the left half of the picture, and one at `eye` the right. */
function addSecondCamera(eye) {
  const second = createCamera();
  aim(second, eye, [0, 0, 0]);
  camera.viewport = new Viewport(0, 0, 0.5, 1);
  second.viewport = new Viewport(0.5, 0, 0.5, 1);
  scene.activeCameras = [camera, second];
  litter.push(second);
}

/** What a mirror in the plane y = 0 sees: the sum and mean row of its red, green and blue. */
async function reflect(view) {
  const mirror = new MirrorTexture("mirror", SIZE, scene);
  mirror.mirrorPlane = new Plane(0, -1, 0, 0);
  mirror.renderList = [...scene.meshes];
  scene.customRenderTargets.push(mirror);
  await scene.whenReadyAsync(true);
  particles.showIn(mirror);
  draw(view);
  const pixels = await mirror.readPixels();
  mirror.dispose();
  return [0, 1, 2].map((channel) => {
    const values = pixels.filter((_, at) => at % 4 === channel);
    const sum = values.reduce((total, value) => total + value, 0);
    const rows = values.reduce((total, value, at) => total + value * Math.floor(at / SIZE), 0);
    return { sum, row: rows / sum };
  });
}

async function addShimmer() {
  shimmer ??= particles.createShimmerPass(camera);
  while (!shimmer.isReady()) await new Promise((resolve) => setTimeout(resolve, 10));
}

async function loseContext() {
  const switcher = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
  engine.onContextLostObservable.addOnce(() => setTimeout(() => switcher?.restoreContext()));
  if (switcher) switcher.loseContext();
  else engine._device.destroy();
  await new Promise((resolve) => engine.onContextRestoredObservable.addOnce(resolve));
  await Promise.all([particles.whenReady(), scene.whenReadyAsync()]);
}

/** How many textures the engine holds once the scene is gone. */
function leftovers() {
  scene.dispose();
  return engine.getLoadedTexturesCache().filter(({ width }) => width > 1).length;
}

window.lab = { start, arrange, draw, addSecondCamera, reflect, addShimmer, loseContext, leftovers };
