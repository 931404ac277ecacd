import type { AbstractEngine } from "@babylonjs/core/Engines/abstractEngine.js";
import { DrawWrapper } from "@babylonjs/core/Materials/drawWrapper.js";
import type { Effect } from "@babylonjs/core/Materials/effect.js";
import { ShaderLanguage } from "@babylonjs/core/Materials/shaderLanguage.js";
import { VIEW_UNIFORMS } from "../view";
import { drawingSource, type ShaderName } from "./shader-sources";

const FEED_UNIFORMS = ["firstRecord", "firstOrder", "groupStartWord"];
const SAMPLERS = ["records", "order", "layers", "looks", "sprites", "sceneDepth", "picture"];

/** One compiled shader, with the bindings of one draw. */
export class Program {
  readonly wrapper: DrawWrapper;
  readonly effect: Effect;

  constructor(engine: AbstractEngine, name: ShaderName, defines = "") {
    const options = {
      attributes: [],
      uniformsNames: [...VIEW_UNIFORMS, ...FEED_UNIFORMS],
      uniformBuffersNames: [],
      samplers: [...SAMPLERS],
      defines,
      fallbacks: null,
      onCompiled: null,
      onError: null,
      shaderLanguage: engine.isWebGPU ? ShaderLanguage.WGSL : ShaderLanguage.GLSL,
    };
    this.effect = engine.createEffect(drawingSource(name, engine.isWebGPU), options, engine);
    this.wrapper = new DrawWrapper(engine);
    this.wrapper.effect = this.effect;
  }

  whenReady(): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(this.effect.getCompilationError()));
      if (this.effect.getCompilationError()) fail();
      const observer = this.effect.onErrorObservable.addOnce(fail);
      this.effect.executeWhenCompiled(() => {
        // The effect is shared with later scenes, and would keep every observer.
        observer?.remove();
        resolve();
      });
    });
  }

  dispose(): void {
    this.wrapper.dispose(true);
  }
}
