import path from "node:path";
import ts from "typescript";

const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

/**
 * Every name that a program can reach from a package's entries, one to a line: exports, their
 * members, and each function's parameters. Options and data that a schema describes are left out.
 */
export function publicSurface(folder, manifest) {
  const entries = Object.entries(manifest.exports).filter(([, { types }]) => types);
  const files = entries.map(([, { types }]) => path.join(folder, types));
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, types: [], strict: true };
  // Names are all that is read, so no library's types are needed.
  const host = ts.createCompilerHost(options);
  const fileExists = (file) =>
    file.startsWith(folder) &&
    !file.slice(folder.length).includes("node_modules") &&
    host.fileExists(file);
  const program = ts.createProgram(files, { ...options, noLib: true }, { ...host, fileExists });
  const checker = program.getTypeChecker();

  function linesOf(name, symbol, declaredType) {
    const type = checker.getNonNullableType(declaredType);
    const optional = symbol.flags & ts.SymbolFlags.Optional ? "?" : "";
    const [call] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    const parameters = call?.declaration?.parameters.map(
      (each) =>
        `${ts.isIdentifier(each.name) ? each.name.text : "{}"}${each.questionToken ? "?" : ""}`,
    );
    const own = `${name}${optional}${call ? `(${parameters?.join(", ") ?? ""})` : ""}`;
    const isInline = type.symbol?.flags & ts.SymbolFlags.TypeLiteral && !type.aliasSymbol;
    return [own, ...(isInline ? membersOf(name, type) : [])];
  }

  function membersOf(name, type) {
    return checker
      .getPropertiesOfType(type)
      .filter(
        ({ declarations: [first] = [] }) => first && !(ts.getCombinedModifierFlags(first) & HIDDEN),
      )
      .flatMap((member) =>
        linesOf(`${name}.${member.name}`, member, checker.getTypeOfSymbol(member)),
      );
  }

  return entries
    .flatMap(([entry], index) => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(files[index]));
      return checker.getExportsOfModule(module).flatMap((exported) => {
        const name = `${path.posix.join(manifest.name, entry)}: ${exported.name}`;
        const symbol =
          exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
        if (!(symbol.flags & ts.SymbolFlags.Type))
          return linesOf(name, symbol, checker.getTypeOfSymbol(symbol));
        return [name, ...membersOf(name, checker.getDeclaredTypeOfSymbol(symbol))];
      });
    })
    .sort();
}
