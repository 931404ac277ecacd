import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import type { RenderTargetWrapper } from "@babylonjs/core/Engines/renderTargetWrapper.js";
import { ThinTexture } from "@babylonjs/core/Materials/Textures/thinTexture.js";
import type { ISize } from "@babylonjs/core/Maths/math.size.js";

const CLEAR = { r: 0, g: 0, b: 0, a: 0 };

/** A half-float picture of half the scene's width and height, with no depth of its own. */
export class HalfTarget {
  /** Undefined until it is first drawn in. */
  texture?: ThinTexture;
  private target?: RenderTargetWrapper;

  constructor(private readonly engine: AbstractEngine) {}

  /** Clears it and calls `draw`, with its height, while it is bound. */
  draw(full: ISize, draw: (height: number) => void): void {
    const { engine } = this;
    const size = { width: Math.ceil(full.width / 2), height: Math.ceil(full.height / 2) };
    if (this.target?.width !== size.width || this.target.height !== size.height) {
      this.dispose();
      this.target = engine.createRenderTargetTexture(size, {
        type: Constants.TEXTURETYPE_HALF_FLOAT,
        samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
        generateDepthBuffer: false,
      });
      this.texture = new ThinTexture(this.target.texture);
      this.texture.wrapU = Constants.TEXTURE_CLAMP_ADDRESSMODE;
      this.texture.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    }
    engine.bindFramebuffer(this.target, 0, undefined, undefined, true);
    engine.clear(CLEAR, true, false, false);
    draw(size.height);
    engine.unBindFramebuffer(this.target, true);
  }

  dispose(): void {
    this.target?.dispose();
    this.target = undefined;
    this.texture = undefined;
  }
}
