/** The clips of the built-in figure, which any humanoid can borrow. */
export const STOCK_CLIPS = [
  ...["idle", "walk", "run", "jump"],
  ...["wave", "point", "talk", "clap", "bow"],
] as const;

export type StockClip = (typeof STOCK_CLIPS)[number];

/** Words that name each use, best first. */
const WORDS: Record<StockClip, readonly string[]> = {
  idle: ["idle", "idling", "survey", "breathing", "breathe", "stand", "standing", "rest"],
  walk: ["walk", "walking", "walkcycle", "stroll", "trot"],
  run: ["run", "running", "runcycle", "jog", "jogging", "sprint", "gallop"],
  jump: ["jump", "jumping", "fall", "falling", "airborne", "leap"],
  wave: ["wave", "waving", "hello", "greet", "greeting"],
  point: ["point", "pointing"],
  talk: ["talk", "talking"],
  clap: ["clap", "clapping"],
  bow: ["bow", "bowing"],
};

/** Words that make a clip a variant or a transition, which will not do for the plain thing. */
const VARIANT =
  /^(back|backwards?|left|right|strafe|side|start|stop|end|land|to|up|down|turn|crouch\w*|sit\w*|lie|death|attack|shoot|swim\w*|layer)$/;
/** Words that say nothing against a clip. */
const HARMLESS = /^([a-z]|\d+|loop|cycle|forward|fwd|anim|action|armature|mixamo|com|in|place)$/;

/** The name among `names` that an author means: exact, else in any case, else after a "Rig|". */
export function matchClipName(wanted: string, names: readonly string[]): string | undefined {
  const lower = wanted.toLowerCase();
  return (
    names.find((name) => name === wanted) ??
    names.find((name) => name.toLowerCase() === lower) ??
    names.find((name) => name.toLowerCase().endsWith(`|${lower}`))
  );
}

/** The names that look like a use, such as "Robot_Walking" for "walk", the likeliest first. */
export function clipNamesFor(use: StockClip, names: readonly string[]): string[] {
  const scored = names.flatMap((name) => {
    const words = wordsOf(name);
    const rank = WORDS[use].findIndex((word) => words.includes(word));
    if (rank < 0 || words.some((word) => VARIANT.test(word))) return [];
    const others = words.filter((word) => !WORDS[use].includes(word) && !HARMLESS.test(word));
    if (use !== "jump" && WORDS.jump.some((word) => words.includes(word))) return [];
    // A jump that comes in parts calls the part in the air its idle.
    const extras = others.filter((word) => use !== "jump" || word !== "idle").length;
    return [{ name, score: extras + rank / WORDS[use].length }];
  });
  return scored.sort((a, b) => a.score - b.score).map(({ name }) => name);
}

export function isStockClip(name: string): name is StockClip {
  return STOCK_CLIPS.some((stock) => stock === name);
}

function wordsOf(name: string): string[] {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[a-z]+|\d+/g) ?? [];
}
