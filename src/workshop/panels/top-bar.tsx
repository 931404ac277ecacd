import type { JSX } from "preact";
import { hasPart, type CharacterPart } from "../../algorithms/character";
import { CHARACTER_FORMATS, type CharacterFormat } from "../../algorithms/formats/names";
import { Button, IconButton } from "../../ui/button";
import { downloadFile } from "../../ui/download";
import { pickFiles } from "../../ui/files";
import { Icon } from "../../ui/icons";
import { Menu, type MenuItem } from "../../ui/menu";
import type { Bench } from "../state/bench";
import { exportActive, openFiles } from "../state/files";
import type { PanelProps } from "./props";

const FORMATS: Record<CharacterFormat, { label: string; note: string; needs?: CharacterPart }> = {
  glb: { label: "GLB", note: "for other programs" },
  gltf: { label: "glTF", note: "as separate files" },
  vcc: { label: "VCC", note: "all of it, exactly" },
  obj: { label: "OBJ", note: "mesh and materials", needs: "mesh" },
  off: { label: "OFF", note: "mesh", needs: "mesh" },
  coff: { label: "COFF", note: "mesh with colours", needs: "mesh" },
  bvh: { label: "BVH", note: "the clip on the timeline", needs: "skeleton" },
};

export async function chooseFiles(bench: Bench): Promise<void> {
  await openFiles(bench, await pickFiles({ multiple: true }));
}

export function TopBar({ bench, state, onUse }: PanelProps & { onUse: () => void }): JSX.Element {
  const character = bench.active?.character;
  const [last, next] = [state.past.at(-1), state.future.at(0)];
  const save = async (format: CharacterFormat): Promise<void> => {
    const written = await exportActive(bench, format);
    if (written) downloadFile(written.name, written.file);
  };
  const exports = CHARACTER_FORMATS.map((format): MenuItem => {
    const { label, note, needs } = FORMATS[format];
    const disabled = !character || (needs !== undefined && !hasPart(character, needs));
    return { label, note, disabled, onChoose: () => void save(format) };
  });
  return (
    <header class="ws-top">
      <h1>
        <Icon name="flame" />
        Workshop
      </h1>
      <Button kind="quiet" icon="folder" shortcut="Ctrl+O" onClick={() => void chooseFiles(bench)}>
        Open
      </Button>
      <Menu label="Export" icon="download" items={exports} />
      <span class="ws-rule" />
      <IconButton
        icon="undo"
        label={`Undo ${last?.label ?? ""}`.trim()}
        shortcut="Ctrl+Z"
        disabled={!last}
        onClick={() => bench.undo()}
      />
      <IconButton
        icon="redo"
        label={`Redo ${next?.label ?? ""}`.trim()}
        shortcut="Ctrl+Shift+Z"
        disabled={!next}
        onClick={() => bench.redo()}
      />
      <span class="ws-grow" />
      <Button icon="footprints" disabled={!character?.mesh} onClick={onUse}>
        Use in a scene
      </Button>
    </header>
  );
}
