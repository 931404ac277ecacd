import { startGraphics, type Graphics, type RendererName } from "../stage/engine";

/** The engine and the canvas in an element. Those that are lost give way to new ones. */
export class Screen {
  private starting?: Promise<Graphics>;
  private canvasLabel = "";
  private canvas?: HTMLCanvasElement;
  private hadFocus = false;
  private isDisposed = false;

  /** @param onLost Told of an engine that is of no more use, and is the listener's to free. */
  constructor(
    private readonly root: HTMLElement,
    private readonly renderer: RendererName | undefined,
    private readonly onLost: (graphics: Graphics) => void,
  ) {}

  /** What a screen reader calls the canvas. */
  set label(label: string) {
    this.canvasLabel = label;
    this.canvas?.setAttribute("aria-label", label);
  }

  /** The working engine. If there is none, one is started. */
  get(): Promise<Graphics> {
    if (this.starting) return this.starting;
    const starting = startGraphics(this.renderer).then((graphics) => this.show(graphics));
    starting.catch(() => (this.starting = undefined));
    return (this.starting = starting);
  }

  /** @param idle Settles once nothing uses the engine any more. */
  dispose(idle: Promise<unknown>): void {
    this.isDisposed = true;
    void Promise.allSettled([idle])
      .then(() => this.starting)
      .then((graphics) => graphics?.engine.dispose())
      .catch(() => undefined);
  }

  private show(graphics: Graphics): Graphics {
    const { canvas } = graphics;
    this.canvas = canvas;
    canvas.style.cssText = "display:block;width:100%;height:100%;outline:none";
    canvas.setAttribute("aria-label", this.canvasLabel);
    canvas.tabIndex = 0;
    this.root.prepend(canvas);
    if (this.hadFocus) canvas.focus({ preventScroll: true });
    void graphics.lost.then(() => {
      if (this.isDisposed) return;
      this.starting = undefined;
      this.hadFocus = canvas.matches(":focus");
      // Browsers paint a dead canvas white.
      canvas.remove();
      this.onLost(graphics);
    });
    return graphics;
  }
}
