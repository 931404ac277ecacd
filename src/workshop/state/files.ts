/** Opening, closing and exporting what is on the bench. */
import { CHARACTER_FORMATS, type CharacterFormat } from "../../algorithms/formats/names";
import { EmberwalkError, type Problem } from "../../core/error";
import { baseName, extensionOf } from "../../project/paths";
import { pack, unpack } from "../worker/parcel";
import type { Answers, Origin } from "../worker/protocol";
import type { Ask, Bench } from "./bench";
import { addModules, MODULE_EXTENSIONS } from "./methods";
import type { Item } from "./state";

/** A folder may hold a whole library of models. */
const MOST_AT_ONCE = 24;

/** Opens each character among the files, and adds each module. The others are what those name. */
export async function openFiles(bench: Bench, files: ReadonlyMap<string, Blob>): Promise<void> {
  const visible = [...files.keys()].filter((path) => !baseName(path).startsWith("."));
  const withEnding = (endings: readonly string[]): string[] =>
    visible.filter((path) => endings.includes(extensionOf(path)));
  const characters = withEnding(CHARACTER_FORMATS);
  // A script that merely lies among models is not run.
  const modules = withEnding(MODULE_EXTENSIONS);
  if (modules.length > 0 && modules.length === visible.length) return addModules(bench, files);
  // A file of another kind is opened all the same, for a message that says what it is.
  const paths = characters.length > 0 ? characters.slice(0, MOST_AT_ONCE) : visible.slice(0, 1);
  await openAll(
    bench,
    paths.map((path) => ({ files, path })),
  );
  if (characters.length <= MOST_AT_ONCE || bench.current.notice) return;
  const message = `Only the first ${MOST_AT_ONCE} of the ${characters.length} files were opened.`;
  bench.update({ notice: { kind: "warning", problems: [{ message }] } });
}

/** One that cannot be read does not keep the others from opening. */
export async function openAll(bench: Bench, origins: Origin[], name?: string): Promise<void> {
  await bench.job(async (ask) => {
    const problems: Problem[] = [];
    for (const origin of origins) {
      try {
        await openOne(bench, ask, origin, name);
      } catch (error) {
        if (!(error instanceof EmberwalkError)) throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length > 0) throw new EmberwalkError(problems);
  });
}

async function openOne(bench: Bench, ask: Ask, origin: Origin, given?: string): Promise<void> {
  const shown = given ?? baseName("url" in origin ? origin.url : origin.path);
  const opened = await ask("open", origin, `Opening ${shown}`);
  const { items, past, future } = bench.current;
  const everOpen = [...items, ...[...past, ...future].flatMap(({ work }) => work.items)];
  const item: Item = {
    id: Math.max(0, ...everOpen.map(({ id }) => id)) + 1,
    name: given ?? opened.name,
    character: unpack(opened.character),
    notes: opened.warnings,
    isEdited: false,
  };
  const work = { items: [...items, item], activeId: item.id, clip: undefined, pose: undefined };
  bench.edit(`opening ${item.name}`, work);
  if (!item.character.mesh) bench.togglePlay();
}

export function closeItem(bench: Bench, closed: Item): void {
  const items = bench.current.items.filter(({ id }) => id !== closed.id);
  const next = { activeId: items.at(-1)?.id, clip: undefined, pose: undefined };
  bench.edit(`closing ${closed.name}`, {
    items,
    ...(closed.id === bench.current.activeId && next),
  });
}

export function stemOf({ name }: Item): string {
  return name.replace(/\.[^.]*$/, "") || "character";
}

/** The active character as a file. A BVH file gets the clip that is on the timeline. */
export async function exportActive(
  bench: Bench,
  format: CharacterFormat,
): Promise<Answers["write"] | undefined> {
  const { active, current } = bench;
  if (!active) return undefined;
  const name = `${stemOf(active)}.${format}`;
  const clip = format === "bvh" ? current.clip : undefined;
  const request = { character: pack(active.character), name, clip };
  const written = await bench.job((ask) => ask("write", request, `Writing ${name}`));
  if (!written) return undefined;
  const { warnings: problems } = written;
  const items = bench.current.items.map((item) =>
    item.character === active.character ? { ...item, isEdited: false } : item,
  );
  bench.update(problems.length > 0 ? { notice: { kind: "warning", problems } } : { items });
  return written;
}
