/** VCC, our own file of one character. The bytes are specified in docs/vcc.md. */
import type { Problem } from "../../../core/error";
import { vertexCount } from "../../../mesh/triangle-mesh";
import { INFLUENCES } from "../../../rig/skin";
import { createCharacter, type Character } from "../../character";
import { placeNodes } from "../../mesh-nodes";
import { ByteReader, ByteWriter } from "./bytes";
import { listSections, openSection, packSections } from "./container";
import { readMesh, writeMesh, type MeshSection } from "./mesh-section";
import { readMotion, writeMotion, type MotionSection } from "./motion-section";
import { readNodes, writeNodes, type NodeSection } from "./node-section";
import { readSkin, writeSkin, type SkinSection } from "./skin-section";
import { readTextures, writeTextures, type TextureSection } from "./texture-section";

/** What each section of a VCC file holds. */
interface VccSections {
  motion: MotionSection;
  skin: SkinSection;
  mesh: MeshSection;
  texture: TextureSection;
  nodes: NodeSection;
  notice: { copyright: string };
}

type SectionName = keyof VccSections;

interface Codec<Contents> {
  tag: string;
  read: (reader: ByteReader) => Contents;
  write: (out: ByteWriter, contents: Contents) => void;
}

/** In the order in which they are written. */
const CODECS: { [Name in SectionName]: Codec<VccSections[Name]> } = {
  motion: { tag: "MOTN", read: readMotion, write: writeMotion },
  skin: { tag: "SKIN", read: readSkin, write: writeSkin },
  mesh: { tag: "MESH", read: readMesh, write: writeMesh },
  texture: { tag: "TEXR", read: readTextures, write: writeTextures },
  nodes: { tag: "NODE", read: readNodes, write: writeNodes },
  notice: {
    tag: "NOTE",
    read: (reader) => ({ copyright: reader.text("the notice") }),
    write: (out, { copyright }) => out.text(copyright),
  },
};

const NAMES = Object.keys(CODECS) as SectionName[];

export function writeVcc(character: Character): Uint8Array {
  const { skeleton, clips, weights, mesh, morphs, materials, nodes, copyright } = character;
  return writeVccSections({
    motion: skeleton && { skeleton, clips },
    skin: skeleton && weights && { jointCount: skeleton.jointCount, weights },
    mesh: mesh && { mesh, morphs },
    texture: materials.length > 0 ? { materials } : undefined,
    nodes: nodes && placeNodes(character) && { nodes },
    notice: copyright ? { copyright } : undefined,
  });
}

/** A file of any of the sections. */
export function writeVccSections(sections: Partial<VccSections>): Uint8Array {
  const pack = <Name extends SectionName>(name: Name): [string, Uint8Array][] => {
    const contents: VccSections[Name] | undefined = sections[name];
    if (!contents) return [];
    const out = new ByteWriter();
    CODECS[name].write(out, contents);
    return [[CODECS[name].tag, out.finish()]];
  };
  return packSections(NAMES.flatMap(pack));
}

/**
 * One section, or undefined if the file has none of that kind. No other section is looked at, so
 * this works on a file whose others are damaged or have not arrived.
 */
export function readVccSection<Name extends SectionName>(
  bytes: Uint8Array,
  name: Name,
  file = "character.vcc",
): VccSections[Name] | undefined {
  const entry = listSections(bytes, file).find(({ tag }) => tag === CODECS[name].tag);
  if (!entry) return undefined;
  const reader = openSection(bytes, entry, file);
  const contents = CODECS[name].read(reader);
  reader.expectEnd();
  return contents;
}

/** @throws EmberwalkError with an offset, if the file is cut short, damaged or inconsistent. */
export function readVcc(
  bytes: Uint8Array,
  file: string,
): { character: Character; warnings: Problem[] } {
  const entries = listSections(bytes, file);
  const read = <Name extends SectionName>(name: Name): VccSections[Name] | undefined =>
    readVccSection(bytes, name, file);
  const [motion, skin, shape] = [read("motion"), read("skin"), read("mesh")];
  const refuse = (name: SectionName, fault: string): void => {
    const { tag, offset } = entries.filter((entry) => entry.tag === CODECS[name].tag)[0];
    new ByteReader(bytes, file, offset).fail(`The section ${tag} ${fault}.`);
  };
  const expectSame = (name: SectionName, what: string, found: number, wanted: number): void => {
    if (found !== wanted) refuse(name, `is for ${found} ${what}, and the file has ${wanted}`);
  };

  const character = createCharacter({ ...motion, ...read("texture"), ...read("notice") });
  const notes = entries
    .filter((entry) => !NAMES.some((name) => CODECS[name].tag === entry.tag))
    .map(({ tag }) => `The section ${tag} is unknown, and is left out.`);
  if (shape) character.mesh = shape.mesh;
  if (skin && shape && motion) {
    expectSame(
      "skin",
      "vertices",
      skin.weights.joints.length / INFLUENCES,
      vertexCount(shape.mesh),
    );
    expectSame("skin", "joints", skin.jointCount, motion.skeleton.jointCount);
    character.weights = skin.weights;
  } else if (skin) notes.push("The weights are left out: they need both a mesh and a skeleton.");
  if (shape?.morphs && motion) {
    expectSame("mesh", "morph targets", shape.morphs.length, motion.skeleton.morphs.length);
    character.morphs = shape.morphs;
  } else if (shape?.morphs) notes.push("The morph targets are left out: they need a skeleton.");
  if (shape) character.nodes = read("nodes")?.nodes;
  if (character.nodes && !placeNodes(character)) refuse("nodes", "does not fit the mesh");
  return { character, warnings: notes.map((message) => ({ file, message })) };
}
