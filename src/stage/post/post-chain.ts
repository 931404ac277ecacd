import type { Camera } from "@babylonjs/core/Cameras/camera.js";
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { FxaaPostProcess } from "@babylonjs/core/PostProcesses/fxaaPostProcess.js";
import { PostProcess, type PostProcessOptions } from "@babylonjs/core/PostProcesses/postProcess.js";
import type { Quality } from "../quality";
import { shaderLanguageOf, storeShader, type ShaderText } from "../shaders";
import downGlsl from "./bloom-down.glsl";
import downWgsl from "./bloom-down.wgsl";
import upGlsl from "./bloom-up.glsl";
import upWgsl from "./bloom-up.wgsl";
import toneGlsl from "./tone-map.glsl";
import toneWgsl from "./tone-map.wgsl";

/** The glow is halved this many times, so its widest level is 1/32 of the view. */
const BLOOM_LEVELS = 5;

/**
 * Takes the scene's linear radiance to the screen: bloom, tone mapping and anti-aliasing. In
 * Babylon a pass owns the texture that it reads, so each pass's `size` is that of its input.
 */
export class PostChain {
  private readonly passes: PostProcess[] = [];

  constructor(
    private readonly camera: Camera,
    private readonly quality: Quality,
    public exposure: number,
  ) {
    // Materials then write linear radiance, and leave tone mapping to this chain.
    camera.getScene().imageProcessingConfiguration.applyByPostProcess = true;
    const down = this.addBloom();
    const text = { glsl: toneGlsl, wgsl: toneWgsl };
    const options = { size: 1 / 2, uniforms: ["exposure"], samplers: ["radiance"] };
    this.addPass("emberwalkToneMap", text, options).onApplyObservable.add((effect) => {
      effect.setTextureFromPostProcess("radiance", down[0]);
      effect.setFloat("exposure", this.exposure);
    });
    // Given no engine, it compiles on the page's newest one, which may be another walkthrough's.
    this.passes.push(new FxaaPostProcess("fxaa", 1, camera, undefined, camera.getEngine()));
    this.passes[0].samples = quality.samples;
  }

  /** Puts a pass before all others, where it reads the scene's radiance. */
  prepend(pass: PostProcess): void {
    this.passes[0].samples = 1;
    this.passes[0].autoClear = false;
    pass.samples = this.quality.samples;
    this.camera.detachPostProcess(pass);
    this.camera.attachPostProcess(pass, 0);
    this.passes.unshift(pass);
  }

  isReady(): boolean {
    return this.passes.every((pass) => pass.isReady());
  }

  /** Returns the passes that halve the picture; the first one's input is the scene itself. */
  private addBloom(): PostProcess[] {
    const down = Array.from({ length: BLOOM_LEVELS }, (_, level) =>
      this.addPass(
        "emberwalkBloomDown",
        { glsl: downGlsl, wgsl: downWgsl },
        { size: 2 ** -level, defines: level === 0 ? "#define FIRST_LEVEL" : "" },
      ),
    );
    for (let level = BLOOM_LEVELS; level > 1; level--) {
      const options = { size: 2 ** -level, samplers: ["finer"] };
      const up = this.addPass("emberwalkBloomUp", { glsl: upGlsl, wgsl: upWgsl }, options);
      up.onApplyObservable.add((effect) => {
        effect.setTextureFromPostProcess("finer", down[level - 1]);
      });
    }
    return down;
  }

  private addPass(name: string, text: ShaderText, options: PostProcessOptions): PostProcess {
    storeShader(name, "Fragment", text);
    const pass = new PostProcess(name, name, {
      camera: this.camera,
      samplingMode: Constants.TEXTURE_BILINEAR_SAMPLINGMODE,
      textureType: Constants.TEXTURETYPE_HALF_FLOAT,
      shaderLanguage: shaderLanguageOf(this.camera.getEngine()),
      ...options,
    });
    // Only the scene's own target needs clearing; a pass covers every pixel of the next one's.
    pass.autoClear = this.passes.length === 0;
    this.passes.push(pass);
    return pass;
  }
}
