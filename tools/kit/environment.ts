import type { Document, Material } from "@gltf-transform/core";
import { KHRLightsPunctual } from "@gltf-transform/extensions";
import { compactPrimitive, meshopt, weld } from "@gltf-transform/functions";
import { MeshoptEncoder } from "meshoptimizer";
import { createDocument, createPrimitive } from "./gltf";
import { createMaterial } from "./material";
import { createOcclusion } from "./occlusion";
import type { Lamp, Part, Prop, Role, Stuff } from "./prop";
import { merge, paint } from "./shape";
import { scale } from "./vector";

/** How a node tells Emberwalk its role. */
const EXTRAS: Record<Role, Record<string, boolean>> = {
  solid: {},
  soft: { collide: false },
  backdrop: { collide: false, shadow: false },
};

/** A compressed model with one draw for each stuff in each role, and occlusion baked in. */
export async function createEnvironment(name: string, prop: Prop): Promise<Document> {
  const document = createDocument(name);
  const [scene] = document.getRoot().listScenes();
  const batches = batch(prop.filter((piece) => "shape" in piece));
  const near = batches.filter(({ role }) => role !== "backdrop");
  const occlusionAt = createOcclusion(merge(near.map(({ shape }) => shape)));
  const materials = new Map<Stuff, Material>();

  for (const { stuff, role, shape } of batches) {
    const material = materials.get(stuff) ?? (await createMaterial(document, stuff, "webp"));
    materials.set(stuff, material);
    const shaded =
      role === "backdrop" || stuff.occlusion === 0
        ? shape
        : paint(shape, (vertex) => scale(vertex.colour, 1 - stuff.occlusion * occlusionAt(vertex)));
    const primitive = compactPrimitive(createPrimitive(document, shaded, stuff, material));
    const title = `${stuff.name} (${role})`;
    const mesh = document.createMesh(title).addPrimitive(primitive);
    scene.addChild(document.createNode(title).setMesh(mesh).setExtras(EXTRAS[role]));
  }
  prop.filter((piece) => "candela" in piece).forEach((lamp, n) => addLamp(document, lamp, n));

  await MeshoptEncoder.ready;
  return document.transform(weld(), meshopt({ encoder: MeshoptEncoder, quantizePosition: 16 }));
}

function batch(parts: Part[]): Part[] {
  const groups = new Map<string, Part[]>();
  for (const part of parts) {
    const key = `${part.stuff.name} ${part.role}`;
    groups.set(key, [...(groups.get(key) ?? []), part]);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    shape: merge(group.map(({ shape }) => shape)),
  }));
}

function addLamp(document: Document, lamp: Lamp, index: number): void {
  const lights = document.createExtension(KHRLightsPunctual);
  const name = `Lamp ${index + 1}`;
  const light = lights
    .createLight(name)
    .setType("point")
    .setColor(lamp.colour)
    .setIntensity(lamp.candela)
    .setRange(lamp.range);
  const node = document.createNode(name).setTranslation(lamp.position);
  document.getRoot().listScenes()[0].addChild(node.setExtension(lights.extensionName, light));
}
