/** A character's file, with the part that it is to play and where. */
export interface Casting {
  name: string;
  file: Blob;
  role: "avatar" | "character";
  place: "served" | "floor";
}

/** The way from the workshop into scenes. The page provides it, and loads scenes' code on demand. */
export interface SceneDoor {
  /** What to call the scene that the page serves, if it serves one. */
  servedName?: string;
  /** Fills an element with a walkthrough, until the signal aborts. It shows its own failures. */
  walk(element: HTMLElement, casting: Casting, signal: AbortSignal): Promise<void>;
  /** Adds it to the editor's work in this browser, and gives the editor's address. */
  addToProject(casting: Casting): Promise<string>;
}
