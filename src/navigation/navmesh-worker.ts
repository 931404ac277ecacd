import { messageOf } from "../core/error";
import { bakeNavMesh, type BakeRequest } from "./bake-navmesh";

export type BakeReply = { bytes: Uint8Array } | { failure: string };

self.addEventListener("message", ({ data }: MessageEvent<BakeRequest>) => {
  bakeNavMesh(data).then(
    (bytes) => self.postMessage({ bytes } satisfies BakeReply),
    (error) => self.postMessage({ failure: messageOf(error) } satisfies BakeReply),
  );
});
