import { describeProblem } from "../core/error";
import type { Walkthrough, WalkthroughEvents } from "../walkthrough/api";
import { createWalkthrough } from "./create-walkthrough";
import { optionsFromQuery } from "./options";
import { EVENT_NAMES } from "./watch-events";

/** `<ember-walk src="inn.scene.json">`. It sends a walkthrough's events as `CustomEvent`s. */
export interface EmberWalkElement extends HTMLElement {
  /** The address of a scene file or a bare model. Changing it loads that. */
  src: string;
  /** Present while the element is on a page and has a `src`. */
  readonly walkthrough: Walkthrough | undefined;
  addEventListener<Name extends keyof WalkthroughEvents>(
    type: Name,
    listener: (event: CustomEvent<WalkthroughEvents[Name]>) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Name extends keyof HTMLElementEventMap>(
    type: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<EventTarget["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "ember-walk": EmberWalkElement;
  }
}

const TAG = "ember-walk";
/** They mean what the page's parameters of the same names do. */
const OPTION_ATTRIBUTES = ["renderer", "quality", "lang", "clock"];
const SLOT = "walkthrough";

/** Any style of the page's own wins over this. */
const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 16 / 9; background: #0a0c14; }
  :host([hidden]) { display: none; }
  ::slotted(*) { position: absolute; inset: 0; }`;

/** Does nothing where there are no elements, as on a server, or where it has been done already. */
export function defineEmberWalk(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;
  customElements.define(TAG, elementClass());
}

function elementClass(): CustomElementConstructor {
  return class extends HTMLElement {
    static readonly observedAttributes = ["src", ...OPTION_ATTRIBUTES];
    #running?: { walkthrough: Walkthrough; holder: HTMLElement };
    #hasConnected = false;

    constructor() {
      super();
      // The walkthrough itself stays in the page's own tree. Other children are a fallback, unseen.
      const style = Object.assign(document.createElement("style"), { textContent: STYLE });
      const slot = Object.assign(document.createElement("slot"), { name: SLOT });
      this.attachShadow({ mode: "open" }).append(style, slot);
      // A `src` that was set before the element was defined would hide the accessor.
      if (!Object.hasOwn(this, "src")) return;
      const { src } = this;
      Reflect.deleteProperty(this, "src");
      this.src = src;
    }

    get src(): string {
      return this.getAttribute("src") ?? "";
    }

    set src(url: string) {
      this.setAttribute("src", url);
    }

    get walkthrough(): Walkthrough | undefined {
      return this.#running?.walkthrough;
    }

    connectedCallback(): void {
      this.#hasConnected = true;
      this.#start();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, and runs on.
      queueMicrotask(() => this.isConnected || this.#stop());
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (!this.#hasConnected || before === after) return;
      if (name === "src" && after && this.#running) {
        // The `error` event tells of a failure.
        this.#running.walkthrough.load(after).catch(() => undefined);
      } else {
        this.#stop();
        this.#start();
      }
    }

    #start(): void {
      if (this.#running || !this.isConnected || this.src === "") return;
      const given = OPTION_ATTRIBUTES.filter((name) => this.hasAttribute(name));
      const query = new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ""]));
      const { options, warnings } = optionsFromQuery(query);
      for (const warning of warnings) console.warn(`<${TAG}>: ${describeProblem(warning)}`);

      const holder = Object.assign(document.createElement("div"), { slot: SLOT });
      this.append(holder);
      const walkthrough = createWalkthrough(holder, { ...options, scene: this.src });
      for (const name of EVENT_NAMES) {
        walkthrough.on(name, (detail) => this.dispatchEvent(new CustomEvent(name, { detail })));
      }
      this.#running = { walkthrough, holder };
    }

    #stop(): void {
      this.#running?.walkthrough.dispose();
      this.#running?.holder.remove();
      this.#running = undefined;
    }
  };
}
