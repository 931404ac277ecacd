import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { PACKAGE_FOLDER } from "../package-folder";

const SOURCE_FOLDER = path.join(PACKAGE_FOLDER, "src");
const RELATIVE_IMPORT = /(from |import |import\()"(\.[^"]*)"/g;

/**
 * Writes the declarations that package.json's exports name, and those that they refer to. Their
 * imports get endings, which a project that resolves modules as Node does has to have.
 */
export function writeDeclarations(folder: string): void {
  const files = new Set(entryFiles());
  const options = compilerOptions();
  const program = ts.createProgram([...files], options, hostWithoutBabylon(options));
  rmSync(folder, { recursive: true, force: true });

  for (const file of files) {
    const text = declarationOf(program, file).replace(RELATIVE_IMPORT, (_, start, name: string) => {
      const target = ts.resolveModuleName(name, file, options, ts.sys).resolvedModule;
      if (!target) throw new Error(`${file} refers to ${name}, which is not there.`);
      files.add(path.resolve(target.resolvedFileName));
      const relative = path.relative(path.dirname(file), target.resolvedFileName);
      return `${start}"${relative
        .replaceAll(path.sep, "/")
        .replace(/^(?!\.)/, "./")
        .replace(/\.tsx?$/, ".js")}"`;
    });
    const output = path
      .join(folder, path.relative(SOURCE_FOLDER, file))
      .replace(/\.tsx?$/, ".d.ts");
    mkdirSync(path.dirname(output), { recursive: true });
    writeFileSync(output, text);
  }
}

function entryFiles(): string[] {
  const manifest = readFileSync(path.join(PACKAGE_FOLDER, "package.json"), "utf8");
  const { exports } = JSON.parse(manifest) as { exports: Record<string, { types?: string }> };
  return Object.values(exports).flatMap(({ types }) =>
    types ? path.join(SOURCE_FOLDER, types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, "$1.ts")) : [],
  );
}

function compilerOptions(): ts.CompilerOptions {
  const config = readFileSync(path.join(PACKAGE_FOLDER, "tsconfig.json"), "utf8");
  const { compilerOptions: written } = JSON.parse(config) as { compilerOptions: unknown };
  const { options } = ts.convertCompilerOptionsFromJson(written, PACKAGE_FOLDER);
  // Types are checked by `npm run typecheck`.
  return {
    ...options,
    types: [],
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    noCheck: true,
  };
}

/** Reading Babylon's own declarations would take most of the time, and ours only repeat its names. */
function hostWithoutBabylon(options: ts.CompilerOptions): ts.CompilerHost {
  const host = ts.createCompilerHost(options);
  return {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    fileExists: (file) => !file.includes("@babylonjs") && host.fileExists(file),
  };
}

function declarationOf(program: ts.Program, file: string): string {
  let declaration: string | undefined;
  const { diagnostics } = program.emit(
    program.getSourceFile(file),
    (_, text) => (declaration = text),
  );
  if (declaration !== undefined) return declaration;
  const causes = diagnostics.map((each) => ts.flattenDiagnosticMessageText(each.messageText, "\n"));
  throw new Error(`${file} has no declaration: ${causes.join("\n")}`);
}
