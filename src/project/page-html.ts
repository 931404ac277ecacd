/** What a server or a published site tells the page, in `<meta name="emberwalk-…">` tags. */
export interface PageFacts {
  /** The address of the scene to open when the page's own address names none. */
  scene?: string;
  /** Marks a published site, and gives the address of its service worker. */
  published?: string;
  /** Tells apart the folders that are served at one address, one after another. */
  folder?: string;
  /** The path of the scene file that the editor may save. */
  save?: string;
}

/** In a published site's top folder, as a service worker looks after only the folder that it is in. */
export const OFFLINE_WORKER = "emberwalk-offline.js";

/** Where the page's own files are, out of the way of an author's. */
export const APP_FOLDER = "_emberwalk/";

const FACT_TAG = /<meta\s[^>]*name=["']?emberwalk-[^>]*>/gi;

/** The page with these facts and no others. */
export function withFacts(html: string, facts: PageFacts): string {
  const tags = Object.entries<string | undefined>({ ...facts }).map(([name, content]) =>
    content === undefined ? "" : `<meta name="emberwalk-${name}" content="${escapeHtml(content)}">`,
  );
  return html.replace(FACT_TAG, "").replace(/<\/head>|$/i, (end) => tags.join("") + end);
}

/** The selector of a fact's tag. */
export function factSelector(name: keyof PageFacts): string {
  return `meta[name="emberwalk-${name}"]`;
}

/** So that a bookmark or a link's preview has the title before any script has run. */
export function withTitle(html: string, title: string): string {
  return html.replace(/<title>.*?<\/title>/is, () => `<title>${escapeHtml(title)}</title>`);
}

function escapeHtml(text: string): string {
  return text.replace(/[&"<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
