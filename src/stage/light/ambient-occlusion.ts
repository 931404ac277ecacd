import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { EffectRenderer, EffectWrapper } from "@babylonjs/core/Materials/effectRenderer.js";
import { RenderTargetTexture } from "@babylonjs/core/Materials/Textures/renderTargetTexture.js";
import { fitTarget, viewSize } from "../fit-target";
import { shaderLanguageOf, storeShader, type ShaderText } from "../shaders";
import blurGlsl from "./occlusion-blur.glsl";
import blurWgsl from "./occlusion-blur.wgsl";
import searchGlsl from "./occlusion-search.glsl";
import searchWgsl from "./occlusion-search.wgsl";

const SCALE = 0.5;
const WHOLLY_OPEN = { r: 1, g: 0, b: 0, a: 1 };

/**
 * Shades creases and contacts from the view's depth, at half resolution. It is worked out before
 * the view is drawn, so that materials darken only the sky's light and never a flame.
 */
export class AmbientOcclusion {
  /** Openness in red, from 0 to 1, and the depth that it holds for in green. */
  readonly texture: RenderTargetTexture;
  private readonly noisy: RenderTargetTexture;
  private readonly search: EffectWrapper;
  private readonly blur: EffectWrapper;
  private readonly renderer: EffectRenderer;
  private isWanted = true;

  constructor(
    private readonly camera: Camera,
    depth: RenderTargetTexture,
  ) {
    this.noisy = this.createTarget("occlusion, noisy");
    this.texture = this.createTarget("occlusion");
    this.search = this.createPass(
      "emberwalkOcclusion",
      { glsl: searchGlsl, wgsl: searchWgsl },
      depth,
    );
    this.blur = this.createPass(
      "emberwalkOcclusionBlur",
      { glsl: blurGlsl, wgsl: blurWgsl },
      this.noisy,
    );
    this.renderer = new EffectRenderer(camera.getEngine());
    depth.onAfterUnbindObservable.add(() => this.draw());
    camera.getScene().onDisposeObservable.addOnce(() => {
      [this.search, this.blur, this.renderer].forEach((part) => part.dispose());
    });
  }

  isReady(): boolean {
    return this.search.isReady() && this.blur.isReady();
  }

  /** Readies it for a frame, in which it is drawn or left out. */
  fit(isWanted: boolean): void {
    this.isWanted = isWanted;
    fitTarget(this.noisy, this.camera.getEngine(), SCALE);
    fitTarget(this.texture, this.camera.getEngine(), SCALE);
  }

  private draw(): void {
    // The search assumes perspective. Materials ignore a result whose depth is not theirs.
    if (this.camera.mode !== Camera.PERSPECTIVE_CAMERA) return;
    if (!this.isWanted) return this.clear();
    this.renderer.render(this.search, this.noisy);
    this.renderer.render(this.blur, this.texture);
  }

  private clear(): void {
    const engine = this.camera.getEngine();
    engine.bindFramebuffer(this.texture.renderTarget!);
    engine.clear(WHOLLY_OPEN, true, false, false);
    engine.unBindFramebuffer(this.texture.renderTarget!);
  }

  private createTarget(name: string): RenderTargetTexture {
    const size = viewSize(this.camera.getEngine(), SCALE);
    const target = new RenderTargetTexture(name, size, this.camera.getScene(), {
      type: Constants.TEXTURETYPE_HALF_FLOAT,
      format: Constants.TEXTUREFORMAT_RG,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      generateDepthBuffer: false,
    });
    target.wrapU = target.wrapV = Constants.TEXTURE_CLAMP_ADDRESSMODE;
    return target;
  }

  private createPass(name: string, text: ShaderText, source: RenderTargetTexture): EffectWrapper {
    const engine = this.camera.getEngine();
    storeShader(name, "Fragment", text);
    const pass = new EffectWrapper({
      name,
      engine,
      fragmentShader: name,
      useShaderStore: true,
      uniformNames: ["spread"],
      samplerNames: ["source"],
      shaderLanguage: shaderLanguageOf(engine),
    });
    pass.onApplyObservable.add(() => {
      const up = Math.tan(this.camera.fov / 2);
      pass.effect.setFloat2("spread", up * engine.getAspectRatio(this.camera, true), up);
      pass.effect.setTexture("source", source);
    });
    return pass;
  }
}
