import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { EmberwalkError, messageOf } from "../core/error";
import { DiskFolder, systemCode } from "./disk-folder";
import { refuse, requestedPath, sceneSite, sendFile, type SceneSite } from "./site";

export interface ServerOptions {
  /** The built page: index.html, and everything else under _emberwalk/. */
  appFolder: string;
  /** Holds the scenes/ and assets/ that ship. */
  packageFolder: string;
  /** The scene or model to show. Default: the scene that ships. */
  file?: string;
  /** 0 takes any free port. Default: the first free one from 8080. */
  port?: number;
}

export interface RunningServer {
  /** The page's address, ending in "/". */
  url: string;
  close(): Promise<void>;
}

export const DEFAULT_PORT = 8080;
const PORTS_TO_TRY = 100;
const LOOPBACK = "127.0.0.1";
const APP_PREFIX = "_emberwalk/";

/** Any other name means that a web site has pointed its own at this computer, to read its files. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const SCENE_META = /<meta\s[^>]*name=["']?emberwalk-scene\b[^>]*>/i;

/**
 * Serves the page and one scene's folder on this computer only.
 *
 * @throws EmberwalkError if the page has not been built, or the port cannot be had.
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  await readPage(options.appFolder);
  const app = new DiskFolder(options.appFolder);
  const site = sceneSite(options.file, options.packageFolder);
  const server = createServer((request, response) => {
    answer(request, response, app, site).catch((error: unknown) => refuse(response, 404, error));
  });
  await listen(server, options.port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Tells the page which scene to open when its address names none. */
export function withDefaultScene(html: string, sceneUrl: string): string {
  const content = sceneUrl.replace(/[&"<]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  const meta = `<meta name="emberwalk-scene" content="${content}">`;
  if (SCENE_META.test(html)) return html.replace(SCENE_META, () => meta);
  return html.replace(/<\/head>|$/i, (end) => meta + end);
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  app: DiskFolder,
  site: SceneSite,
): Promise<void> {
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
  if (!LOOPBACK_HOST.test(request.headers.host ?? "")) {
    const message = `This server answers only to ${LOOPBACK} and localhost.`;
    return refuse(response, 403, new EmberwalkError({ message }));
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    return refuse(response, 405, new EmberwalkError({ message: "This server only sends files." }));
  }
  const file = requestedPath(request);
  if (file.startsWith(APP_PREFIX)) return sendFile(app, file, request, response);
  if (file !== "" && file !== "index.html") return site.handle(request, response);

  const page = withDefaultScene(await readPage(app.root), site.sceneUrl);
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
  });
  response.end(page);
}

async function readPage(appFolder: string): Promise<string> {
  try {
    return await readFile(path.join(appFolder, "index.html"), "utf8");
  } catch (error) {
    const message = `The page has not been built: there is no index.html in ${appFolder}.`;
    throw new EmberwalkError({ message, hint: 'Run "npm run build".' }, { cause: error });
  }
}

async function listen(server: Server, chosenPort: number | undefined): Promise<void> {
  for (let port = chosenPort ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return;
    } catch (error) {
      if (chosenPort === undefined && port < DEFAULT_PORT + PORTS_TO_TRY) continue;
      const message =
        systemCode(error) === "EADDRINUSE"
          ? `Port ${port} is already in use.`
          : `Port ${port} cannot be used (${messageOf(error)}).`;
      const hint = "Choose another with --port, or use --port 0 for any free one.";
      throw new EmberwalkError({ message, hint }, { cause: error });
    }
  }
}
