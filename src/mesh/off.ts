import { decodeText } from "../core/decode-text";
import { EmberwalkError, type Problem } from "../core/error";
import { checkLimit } from "../core/model-limits";
import { CUT_SHORT, quote } from "../core/text-lines";
import { colorFractions, decodeColors } from "./file-colors";
import { withUnitNormals } from "./normals";
import { gather } from "./packed";
import { triangulate } from "./polygon";
import { splitCorners } from "./split-corners";
import { forEachStatement, mistake, numberAt, problemAt, type Statement } from "./statements";
import type { TriangleMesh } from "./triangle-mesh";

/** Prefixes say what a vertex has. Some exporters leave out the space before the first count. */
const HEADER = /^(st)?(c)?(n)?(4)?(n)?off(\d*)$/;

/** How many numbers a colour may have: none, a place in a palette, RGB or RGBA. */
const COLOR_WIDTHS = [0, 1, 3, 4];

const CHECK_COUNTS = "Check the counts at the top of the file, or export it again.";

/**
 * Reads an OFF file, with any colours (COFF), normals (NOFF) and texture coordinates (STOFF).
 * Vertices and faces keep their order, and polygons are split into triangles. Memory is taken for
 * what the file holds, never for what it declares.
 *
 * @param file The name to use in messages.
 * @throws EmberwalkError with the line of the first mistake.
 */
export function readOff(
  bytes: Uint8Array,
  file: string,
): { mesh: TriangleMesh; warnings: Problem[] } {
  const reader = new OffReader();
  forEachStatement(decodeText(bytes).text, file, (statement) =>
    reader.read({ ...statement, words: [statement.keyword, ...statement.words] }),
  );
  return { mesh: reader.finish(file), warnings: reader.warnings };
}

interface Counts {
  vertices: number;
  faces: number;
  line: number;
}

class OffReader {
  readonly warnings: Problem[] = [];
  private layout?: { uvs: boolean; colors: boolean; normals: boolean };
  private counts?: Counts;
  private last?: Statement;
  private facesRead = 0;
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];
  /** Four numbers for each vertex, and for each face; NaN where the file gives none. */
  private readonly vertexColors: number[] = [];
  private readonly faceColors: number[] = [];
  private readonly faceOfCorner: number[] = [];

  /** @param statement With its first word among its `words`. */
  read(statement: Statement): void {
    const { counts } = this;
    this.last = statement;
    if (!this.layout) return this.readHeader(statement);
    if (!counts) return this.readCounts(statement);
    if (this.positions.length < 3 * counts.vertices) {
      return this.readVertex({ ...statement, keyword: "vertex" });
    }
    if (this.facesRead < counts.faces) return this.readFace({ ...statement, keyword: "face" });
    const declared = `${counts.vertices} vertices and ${counts.faces} faces`;
    const message = `The file goes on after the ${declared} that line ${counts.line} declares.`;
    throw mistake(statement, message, CHECK_COUNTS);
  }

  finish(file: string): TriangleMesh {
    this.checkComplete(file);
    const mesh: TriangleMesh = {
      positions: new Float64Array(this.positions),
      indices: new Uint32Array(this.indices),
    };
    if (this.normals.length > 0) mesh.normals = new Float32Array(this.normals);
    if (this.uvs.length > 0) mesh.uvs = new Float32Array(this.uvs);
    // Where both are given, the colours of vertices win, since they say more.
    const colors = linearColors(this.vertexColors);
    if (colors) return withUnitNormals({ ...mesh, colors });
    const ofFaces = linearColors(this.faceColors);
    const ofCorners = ofFaces && gather(ofFaces, this.faceOfCorner, 4);
    return withUnitNormals(splitCorners(mesh, { colors: ofCorners }));
  }

  private readHeader(statement: Statement): void {
    const [first, ...others] = statement.words;
    const header = HEADER.exec(first);
    this.layout = { uvs: !!header?.[1], colors: !!header?.[2], normals: !!header?.[3] };
    // The header is optional.
    if (!header && /^\d+$/.test(first)) return this.readCounts(statement);
    const hint = "Export the model again as text OFF, OBJ or GLB.";
    if (!header) {
      throw mistake(statement, `This is not an OFF mesh: it starts with ${quote(first)}.`, hint);
    }
    if (header[4] || header[5]) {
      throw mistake(statement, "Only OFF files with three coordinates can be read.", hint);
    }
    if (others.at(0)?.toLowerCase() === "binary") {
      throw mistake(statement, "Binary OFF files cannot be read.", hint);
    }
    const words = [header[6], ...others].filter(Boolean);
    if (words.length > 0) this.readCounts({ ...statement, words });
  }

  /** Vertices, faces and then edges, whose number is of no use. */
  private readCounts(statement: Statement): void {
    const { words, line } = statement;
    if (words.length < 2 || words.length > 3 || !words.every((word) => /^\d+$/.test(word))) {
      const hint = statement.unterminated ? CUT_SHORT : 'Write them as in "8 6 12".';
      throw mistake(statement, "The counts of vertices, faces and edges are missing here.", hint);
    }
    const [vertices, faces] = words.map(Number);
    checkLimit("vertices in a text file", vertices, statement);
    checkLimit("corners of faces in a text file", 3 * faces, statement);
    if (vertices === 0) throw mistake(statement, "The mesh has no vertices.", CHECK_COUNTS);
    this.counts = { vertices, faces, line };
  }

  /** A position, then any normal, colour and texture coordinate, in that order. */
  private readVertex(statement: Statement): void {
    const colorStart = this.layout?.normals ? 6 : 3;
    const colorEnd = Math.max(colorStart, statement.words.length - (this.layout?.uvs ? 2 : 0));
    for (let index = 0; index < colorStart; index++) {
      (index < 3 ? this.positions : this.normals).push(numberAt(statement, index));
    }
    if (this.layout?.uvs) {
      this.uvs.push(numberAt(statement, colorEnd), 1 - numberAt(statement, colorEnd + 1));
    }
    // A face that is taken for a vertex has four numbers, which looks like a place in a palette.
    const width = colorEnd - colorStart;
    if (this.layout?.colors ? width === 0 : width === 1) throw wrongLength(statement);
    this.vertexColors.push(...readColor(statement, colorStart, colorEnd));
  }

  /** The number of corners, the vertex at each, and then any colour. */
  private readFace(statement: Statement): void {
    const { words } = statement;
    const size = wholeNumberAt(statement, 0);
    if (words.length <= size) {
      const message = `This face has ${words.length - 1} of its ${size} corners.`;
      throw mistake(statement, message, statement.unterminated ? CUT_SHORT : CHECK_COUNTS);
    }
    checkLimit("corners in one face", size, statement);
    checkLimit("corners of faces in a text file", this.indices.length + size, statement);
    const vertices = words.slice(1, size + 1).map((_, corner) => this.vertexAt(statement, corner));
    this.faceColors.push(...readColor(statement, size + 1, words.length));
    if (size < 3 && this.warnings.length === 0) {
      const message = "Faces with fewer than three corners are left out.";
      this.warnings.push(problemAt(statement, message, CHECK_COUNTS));
    }
    for (const corner of size < 3 ? [] : triangulate(this.positions, vertices)) {
      this.indices.push(vertices[corner]);
      this.faceOfCorner.push(this.facesRead);
    }
    this.facesRead++;
  }

  private vertexAt(statement: Statement, corner: number): number {
    const vertex = wholeNumberAt(statement, corner + 1);
    const count = this.positions.length / 3;
    if (vertex < count) return vertex;
    const message = `There is no vertex ${vertex}: the file has ${count}, counted from 0.`;
    throw mistake(statement, message, CHECK_COUNTS);
  }

  private checkComplete(file: string): void {
    const { counts, last } = this;
    if (!last) {
      const message = "This is not an OFF mesh: it is empty.";
      throw new EmberwalkError({ file, line: 1, message, hint: CUT_SHORT });
    }
    if (!counts) throw mistake(last, "The file ends before its counts.", CUT_SHORT);
    const read = { vertices: this.positions.length / 3, faces: this.facesRead };
    for (const kind of ["vertices", "faces"] as const) {
      if (read[kind] === counts[kind]) continue;
      const share = `${read[kind]} of the ${counts[kind]} ${kind}`;
      const message = `The file ends after ${share} that line ${counts.line} declares.`;
      throw mistake(last, message, CUT_SHORT);
    }
  }
}

function wholeNumberAt(statement: Statement, index: number): number {
  const value = numberAt(statement, index);
  if (Number.isInteger(value) && value >= 0) return value;
  const message = `${quote(statement.words[index])} is not a count or a vertex number.`;
  throw mistake(statement, message, CHECK_COUNTS);
}

/** Four numbers, NaN for those not given. A place in a palette is no colour: the file has none. */
function readColor(statement: Statement, start: number, end: number): number[] {
  if (!COLOR_WIDTHS.includes(end - start)) throw wrongLength(statement);
  const color = [NaN, NaN, NaN, NaN];
  for (let index = start; index < end; index++) color[index - start] = numberAt(statement, index);
  return end - start === 1 ? color.fill(NaN) : color;
}

function wrongLength(statement: Statement): EmberwalkError {
  const message = `${statement.words.length} numbers do not make a ${statement.keyword} of this file.`;
  return mistake(statement, message, statement.unterminated ? CUT_SHORT : CHECK_COUNTS);
}

function linearColors(written: number[]): Float32Array | undefined {
  if (written.every(Number.isNaN)) return undefined;
  return decodeColors(colorFractions(written, written.length));
}
