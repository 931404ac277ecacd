import { Color4 } from "@babylonjs/core/Maths/math.color.js";
import { Scene } from "@babylonjs/core/scene.js";
import { startGraphics, type RendererName } from "../../src/stage/engine";
import { PICTURE_HEIGHT, PICTURE_WIDTH, type Subject } from "./benchmark";

/** An empty, black, right-handed scene, with the parts of a subject that draw it. */
export interface BabylonStage extends Pick<Subject, "canvas" | "finish"> {
  scene: Scene;
  /** Renders the scene, or does other work, as one frame of the engine. */
  render: (work?: () => void) => void;
}

/** Starts the engine as a walkthrough does. Babylon's own animation takes 1/60 s a frame. */
export async function startBabylon(renderer: RendererName): Promise<BabylonStage> {
  const graphics = await startGraphics(renderer);
  if (graphics.renderer !== renderer) throw new Error(`This browser offers no ${renderer}.`);
  const { engine, canvas } = graphics;
  engine.setSize(PICTURE_WIDTH, PICTURE_HEIGHT);
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.clearColor = new Color4(0, 0, 0, 1);
  engine.getDeltaTime = () => 1000 / 60;
  const render = (work = (): void => scene.render()): void => {
    engine.beginFrame();
    work();
    engine.endFrame();
  };
  return { scene, canvas, render, finish: () => graphics.finish() };
}
