import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { startServer } from "../../src/cli/server";
import { locateUrl } from "../../src/project/http-source";
import { openProject } from "../../src/project/open-project";
import { floorGlb } from "../support/sample-files";
import { useTempFolders } from "../support/temp-folder";

const ODD_NAME = "模型 #1/100% sure?.GLB";
const sceneOf = (model) => ({ emberwalk: 1, environment: { model } });
const folderWith = useTempFolders();
const root = folderWith({
  "package/dist/app/index.html": '<head><meta name="emberwalk-scene" content=""></head>',
  "package/dist/app/_emberwalk/main.js": "// the page",
  "package/scenes/garden.scene.json": sceneOf("../assets/garden.glb"),
  "package/assets/garden.glb": floorGlb(),
  "package/package.json": "private",
  "outside.txt": "private",
  "show-notes/notes.txt": "private",
  "show/.env": "private",
  "show/.git/config": "private",
  "show/my show.scene.json": sceneOf(ODD_NAME),
  "show/case.scene.json": sceneOf("Hall.glb"),
  "show/hall.glb": floorGlb(),
  [`show/${ODD_NAME}`]: floorGlb(),
});
const folders = {
  packageFolder: path.join(root, "package"),
  appFolder: path.join(root, "package/dist/app"),
};
const running = [];

async function serve(options) {
  const server = await startServer({ ...folders, port: 0, ...options });
  running.push(server);
  return server.url;
}

/** Sends the path as it is, which `fetch` would tidy first. */
async function get(url, rawPath, options = {}) {
  const [response] = await once(request(url, { path: rawPath, ...options }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function openAt(url, scene, options?) {
  const location = locateUrl(scene, url);
  return openProject(location.source, location.path, options);
}

async function defaultSceneAt(url) {
  return /name="emberwalk-scene" content="(.*?)"/.exec((await get(url, "/?quality=low")).body)[1];
}

afterAll(() => Promise.all(running.map((server) => server.close())));

describe("serving an author's scene", () => {
  let url;
  beforeAll(async () => {
    symlinkSync(path.join(root, "outside.txt"), path.join(root, "show/link.txt"));
    symlinkSync(root, path.join(root, "show/up"));
    symlinkSync(path.join(root, "show/.env"), path.join(root, "show/env.txt"));
    symlinkSync(path.join(root, "show/hall.glb"), path.join(root, "show/alias.glb"));
    url = await serve({ file: path.join(root, "show/my show.scene.json") });
  });

  test("the page is at the root, on loopback, and names the scene", async () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await defaultSceneAt(url)).toBe("/my%20show.scene.json");
    expect((await get(url, "/_emberwalk/main.js")).headers["content-type"]).toMatch(/javascript/);
  });

  test("a model with spaces, #, %, ? and Chinese in its path loads, with progress in bytes", async () => {
    let progress;
    const project = await openAt(url, await defaultSceneAt(url), {
      onProgress: (each) => (progress = each),
    });
    expect([...project.models.keys()]).toEqual([ODD_NAME]);
    expect(progress.loadedBytes).toBeGreaterThan(floorGlb().length);
  });

  test.each([
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/..%5coutside.txt",
    "/%252e%252e/outside.txt",
    "/../show-notes/notes.txt",
    "/_emberwalk/../../../package.json",
    `/${root}/outside.txt`,
    "/link.txt",
    "/up/outside.txt",
    "/.env",
    "/%2eenv",
    "/env.txt",
    "/.git/config",
    "/assets/garden.glb",
    "/hall.glb%00",
    "/%ff%",
    `/${encodeURIComponent("模型 #1")}`,
  ])("%s is not served", async (rawPath) => {
    const { status, body } = await get(url, rawPath);
    expect([status, Object.keys(JSON.parse(body))]).toEqual([404, ["message", "hint"]]);
  });

  test("a link that stays in the folder is served", async () => {
    expect((await get(url, "/alias.glb")).status).toBe(200);
  });

  test("only its own host names and only reading are answered", async () => {
    const statusFor = async (options) => (await get(url, "/hall.glb", options)).status;
    expect(await statusFor({ headers: { host: "localhost:1234" } })).toBe(200);
    expect(await statusFor({ headers: { host: "127.0.0.1.example.invalid" } })).toBe(403);
    expect(await statusFor({ method: "PUT" })).toBe(405);
    expect(await statusFor({ headers: { range: "bytes=9-2" } })).toBe(416);
  });

  test("a file is never stale", async () => {
    writeFileSync(path.join(root, "show/new.json"), "1");
    const { headers } = await get(url, "/new.json");
    writeFileSync(path.join(root, "show/new.json"), "22");
    const again = await get(url, "/new.json", { headers: { "if-none-match": headers.etag } });
    expect([headers["cache-control"], again.body]).toEqual(["no-cache", "22"]);
  });

  test("the page is told the cause that check gives", async () => {
    await expect(openAt(url, "case.scene.json")).rejects.toThrow(
      /"Hall.glb" differs in letter case/,
    );
  });

  test("a port that is taken is said to be", async () => {
    const port = Number(new URL(url).port);
    await expect(serve({ port })).rejects.toThrow(`Port ${port} is already in use. Choose another`);
  });
});

test("with no scene named, the shipped scenes and assets are served, and no more", async () => {
  const url = await serve({});
  expect(await defaultSceneAt(url)).toBe("/scenes/garden.scene.json");
  expect((await openAt(url, "/scenes/garden.scene.json")).models.size).toBe(1);
  for (const rawPath of ["/package.json", "/scenes/../package.json", "/dist/app/index.html"]) {
    expect((await get(url, rawPath)).status).toBe(404);
  }
});

test("a shipped scene opens from the root too, with the models that it shares", async () => {
  const url = await serve({});
  expect((await openAt(url, "/garden.scene.json")).models.size).toBe(1);
  expect((await get(url, "/other.scene.json")).status).toBe(404);
});

test("with no port named, a second server takes the next free one", async () => {
  const first = await serve({ port: undefined });
  const second = await serve({ port: undefined });
  expect(Number(new URL(second).port)).toBeGreaterThan(Number(new URL(first).port));
});

test("a page that has not been built is said not to be", async () => {
  await expect(serve({ appFolder: root })).rejects.toThrow(/has not been built.*npm run build/);
});

describe("reading from other servers", () => {
  async function mockServer(handle) {
    const server = createServer(handle).listen(0, "127.0.0.1");
    await once(server, "listening");
    running.push({ close: () => server.close().closeAllConnections() });
    return `http://127.0.0.1:${server.address().port}/tour/`;
  }

  test.each([
    [404, /The file "tour\/a.glb" was not found/],
    [200, /The file "tour\/a.glb" was not found. The server sent a web page instead/],
    [500, /refused the file "tour\/a.glb" with status 500/],
  ])("an HTML page with status %d names the file", async (status, message) => {
    const url = await mockServer((_, response) =>
      response.writeHead(status, { "content-type": "text/html" }).end("<!doctype html>"),
    );
    await expect(openAt(url, "a.glb")).rejects.toThrow(message);
  });

  test("a download that breaks off names the file", async () => {
    const url = await mockServer((_, response) => {
      response.writeHead(200, { "content-length": 1000 }).write("glTF", () => response.destroy());
    });
    await expect(openAt(url, "a.glb")).rejects.toThrow(/"tour\/a.glb" could not be downloaded/);
  });

  test("a file that is too large is refused before it arrives", async () => {
    const url = await mockServer((_, response) =>
      response.writeHead(200, { "content-length": 2 ** 31 }).write("g"),
    );
    await expect(openAt(url, "a.glb")).rejects.toThrow(/larger than 1,024 MB/);
  });

  test("a download can be stopped midway", async () => {
    const url = await mockServer((_, response) => response.write("glTF"));
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort("switched") };
    await expect(openAt(url, "a.glb", options)).rejects.toBe("switched");
  });

  test.each(["https://example.invalid/a.glb", "//example.invalid/a.glb", "data:,a", "http://"])(
    "%s is refused without a request",
    (address) => {
      expect(() => locateUrl(address, "http://page.invalid/")).toThrow(
        /not on this page's own origin/,
      );
    },
  );
});
