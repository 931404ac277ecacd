import { decodeText } from "../core/decode-text";
import { EmberwalkError, type Problem } from "../core/error";
import { checkLimit } from "../core/model-limits";
import { CUT_SHORT, quote } from "../core/text-lines";
import { colorFractions } from "./file-colors";
import { ElementList, VertexList, type ElementContext } from "./obj-elements";
import { NONE, SMOOTHING_OFF, SMOOTHING_UNSTATED, type ObjMesh } from "./obj-mesh";
import {
  forEachStatement,
  mistake,
  nameOf,
  numberAt,
  problemAt,
  unquote,
  type Statement,
} from "./statements";

/** Statements of the format that change nothing in how a polygon mesh looks. */
const IGNORED = new Set(
  (
    "o g vp cstype deg bmat step parm trim hole scrv sp end con mg curv2 bevel c_interp d_interp " +
    "lod maplib usemap shadow_obj trace_obj ctech stech"
  ).split(" "),
);

/** How C libraries print the result of normalising a zero vector. */
const NOT_A_NUMBER = /^[+-]?(nan|inf|1\.#)/i;

const MOST_WARNINGS = 5;

/**
 * Reads a Wavefront OBJ file, keeping its own vertex and face order.
 *
 * @param file The name to use in messages.
 * @throws EmberwalkError with the line of the first mistake.
 */
export function readObj(bytes: Uint8Array, file: string): { mesh: ObjMesh; warnings: Problem[] } {
  const reader = new ObjReader();
  forEachStatement(decodeText(bytes).text, file, (statement) => reader.read(statement));
  return { mesh: reader.finish(file), warnings: [...reader.warnings.values()] };
}

class ObjReader implements ElementContext {
  readonly positions = new VertexList("vertex", 3);
  readonly uvs = new VertexList("texture coordinate", 2);
  readonly normals = new VertexList("normal", 3);
  material = NONE;

  smoothing = SMOOTHING_UNSTATED;
  /** The first of each kind, by message. */
  readonly warnings = new Map<string, Problem>();

  /** Reaches as far as the last vertex with a colour; NaN for those without. */
  private readonly colors: number[] = [];
  private readonly faces = new ElementList();
  private readonly lines = new ElementList();
  private readonly points = new ElementList();
  private readonly materialNames = new Map<string, number>();

  private readonly smoothingNames = new Map<string, number>();
  private readonly libraries = new Map<string, number>();

  read(statement: Statement): void {
    switch (statement.keyword) {
      case "v":
        return this.readVertex(statement);
      case "vt":
        return this.uvs.add(statement, textureCoordinate);
      case "vn":
        return this.normals.add(statement, zeroIfNaN);
      case "f":
      case "fo":
        return this.readFace(statement);
      case "l":
        return this.lines.add(statement, this);
      case "p":
        return this.points.add(statement, this);

      case "usemtl":
        this.material = indexOfName(this.materialNames, unquote(nameOf(statement)));
        return checkLimit("materials", this.materialNames.size, statement);
      case "s":
        return this.readSmoothing(statement);
      case "mtllib":
        return this.readLibraries(statement);
      case "curv":
      case "surf":
        return this.warn(statement, "Free-form curves and surfaces are left out.");
      default:
        if (IGNORED.has(statement.keyword)) return;
        return this.warn(
          statement,
          `Lines that start with ${quote(statement.keyword)} are left out.`,
        );
    }
  }

  finish(file: string): ObjMesh {
    if (this.positions.count === 0) {
      throw new EmberwalkError({
        file,
        message: "This is not an OBJ model: it has no vertices.",
        hint: "Export the model again as OBJ or GLB.",
      });
    }
    for (const list of [this.positions, this.uvs, this.normals]) list.checkReferences();
    return {
      positions: new Float64Array(this.positions.values),
      colors:
        this.colors.length > 0 ? colorFractions(this.colors, 3 * this.positions.count) : undefined,
      uvs: new Float32Array(this.uvs.values),
      normals: new Float32Array(this.normals.values),
      faces: this.faces.build(),
      lines: this.lines.build(),
      points: this.points.build(),
      materialNames: [...this.materialNames.keys()],

      libraries: [...this.libraries].map(([path, line]) => ({ path, line })),
    };
  }

  /** x y z, then a weight that only curves use, or a colour. */
  private readVertex(statement: Statement): void {
    if (statement.words.length >= 6) {
      while (this.colors.length < this.positions.values.length) this.colors.push(NaN);
      this.colors.push(numberAt(statement, 3), numberAt(statement, 4), numberAt(statement, 5));
    }
    this.positions.add(statement, numberAt);
  }

  private readFace(statement: Statement): void {
    checkLimit("corners in one face", statement.words.length, statement);
    if (statement.words.length >= 3) return this.faces.add(statement, this);
    if (statement.unterminated) {
      throw mistake(statement, "The last face has fewer than three corners.", CUT_SHORT);
    }
    this.warn(statement, "Faces with fewer than three corners are left out.");
  }

  private readSmoothing(statement: Statement): void {
    const name = statement.words.at(0)?.toLowerCase() ?? "off";
    const off = name === "off" || name === "0";
    this.smoothing = off ? SMOOTHING_OFF : 1 + indexOfName(this.smoothingNames, name);
  }

  /** Names may hold spaces, so a space parts two names only after ".mtl". */
  private readLibraries(statement: Statement): void {
    for (const name of nameOf(statement).split(/(?<=\.mtl"?)\s+/i)) {
      const path = unquote(name);
      if (path && !this.libraries.has(path)) this.libraries.set(path, statement.line);
    }
  }

  private warn(statement: Statement, message: string): void {
    if (this.warnings.has(message) || this.warnings.size >= MOST_WARNINGS) return;
    const hint = "If something is missing from the model, export it again as polygons.";
    this.warnings.set(message, problemAt(statement, message, hint));
  }
}

/** v may be left out. */
function textureCoordinate(statement: Statement, index: number): number {
  return index > 0 && statement.words.length === 1 ? 0 : zeroIfNaN(statement, index);
}

function zeroIfNaN(statement: Statement, index: number): number {
  return NOT_A_NUMBER.test(statement.words.at(index) ?? "") ? 0 : numberAt(statement, index);
}

function indexOfName(names: Map<string, number>, name: string): number {
  if (!name) return NONE;
  const index = names.get(name) ?? names.size;
  names.set(name, index);
  return index;
}
