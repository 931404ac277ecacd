import * as z from "zod";
import { EmberwalkError, messageOf } from "../core/error";
import { sniffFile } from "./file-kind";
import {
  checkFileSize,
  missingFile,
  PROBLEM_MEDIA_TYPE,
  type FileLocation,
  type FileSource,
  type ReadOptions,
} from "./file-source";
import { decodePath, encodePath } from "./paths";

const QUERY = /(\.\w+)\?.*/;

const serverProblem = z.object({ message: z.string(), hint: z.string().optional() });

/**
 * Where a scene or model on the page's own origin is.
 *
 * @param url Absolute, or relative to the page. A "#" in it is part of the file's name, and so is a
 *   "?" that does not follow the file's extension.
 * @throws EmberwalkError if it is on another origin.
 */
export function locateUrl(url: string, pageUrl: string): FileLocation {
  const page = new URL(pageUrl);
  if (!page.protocol.startsWith("http")) {
    throw new EmberwalkError({
      message: "This page was opened from disk, where a browser lets it read no other file.",
      hint: 'Open it through a web server, such as "emberwalk serve".',
    });
  }
  const target = parseUrl(url.replace(QUERY, "$1").replace(/[#?]/g, encodeURIComponent), page);
  if (target?.origin !== page.origin || target.protocol !== page.protocol) {
    throw new EmberwalkError({
      message: `"${url}" is not on this page's own origin, ${page.origin}.`,
      hint: "Put the scene on the same server as the page, and give its path.",
    });
  }
  const names = decodePath(target.pathname).split("/").filter(Boolean);
  return { source: httpSource(`${page.origin}/`), path: names.join("/") };
}

/** The files under a URL that ends in "/". A redirect to another origin is not followed. */
export function httpSource(baseUrl: string): FileSource {
  return {
    async read(path, options = {}) {
      try {
        return await download(new URL(encodePath(path), baseUrl), path, options);
      } catch (error) {
        options.signal?.throwIfAborted();
        if (error instanceof EmberwalkError) throw error;
        const message = `The file "${path}" could not be downloaded (${messageOf(error)}).`;
        const hint = "Check the connection and that the server is running, then try again.";
        throw new EmberwalkError({ message, hint }, { cause: error });
      }
    },
    async addressOf(path, signal) {
      const url = new URL(encodePath(path), baseUrl);
      const request: RequestInit = { method: "HEAD", signal, mode: "same-origin" };
      // Whatever is wrong, reading the file will put it into words.
      const response = await fetch(url, request).catch(() => undefined);
      const isPage = response?.headers.get("content-type")?.startsWith("text/html");
      return response?.ok && !isPage ? url.href : undefined;
    },
  };
}

function parseUrl(url: string, base: URL): URL | undefined {
  try {
    return new URL(url, base);
  } catch {
    return undefined;
  }
}

async function download(url: URL, path: string, options: ReadOptions): Promise<Uint8Array> {
  // "no-cache" asks the server whether its copy is newer, so a changed file is never stale.
  const request: RequestInit = { signal: options.signal, mode: "same-origin", cache: "no-cache" };
  const response = await fetch(url, request);
  if (!response.ok) throw await refusal(response, path);
  const bytes = await readBody(response, path, options);
  const labelledHtml = response.headers.get("content-type")?.startsWith("text/html");
  if (labelledHtml && sniffFile(bytes) === "html") {
    throw missingFile(
      path,
      "The server sent a web page instead. Put it there, or correct the path.",
    );
  }
  return bytes;
}

async function refusal(response: Response, path: string): Promise<EmberwalkError> {
  if (response.headers.get("content-type") === PROBLEM_MEDIA_TYPE) {
    const problem = serverProblem.safeParse(await response.json());
    if (problem.success) return new EmberwalkError(problem.data);
  } else {
    await response.body?.cancel();
  }
  if (response.status === 404 || response.status === 410) return missingFile(path);
  return new EmberwalkError({
    message: `The server refused the file "${path}" with status ${response.status}.`,
    hint: "Check that it is there and that the server may read it.",
  });
}

async function readBody(
  response: Response,
  path: string,
  options: ReadOptions,
): Promise<Uint8Array> {
  const { headers, body } = response;
  // A compressed answer states its length before unpacking.
  const statedBytes = headers.has("content-encoding") ? 0 : Number(headers.get("content-length"));
  const reader = body?.getReader();
  const chunks: Uint8Array[] = [];
  let loadedBytes = 0;
  try {
    checkFileSize(path, statedBytes || 0);
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      chunks.push(chunk.value);
      loadedBytes += chunk.value.length;
      checkFileSize(path, loadedBytes);
      options.onProgress?.(loadedBytes, statedBytes || undefined);
    }
  } catch (error) {
    if (error instanceof EmberwalkError) await reader?.cancel();
    throw error;
  }

  const bytes = new Uint8Array(loadedBytes);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
