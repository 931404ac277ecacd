import type { ModelFiles } from "../core/model-files";
import { buildNavMesh } from "../navigation/build-navmesh";
import type { NavMesh } from "../navigation/navmesh";
import type { Site } from "../navigation/site";
import type { Project } from "../project/open-project";
import type { SceneData } from "../scene-file/schema";

/** What a visit was built from that needs no GPU, and so is of use when its context is lost. */
export interface Salvage {
  project: Project;
  ownFigure: ModelFiles;
  groundwork: Groundwork;
}

/**
 * A scene's site and its routes. They are slow to make and need no GPU, so a visit that is rebuilt
 * after a lost context shares them with the one that it replaces.
 */
export class Groundwork {
  /** Built in the background. */
  readonly routes: Promise<NavMesh>;
  private readonly freed = new AbortController();
  private navMesh?: NavMesh;
  private holders = 0;

  constructor(
    readonly site: Site,
    { characters, crowds }: SceneData,
  ) {
    const { signal } = this.freed;
    const include = [...characters, ...crowds].map(({ position }) => position);
    this.routes = buildNavMesh(site, { include, signal }).then((navMesh) => {
      if (signal.aborted) navMesh.dispose();
      return (this.navMesh = navMesh);
    });
  }

  /** Keeps it until the result is disposed of. It is freed when its last holder lets go. */
  hold(): { dispose(): void } {
    this.holders++;
    return { dispose: () => this.letGo() };
  }

  private letGo(): void {
    if (--this.holders > 0) return;
    this.freed.abort();
    this.navMesh?.dispose();
    this.site.dispose();
  }
}
