import { locateDropped } from "../project/memory-source";
import { watchDrops, type GivenFiles } from "../ui/files";
import type { Runner } from "../walkthrough/runner";

/** Opens a model, a scene with its files, or a folder of them, when it is dropped on the page. */
export function acceptDrops(runner: Runner): void {
  const onHover = (dropping: boolean): void => {
    if (runner.status.current.dropping !== dropping) runner.status.update({ dropping });
  };
  const onDrop = (files: Promise<GivenFiles>): void => {
    // A failure is shown on the page, and there is no caller to tell.
    runner.open(async () => locateDropped(await files)).catch(() => undefined);
  };
  watchDrops({ onHover, onDrop }, runner.disposed);
}
