import { checkLimit } from "../core/model-limits";
import { CUT_SHORT, quote } from "../core/text-lines";
import { NONE, type ObjElements } from "./obj-mesh";
import { mistake, type Statement } from "./statements";

/** A vertex, then optionally a texture coordinate and a normal: 1, 1/2, 1//3 or 1/2/3. */
const CORNER = /^([+-]?\d+)(?:\/([+-]?\d+)?(?:\/([+-]?\d+)?)?)?$/;

/** The numbers that a `v`, `vt` or `vn` list holds, and the references made to it. */
export class VertexList {
  readonly values: number[] = [];
  private highest?: { index: number; statement: Statement };

  constructor(
    private readonly noun: string,
    private readonly width: number,
  ) {}

  get count(): number {
    return this.values.length / this.width;
  }

  /** Takes one more from the first words of a statement. */
  add(statement: Statement, read: (statement: Statement, index: number) => number): void {
    checkLimit("vertices in a text file", this.count + 1, statement);
    for (let index = 0; index < this.width; index++) this.values.push(read(statement, index));
  }

  /** Turns an index as written (from 1, or back from the latest) into one from 0. */
  resolve(written: number, statement: Statement): number {
    const index = written < 0 ? this.count + written : written - 1;
    if (index < 0) throw this.outOfRange(written, statement);
    if (index > (this.highest?.index ?? NONE)) this.highest = { index, statement };
    return index;
  }

  /** A face may come before its vertices, so this waits for the end of the file. */
  checkReferences(): void {
    if (this.highest && this.highest.index >= this.count) {
      throw this.outOfRange(this.highest.index + 1, this.highest.statement);
    }
  }

  private outOfRange(written: number, statement: Statement): Error {
    return mistake(
      statement,
      `There is no ${this.noun} ${written}: the file has ${this.count}, counted from 1.`,
      "Part of the file may be missing: copy or export it again.",
    );
  }
}

/** What is in force when an element is read. */
export interface ElementContext {
  positions: VertexList;
  uvs: VertexList;
  normals: VertexList;
  material: number;

  smoothing: number;
}

/** Collects the `f`, `l` or `p` statements of a file. */
export class ElementList {
  private readonly starts = [0];
  private readonly vertices: number[] = [];
  private readonly uvs: number[] = [];
  private readonly normals: number[] = [];
  private readonly materials: number[] = [];

  private readonly smoothing: number[] = [];

  add(statement: Statement, context: ElementContext): void {
    checkLimit(
      "corners of faces in a text file",
      this.vertices.length + statement.words.length,
      statement,
    );
    for (const word of statement.words) {
      const corner = CORNER.exec(word);
      if (!corner) {
        const hint = statement.unterminated ? CUT_SHORT : "Write it as 1, 1/2, 1//3 or 1/2/3.";
        throw mistake(statement, `${quote(word)} is not a vertex number.`, hint);
      }
      // Some exporters write 0 for a texture coordinate or normal that they lack.
      const uv = Number(corner[2] ?? 0);
      const normal = Number(corner[3] ?? 0);
      this.vertices.push(context.positions.resolve(Number(corner[1]), statement));
      this.uvs.push(uv === 0 ? NONE : context.uvs.resolve(uv, statement));
      this.normals.push(normal === 0 ? NONE : context.normals.resolve(normal, statement));
    }
    this.starts.push(this.vertices.length);
    this.materials.push(context.material);

    this.smoothing.push(context.smoothing);
  }

  build(): ObjElements {
    return {
      starts: new Uint32Array(this.starts),
      vertices: new Uint32Array(this.vertices),
      uvs: new Int32Array(this.uvs),
      normals: new Int32Array(this.normals),
      materials: new Int32Array(this.materials),

      smoothing: new Int32Array(this.smoothing),
    };
  }
}
