import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import type { Node } from "@babylonjs/core/node.js";
import { vec3 } from "gl-matrix";
import { EmberwalkError } from "../../core/error";
import type { Bounds, TriangleSoup } from "../../core/geometry";
import type { EnvironmentData } from "../../scene-file/sections/environment";
import { modelCamera, type ModelCamera } from "./model-cameras";
import { ModelLights } from "./model-lights";
import { NodeAnimations } from "./node-animations";
import { worldTriangles } from "./triangles";

/** What the loader keeps of a glTF node's `extras`. */
interface NodeMetadata {
  gltf?: { extras?: Record<string, unknown> };
}

const BODIES_ONLY = "bodies";

/** The model that visitors walk through, placed in world metres with Y up. */
export class Environment {
  readonly meshes: AbstractMesh[];
  readonly shadowCasters: AbstractMesh[];
  /** What has opted out of showing in water, which saves its draws there. */
  readonly unreflected: ReadonlySet<AbstractMesh>;
  /** What bodies and particles collide with: every surface that stands still and has not opted out. */
  readonly triangles: TriangleSoup;
  /** What has `"extras": { "collide": "bodies" }`, and so stops nothing else. */
  readonly barriers?: TriangleSoup;
  /** Round all that is drawn. */
  readonly bounds: Bounds;
  /** Round what casts shadows, which leaves out a far backdrop. */
  readonly shadowBounds: Bounds;
  /** Those that the scene offers. */
  readonly cameras: ModelCamera[];
  readonly lights: ModelLights;
  private readonly animations: NodeAnimations;

  constructor(model: AssetContainer, settings: EnvironmentData) {
    place(model, settings);
    this.animations = new NodeAnimations(settings.animate ? model.animationGroups : []);
    this.animations.pose(0);
    this.meshes = model.meshes.filter((mesh) => mesh.getTotalVertices() > 0);
    if (this.meshes.length === 0) {
      throw new EmberwalkError({
        file: settings.model,
        message: "The model has nothing to show.",
        hint: "Export it again with its meshes included.",
      });
    }
    for (const mesh of this.meshes) {
      mesh.computeWorldMatrix(true);
      refreshBounds(mesh);
    }
    const still = this.meshes.filter((mesh) => !this.animations.moves(mesh));
    for (const mesh of still) mesh.freezeWorldMatrix();

    // A model that moves all over is still something to stand before, as it is at the start.
    const solid = still.length > 0 ? still : this.meshes;
    this.triangles = worldTriangles(solid.filter((mesh) => !optsOut(mesh, "collide")));
    const barriers = still.filter(isBarrier);
    if (barriers.length > 0) this.barriers = worldTriangles(barriers);
    this.shadowCasters = this.meshes.filter((mesh) => !optsOut(mesh, "shadow"));
    this.unreflected = new Set(this.meshes.filter((mesh) => optsOut(mesh, "reflect")));
    this.bounds = boundsOfMeshes(this.meshes);
    this.shadowBounds = this.shadowCasters.length
      ? boundsOfMeshes(this.shadowCasters)
      : this.bounds;
    const cameras = model.cameras.map((camera) => modelCamera(camera, settings.scale));
    const named = (wanted: string): ModelCamera[] => cameras.filter(({ name }) => name === wanted);
    this.cameras = settings.cameras ? [...new Set(settings.cameras)].flatMap(named) : cameras;
    const shining = model.lights.filter(({ parent }) => parent?.isVisible);
    this.lights = new ModelLights(shining, settings.scale, this.triangles);
    // The stage draws with its own camera and lights, to which these have been handed.
    for (const node of [...model.cameras, ...model.lights]) node.setEnabled(false);
  }

  pose(time: number): void {
    this.animations.pose(time);
  }
}

function place(model: AssetContainer, { scale, up }: EnvironmentData): void {
  const root = new TransformNode("environment", model.scene);
  root.scaling.setAll(scale);
  root.rotation.x = up === "z" ? -Math.PI / 2 : 0;
  model.addAllToScene();
  for (const node of [...model.meshes, ...model.transformNodes]) node.parent ??= root;
}

/** The box that a mesh is loaded with is that of its plain vertices, which may lie anywhere. */
function refreshBounds(mesh: AbstractMesh): void {
  const isDeformed = Boolean(mesh.skeleton ?? mesh.morphTargetManager);
  mesh.skeleton?.prepare(true);
  mesh.alwaysSelectAsActiveMesh = isDeformed;
  if (mesh instanceof Mesh && mesh.hasThinInstances) {
    mesh.thinInstanceRefreshBoundingInfo(true, true, true);
  } else if (isDeformed) mesh.refreshBoundingInfo({ applySkeleton: true, applyMorph: true });
}

/** Whether the node, or one that carries it, has `"extras": { [key]: false }`, or is a barrier. */
export function optsOut(node: Node | null, key: "collide" | "shadow" | "reflect"): boolean {
  if (node === null) return false;
  const value = extrasOf(node)[key];
  // Blender writes a custom property that is switched off as 0 or as false.
  return value === false || value === 0 || value === BODIES_ONLY || optsOut(node.parent, key);
}

function isBarrier(node: Node | null): boolean {
  return node !== null && (extrasOf(node).collide === BODIES_ONLY || isBarrier(node.parent));
}

function extrasOf(node: Node): Record<string, unknown> {
  return (node.metadata as NodeMetadata | null)?.gltf?.extras ?? {};
}

function boundsOfMeshes(meshes: readonly AbstractMesh[]): Bounds {
  const bounds: Bounds = {
    min: [Infinity, Infinity, Infinity],
    max: [-Infinity, -Infinity, -Infinity],
  };
  for (const mesh of meshes) {
    const { minimumWorld, maximumWorld } = mesh.getBoundingInfo().boundingBox;
    vec3.min(bounds.min, bounds.min, minimumWorld.asArray());
    vec3.max(bounds.max, bounds.max, maximumWorld.asArray());
  }
  return bounds;
}
