import type { AssetContainer } from "@babylonjs/core/assetContainer.js";
import type { PBRMaterial } from "@babylonjs/core/Materials/PBR/pbrMaterial.js";
import { Matrix, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { AbstractMesh } from "@babylonjs/core/Meshes/abstractMesh.js";
import type { TransformNode } from "@babylonjs/core/Meshes/transformNode.js";
import { boundsOf, type TriangleSoup } from "../../../core/geometry";
import type { PropData } from "../../../scene-file/sections/scenery";
import { optsOut } from "../../environment/environment";
import {
  hasTriangles,
  indicesOf,
  joinAlike,
  joinShapes,
  nodeNameOf,
  PAINT_KINDS,
  placementsOf,
  readColumns,
  type Shape,
} from "../../models/shape";
import { transformDirections, transformPoints } from "../../models/transform";
import { swayColumn, swayOfMaterial } from "../sway/sway-column";

/** All of a prop that has one material. */
interface PropPart extends Shape {
  material: PBRMaterial;
}

/** A model as it stands still: upright, in metres, about the point that it stands on. */
export interface PropModel {
  parts: PropPart[];
  /** The triangles that have not opted out of collision. */
  solid: TriangleSoup;
}

type PropSettings = Pick<PropData, "node" | "scale" | "up" | "sway">;

/** Flattens a loaded model, or one node of it, into one part for each material. */
export function readPropModel(container: AssetContainer, settings: PropSettings): PropModel {
  const nodes = [...container.transformNodes, ...container.meshes];
  const root = nodes.find(({ name }) => name === settings.node);
  const belongs = (mesh: AbstractMesh): boolean => {
    if (!root) return settings.node === undefined;
    // The loader hangs a skinned mesh beside its joints, and not on its node.
    const isOwnSkin = mesh.skeleton !== null && nodeNameOf(mesh) === root.name;
    return mesh === root || mesh.isDescendantOf(root) || isOwnSkin;
  };
  const toProp = propSpace(root, settings);
  const pieces = container.meshes
    .filter((mesh) => belongs(mesh) && mesh.isVisible && hasTriangles(mesh))
    .flatMap((mesh) =>
      placementsOf(mesh).map((world) => ({ mesh, ...readShape(mesh, world.multiply(toProp)) })),
    )
    .filter(({ indices }) => indices.length > 0);

  const { min, max } = boundsOf(joinShapes(pieces, ["position"]).columns.position);
  for (const { mesh, columns } of pieces) {
    const metres = settings.sway ?? swayOfMaterial(mesh.material);
    columns.sway = swayColumn(mesh, columns.position, { foot: min[1], top: max[1] }, metres);
  }
  const solid = joinShapes(
    pieces.filter(({ mesh }) => !optsOut(mesh, "collide")),
    ["position"],
  );
  return {
    parts: joinAlike(pieces, ({ mesh }) => [mesh.material?.uniqueId]).map(({ mesh, ...shape }) => ({
      ...shape,
      material: mesh.material as PBRMaterial,
    })),
    solid: { positions: solid.columns.position, indices: solid.indices },
  };
}

function propSpace(root: TransformNode | undefined, { scale, up }: PropSettings): Matrix {
  const { x, y, z } = root?.computeWorldMatrix(true).getTranslation() ?? Vector3.Zero();
  return Matrix.Translation(-x, -y, -z)
    .multiply(Matrix.RotationX(up === "z" ? -Math.PI / 2 : 0))
    .multiply(Matrix.Scaling(scale, scale, scale));
}

function readShape(mesh: AbstractMesh, matrix: Matrix): Shape {
  mesh.skeleton?.prepare(true);
  const position = transformPoints(mesh.getPositionData(true, true) ?? [], matrix);
  const columns: Shape["columns"] = { position, ...readColumns(mesh, PAINT_KINDS) };
  const isMirrored = matrix.determinant() < 0;
  const normals = mesh.getNormalsData(true, true);
  if (normals) {
    columns.normal = transformDirections(normals, 3, Matrix.Transpose(Matrix.Invert(matrix)));
  }
  const tangents = mesh.getVerticesData("tangent");
  if (tangents) {
    const flip = (value: number, index: number): number =>
      isMirrored && index % 4 === 3 ? -value : value;
    columns.tangent = transformDirections(tangents, 4, matrix).map(flip);
  }
  if (columns.color?.length === position.length) columns.color = withAlpha(columns.color);
  const indices = Uint32Array.from(indicesOf(mesh));
  return { columns, indices: isMirrored ? indices.reverse() : indices };
}

function withAlpha(colors: Float32Array): Float32Array {
  return Float32Array.from({ length: (colors.length / 3) * 4 }, (_, index) =>
    index % 4 === 3 ? 1 : colors[index - Math.floor(index / 4)],
  );
}
