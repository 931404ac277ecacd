import type { JSX } from "preact";
import { baseName } from "../project/paths";
import { Dialog } from "../ui/dialog";
import type { GivenFiles } from "../ui/files";
import { Icon, type IconName } from "../ui/icons";
import { collectionOf } from "./catalogue";
import type { Editor } from "./editor";
import { suits, takeFiles } from "./files";
import { PALETTE, startAdding } from "./palette/items";

interface DropProps {
  editor: Editor;
  files: GivenFiles;
  /** Starts another project with them. */
  onOpen: () => void;
  onClose: () => void;
}

interface Use {
  label: string;
  help: string;
  icon: IconName;
  choose: () => void;
}

/** Whether dropped files are a project of their own, and so no part of the open one. */
export function isProject(files: GivenFiles): boolean {
  return [...files.keys()].some((path) => /\.(scene\.json|zip)$/i.test(path));
}

/** Whether a thing in the scene can be made of one of the files. */
export function hasUse(files: GivenFiles): boolean {
  const kinds = ["prop", "picture", "audio"] as const;
  return [...files.keys()].some((path) => kinds.some((kind) => suits(kind, path)));
}

/** Asks what files that were dropped on an open project are for. */
export function DropChoice({ editor, files, onOpen, onClose }: DropProps): JSX.Element {
  const { document } = editor;
  const paths = [...files.keys()];
  const model = paths.find((path) => suits("prop", path));
  const main = model ?? paths.find((path) => suits("picture", path) || suits("audio", path))!;
  const uses = Object.values(PALETTE)
    .flat()
    .filter(({ file }) => file && suits(file, main))
    .map((item): Use => ({
      ...item,
      icon: collectionOf([item.list])?.icon ?? "box",
      choose: () => void startAdding(editor, item, takeFiles(document, files, item.file!)),
    }));
  const replace = (): void => {
    const reference = takeFiles(document, files, "environment");
    document.set(["environment", "model"], reference, { label: "Replace the model" });
    editor.select(["environment"]);
  };
  if (model) {
    uses.push(
      {
        label: "Replace the model",
        help: "Visitors walk through this one. All that you have placed stays.",
        icon: "building",
        choose: replace,
      },
      {
        label: "Start a new project",
        help: "This one stays among your recent projects.",
        icon: "file",
        choose: onOpen,
      },
    );
  }
  return (
    <Dialog title={`Use ${baseName(main)} as…`} onClose={onClose}>
      <div class="ed-uses">
        {uses.map(({ label, help, icon, choose }) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              onClose();
              choose();
            }}
          >
            <Icon name={icon} />
            <b>{label}</b>
            <span>{help}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
