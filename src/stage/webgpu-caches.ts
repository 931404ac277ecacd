import { WebGPUCacheBindGroups } from "@babylonjs/core/Engines/WebGPU/webgpuCacheBindGroups.js";
import type { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";

/** What of Babylon's pipeline cache has no public way in. */
interface PipelineTree {
  /** The path to the last pipeline that was looked up, from the root. */
  _nodeStack: { values: object }[];
  _stateDirtyLowestIndex: number;
}

/**
 * Babylon keeps every bind group and pipeline that it has ever made, even once their textures and
 * shaders are freed. What is dropped here and is still wanted is made again at its next draw.
 */
export class WebGpuCaches {
  constructor(private readonly engine: WebGPUEngine) {}

  dropBindGroups(): void {
    WebGPUCacheBindGroups.ResetCache();
  }

  dropAll(): void {
    this.dropBindGroups();
    const tree = this.engine._cacheRenderPipeline as unknown as PipelineTree;
    tree._nodeStack[0].values = {};
    tree._stateDirtyLowestIndex = 0;
  }
}
