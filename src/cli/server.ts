import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import compression from "compression";
import { EmberwalkError, messageOf } from "../core/error";
import { BYTES_PER_MEGABYTE } from "../project/file-source";
import { APP_FOLDER, OFFLINE_WORKER, withFacts, type PageFacts } from "../project/page-html";
import { SAVE_ROUTE } from "../project/save-protocol";
import { DiskFolder, systemCode } from "./disk-folder";
import { SaveRoute } from "./save-route";
import { factsFor, RETIRING_WORKER, savedScenePath } from "./served-page";
import { refuse, requestedPath, sceneSite, sendFile, type SceneSite } from "./site";

interface ServerOptions {
  /** The built page: index.html, and everything else under _emberwalk/. */
  appFolder: string;
  /** Holds the scenes/ and assets/ that ship. */
  packageFolder: string;
  /** The scene or model to show. Default: the scene that ships. */
  file?: string;
  /** 0 takes any free port. Default: the first free one from 8080. */
  port?: number;
  /** Lets the editor save `file`. With no file, the editor starts empty. Default false. */
  edit?: boolean;
}

interface RunningServer {
  /** The page's address, ending in "/". */
  url: string;
  close(): Promise<void>;
}

/** What a server answers with. */
interface Routes {
  app: DiskFolder;
  site: SceneSite;
  facts: () => PageFacts;
  save?: SaveRoute;
}

export const DEFAULT_PORT = 8080;
const PORTS_TO_TRY = 100;
const LOOPBACK = "127.0.0.1";

/** On one computer, a larger file arrives sooner as it is. */
const LARGEST_COMPRESSED_BYTES = 32 * BYTES_PER_MEGABYTE;

/** Pictures and sounds are compressed already. */
const PACKED_TYPES = /^(image\/(?!svg|bmp)|audio\/(?!.*wav)|video\/|application\/zip)/;

/** Any other name means that a web site has pointed its own at this computer, to read its files. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/**
 * Serves the page and one scene's folder on this computer only.
 *
 * @throws EmberwalkError if the page has not been built, or the port cannot be had.
 */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  await readPage(options.appFolder);
  const routes = routesFor(options);
  // Its types ask for Express, of which it uses nothing.
  const compress = compression({ filter: isWorthCompressing }) as SceneSite["handle"];
  const server = createServer((request, response) => {
    compress(request, response, () => {
      answer(request, response, routes).catch((error: unknown) => refuse(response, 404, error));
    });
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

function routesFor({ appFolder, packageFolder, file, edit }: ServerOptions): Routes {
  const site = sceneSite(file, packageFolder);
  const { location } = site;
  const app = new DiskFolder(appFolder);
  if (!edit) return { app, site, facts: () => factsFor(location, false) };
  if (file === undefined) return { app, site, facts: () => ({}) };
  const save = new SaveRoute(location.source.root, savedScenePath(location.path));
  return { app, site, save, facts: () => factsFor(location, true) };
}

function isWorthCompressing(_request: IncomingMessage, response: ServerResponse): boolean {
  const isPacked = PACKED_TYPES.test(String(response.getHeader("Content-Type")));
  const isLarge = Number(response.getHeader("Content-Length")) > LARGEST_COMPRESSED_BYTES;
  return response.statusCode === 200 && !isPacked && !isLarge;
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  { app, site, facts, save }: Routes,
): Promise<void> {
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
  if (!LOOPBACK_HOST.test(request.headers.host ?? "")) {
    const message = `This server answers only to ${LOOPBACK} and localhost.`;
    return refuse(response, 403, new EmberwalkError({ message }));
  }
  const file = requestedPath(request);
  if (save && request.method === "PUT" && file.startsWith(SAVE_ROUTE)) {
    return save.handle(file.slice(SAVE_ROUTE.length), request, response);
  }
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    const hint = 'To save from the editor, start it with "emberwalk serve FILE --edit".';
    const message = "This server only sends files.";
    return refuse(response, 405, new EmberwalkError({ message, hint }));
  }
  if (file.startsWith(APP_FOLDER)) return sendFile(app, file, request, response);
  if (file === OFFLINE_WORKER) return sendText(response, "text/javascript", RETIRING_WORKER);
  const isPage = file === "" || file === "index.html";
  // No other site may frame the editor, and no page in the scene's folder may pass for it.
  const policy = isPage ? "frame-ancestors 'self'" : "sandbox";
  if (save) response.setHeader("Content-Security-Policy", policy);
  if (!isPage) return site.handle(request, response);
  sendText(response, "text/html", withFacts(await readPage(app.root), facts()));
}

function sendText(response: ServerResponse, type: string, text: string): void {
  response.writeHead(200, {
    "Content-Type": `${type}; charset=utf-8`,
    "Cache-Control": "no-store",
  });
  response.end(text);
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
