import type { ExtensibleProperty, Node, Primitive } from "@gltf-transform/core";
import type { Visibility } from "@gltf-transform/extensions";
import type { Extras, MeshNode } from "../../character";
import { floatsOf, instanceCountOf, vertexCountOf } from "./accessors";

/** What there is to keep of one primitive of a node, with all its instances, beside its mesh. */
export function readMeshNode(node: Node, primitive: Primitive, triangles: number): MeshNode {
  const line: Node[] = [];
  for (let each: Node | null = node; each; each = each.getParentNode()) line.unshift(each);
  const inherited = line.map(extrasOf).filter((extras) => extras !== undefined);
  const [copies, vertices] = [instanceCountOf(node), vertexCountOf(primitive)];
  const attributes = primitive.listSemantics().flatMap((name) => {
    const accessor = primitive.getAttribute(name);
    if (!name.startsWith("_") || !accessor || accessor.getType().startsWith("MAT")) return [];
    const width = accessor.getElementSize();
    const once = floatsOf(accessor, width, vertices);
    const values = new Float32Array(once.length * copies).map(
      (_, at) => once[at % once.length] || 0,
    );
    return [{ name, width, values }];
  });
  return {
    name: node.getName(),
    vertices: vertices * copies,
    triangles: triangles * copies,
    hidden: line.some(
      (each) => each.getExtension<Visibility>("KHR_node_visibility")?.getVisible() === false,
    ),
    extras: inherited.length > 0 ? inherited.reduce((all, own) => ({ ...all, ...own })) : undefined,
    attributes,
  };
}

/** Undefined unless they are an object with something in it. */
export function extrasOf(property: ExtensibleProperty): Extras | undefined {
  const extras: unknown = property.getExtras();
  const isObject = typeof extras === "object" && extras !== null && !Array.isArray(extras);
  return isObject && Object.keys(extras).length > 0 ? (extras as Extras) : undefined;
}
