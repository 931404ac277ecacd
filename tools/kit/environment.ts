import type { Document, Material, Node } from "@gltf-transform/core";
import { KHRNodeVisibility } from "@gltf-transform/extensions";
import { compactPrimitive } from "@gltf-transform/functions";
import { bake } from "./bake/bake";
import { compress, createDocument, createPrimitive } from "./gltf";
import { createMaterial } from "./material";
import { ROLES, type Part, type Prop, type Role, type Stuff } from "./prop";
import { merge } from "./shape";

/** A compressed model with one draw for each stuff in each role, and its light baked in. */
export async function createEnvironment(
  name: string,
  prop: Prop,
  occlusionRays: number,
): Promise<Document> {
  const document = createDocument(name);
  const [scene] = document.getRoot().listScenes();
  const parts = batch(prop.filter((piece) => "shape" in piece));
  const lamps = prop.filter((piece) => "candela" in piece);
  const materials = new Map<Stuff, Material>();
  for (const { stuff, role, shape } of await bake(parts, lamps, occlusionRays)) {
    const material = materials.get(stuff) ?? (await createMaterial(document, stuff, "webp"));
    materials.set(stuff, material);
    const primitive = compactPrimitive(createPrimitive(document, shape, stuff, material));
    const title = `${stuff.name} (${role})`;
    const mesh = document.createMesh(title).addPrimitive(primitive);
    scene.addChild(createNode(document, title, stuff, role).setMesh(mesh));
  }
  return compress(document);
}

function batch(parts: Part[]): Part[] {
  const groups = new Map<string, Part[]>();
  for (const part of parts) {
    const key = `${part.stuff.name} ${part.role}`;
    groups.set(key, groups.get(key) ?? []);
    groups.get(key)?.push(part);
  }
  return [...groups.values()].map((group) => ({
    ...group[0],
    shape: merge(group.map(({ shape }) => shape)),
  }));
}

/** A node that tells Emberwalk its role. */
function createNode(document: Document, name: string, { reflect = true }: Stuff, role: Role): Node {
  const { visible, ...extras } = ROLES[role];
  const node = document.createNode(name).setExtras({ ...extras, reflect });
  if (visible) return node;
  const visibility = document.createExtension(KHRNodeVisibility);
  return node.setExtension(
    visibility.extensionName,
    visibility.createVisibility().setVisible(false),
  );
}
