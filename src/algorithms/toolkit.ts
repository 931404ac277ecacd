// What users' own code works with: in the package's API, and as the argument of a module's function.
// Every name here is public, and is documented in docs/workshop.md.
export { EmberwalkError } from "../core/error";
export { vertexNormals } from "../mesh/normals";
export { describeTopology } from "../mesh/surface/topology";
export { triangleCount, vertexCount, type TriangleMesh } from "../mesh/triangle-mesh";
export { weldVertices } from "../mesh/weld";
export type { Clip, Track } from "../rig/clip";
export { humanLimits } from "../rig/humanoid/human-limits";
export type { JointLimit } from "../rig/ik/limits";
export { Skeleton, type JointDefinition } from "../rig/skeleton";
export { createCharacter, createMaterial } from "./character";
export type { Character, Material, Texture, WeightTable } from "./character";
export { jointMatrices, poseMesh } from "./deform";
export { clipFromFrames, poseAt, readFrames, readJoint, writeJoint } from "./frames";
export { defineMethod, type Method, type Parameter, type Result } from "./method";
export { reach } from "./reach";
