import { EmberwalkError } from "../core/error";

const ABSOLUTE_PATH = /^([a-z]:|file:|[/\\](?![/\\]))/i;
const WEB_ADDRESS = /^([a-z][a-z0-9+.-]+:)?\/\//i;

export const MODEL_EXTENSIONS = ["glb", "gltf", "obj", "vcc"];

/**
 * The path, within a source, of a file that another one names.
 *
 * @param from The path of the file that holds the reference.
 * @throws EmberwalkError if the reference is not relative, or leaves the source.
 */
export function resolveReference(from: string, reference: string): string {
  const slashed = reference.replaceAll("\\", "/");
  const refuse = (cause: string): EmberwalkError =>
    new EmberwalkError({
      message: `"${reference}" ${cause}`,
      hint: "Copy the file into the scene's folder, or one inside it, and give its relative path.",
    });
  if (isAbsolute(reference)) {
    throw refuse("is an absolute path, which would work on one computer only.");
  }
  if (WEB_ADDRESS.test(slashed)) {
    throw refuse("is a web address, and a scene loads nothing from another origin.");
  }

  const names = from.split("/").slice(0, -1);
  for (const name of slashed.split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.pop() === undefined) throw refuse("is outside the scene's folder.");
  }
  if (names.length === 0) throw refuse("is not a file's path.");
  return names.join("/");
}

/** Whether a path starts at a drive, or at the top of one computer's folders. */
export function isAbsolute(reference: string): boolean {
  return ABSOLUTE_PATH.test(reference);
}

/** The last name in a path, with either kind of slash. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** In lower case, without the dot. Empty if there is none. */
export function extensionOf(path: string): string {
  return /\.([^./\\]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

/** A path as part of a URL, in which a space, "#", "?" or "%" is just a letter of a name. */
export function encodePath(path: string): string {
  // Half of a surrogate pair cannot be escaped.
  const wellFormed = path.replace(/\p{Surrogate}/gu, "\ufffd");
  return wellFormed.split("/").map(encodeURIComponent).join("/");
}

/** Undoes a URL's escapes. A "%" that starts none is kept. */
export function decodePath(escaped: string): string {
  return escaped.replace(/(%[0-9a-f]{2})+/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      return run;
    }
  });
}
