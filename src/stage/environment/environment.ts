import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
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
      if (mesh.skeleton) followSkeleton(mesh);
    }
    const still = this.meshes.filter((mesh) => !this.animations.moves(mesh));
    for (const mesh of still) mesh.freezeWorldMatrix();

    this.triangles = worldTriangles(still.filter((mesh) => !optsOut(mesh, "collide")));
    const barriers = still.filter(isBarrier);
    if (barriers.length > 0) this.barriers = worldTriangles(barriers);
    this.shadowCasters = this.meshes.filter((mesh) => !optsOut(mesh, "shadow"));
    this.unreflected = new Set(this.meshes.filter((mesh) => optsOut(mesh, "reflect")));
    this.bounds = boundsOfMeshes(this.meshes);
    this.shadowBounds = this.shadowCasters.length
      ? boundsOfMeshes(this.shadowCasters)
      : this.bounds;
    this.cameras = model.cameras.map((camera) => modelCamera(camera, settings.scale));
    this.lights = new ModelLights(model.lights, settings.scale, this.triangles);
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

/** A skinned mesh's own box is that of its unposed vertices, which may lie anywhere. */
function followSkeleton(mesh: AbstractMesh): void {
  mesh.skeleton?.prepare(true);
  mesh.refreshBoundingInfo({ applySkeleton: true, applyMorph: true });
  mesh.alwaysSelectAsActiveMesh = true;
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
