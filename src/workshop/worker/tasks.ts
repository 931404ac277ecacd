import { addModule, createLibrary } from "../../algorithms/built-in";
import { writeCharacter } from "../../algorithms/formats/write-character";
import type { Library } from "../../algorithms/library";
import { blobOf } from "../../project/draft";
import type { DracoLoader } from "../../project/gltf/decode-gltf";
import { locateUrl } from "../../project/http-source";
import { memorySource } from "../../project/memory-source";
import { openCharacter } from "../../project/open-character";
import { baseName } from "../../project/paths";
import { writeZip } from "../../project/zip";
import { pack, unpack } from "./parcel";
import type { Answers, Requests, TaskName, UserModule } from "./protocol";

type Tasks = {
  [Name in TaskName]: (
    request: Requests[Name],
    onProgress: (fraction: number) => void,
  ) => Promise<Answers[Name]>;
};

/** What the tasks need of the place where they run. */
interface Loaders {
  loadDraco: DracoLoader;
  importText: (text: string) => Promise<unknown>;
}

/** The work that the page hands over. */
export function createTasks({ loadDraco, importText }: Loaders): Tasks {
  let last: { key: string; library: Library } | undefined;
  async function libraryWith(modules: UserModule[]): Promise<Library> {
    const key = JSON.stringify(modules);
    if (last?.key === key) return last.library;
    const library = createLibrary();
    for (const { name, text } of modules) await addModule(library, () => importText(text), name);
    last = { key, library };
    return library;
  }

  return {
    async list({ modules }) {
      const methods = (await libraryWith(modules)).list();
      return methods.map(({ name, about, inputs, parameters }) => ({
        name,
        about,
        inputs,
        parameters,
      }));
    },

    async open(origin) {
      const location =
        "url" in origin
          ? locateUrl(origin.url, origin.pageUrl)
          : { source: memorySource(origin.files), path: origin.path };
      const { character, warnings } = await openCharacter(location, loadDraco);
      return { name: baseName(location.path), character: pack(character), warnings };
    },

    async run({ modules, method, inputs, given }, onProgress) {
      const library = await libraryWith(modules);
      const outcome = await library.run(method, inputs.map(unpack), given, { onProgress });
      return { ...outcome, character: outcome.character && pack(outcome.character) };
    },

    async write({ character, name, clip }) {
      const { files, warnings } = await writeCharacter(unpack(character), name, { clip });
      const [bytes] = files.values();
      if (files.size === 1) return { name, file: blobOf(bytes), warnings };
      return { name: `${name}.zip`, file: await writeZip(files), warnings };
    },
  };
}
