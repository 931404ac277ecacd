/** Each of these would open a menu, start a selection or a zoom, or show a file in the page's place. */
const REFUSED_EVENTS = [
  "contextmenu",
  "selectstart",
  "dragstart",
  "dragover",
  "drop",
  "auxclick",
  "submit",
  "gesturestart",
];
const BROWSER_KEYS = /^(F\d+|Browser.*|Launch.*|ContextMenu|Help)$/;
/** A mouse's back and forward buttons. */
const HISTORY_BUTTONS = [3, 4];

/** Panning stays, for lists that scroll. It weighs nothing, so any rule of an element's own wins. */
const STYLES = `:where(*) {
  touch-action: pan-x pan-y;
  overscroll-behavior: none;
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
}`;

/** Keeps a visitor on the page, as far as a page can. The browser's kiosk mode does the rest. */
export function lockDown(signal: AbortSignal): void {
  const refuse = (event: Event): void => event.preventDefault();
  const early = { capture: true, passive: false, signal };
  for (const type of REFUSED_EVENTS) addEventListener(type, refuse, early);
  addEventListener("click", (event) => followsLink(event) && refuse(event), early);
  addEventListener("wheel", (event) => event.ctrlKey && refuse(event), early);
  addEventListener("keydown", (event) => isShortcut(event) && refuse(event), early);
  addEventListener(
    "mouseup",
    (event) => HISTORY_BUTTONS.includes(event.button) && refuse(event),
    early,
  );

  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = STYLES;
  signal.addEventListener("abort", () => style.remove());
  trapHistory(signal);
}

function followsLink(event: Event): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(":any-link"));
}

function isShortcut({ ctrlKey, metaKey, altKey, key }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey || BROWSER_KEYS.test(key);
}

/** Keeps an entry of this page behind the current one, for "back" and the edge swipe to land on. */
function trapHistory(signal: AbortSignal): void {
  const addEntry = (): void => history.pushState(null, "");
  addEntry();
  addEventListener("popstate", addEntry, { signal });
  // Chromium's back button skips the entries that a page made before it was first touched.
  for (const type of ["pointerup", "keyup"]) {
    addEventListener(type, addEntry, { once: true, capture: true, signal });
  }
}
