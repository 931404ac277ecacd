import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem } from "../../../core/error";
import { MILLISECONDS_PER_SECOND } from "../../../core/wait";
import type { ImageReader } from "../../../particles-gpu/load-sprite";
import { startGraphics } from "../../../stage/engine";
import { problemsIn } from "../../../ui/use-task";
import { Preview } from "./preview";

interface PreviewHooks {
  readImage: ImageReader;
  onFrame: (preview: Preview, seconds: number) => void;
  onProblems: (problems: readonly Problem[]) => void;
}

/**
 * Runs a preview on a canvas in `holder`, for as long as the caller is drawn. It is on WebGL2, where
 * particles are simulated on the CPU, so that its counts are exact.
 */
export function usePreview(
  holder: RefObject<HTMLElement | null>,
  hooks: PreviewHooks,
): Preview | undefined {
  const [preview, setPreview] = useState<Preview>();
  const [losses, setLosses] = useState(0);
  const latest = useRef(hooks);
  latest.current = hooks;

  useEffect(() => {
    const life = new AbortController();
    const { signal } = life;
    const fail = (error: unknown): void => {
      if (!signal.aborted) latest.current.onProblems(problemsIn(error));
    };
    const run = (running: Preview, previous?: number): void => {
      requestAnimationFrame((now) => {
        if (signal.aborted) return;
        const seconds = (now - (previous ?? now)) / MILLISECONDS_PER_SECOND;
        if (previous && seconds < running.leastFrameSeconds) return run(running, previous);
        run(running, now);
        try {
          latest.current.onFrame(running, seconds);
        } catch (error) {
          fail(error);
        }
      });
    };
    const graphics = startGraphics("webgl2");
    const started = graphics.then(async (each) => {
      signal.throwIfAborted();
      holder.current?.replaceChildren(each.canvas);
      void each.lost.then(() => signal.aborted || setLosses(losses + 1));
      const running = await Preview.on(each, {
        signal,
        readImage: (path) => latest.current.readImage(path),
        onWarning: (problem) => latest.current.onProblems([problem]),
      });
      setPreview(running);
      run(running);
    });
    const settled = started.catch(fail);
    return () => {
      life.abort();
      // What is still being set up goes on using the engine until it has noticed.
      settled.then(async () => (await graphics).engine.dispose()).catch(() => undefined);
    };
  }, [holder, losses]);
  return preview;
}
