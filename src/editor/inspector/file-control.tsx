import type { JSX } from "preact";
import type { AssetKind } from "../../scene-file/fields";
import { Menu, type MenuItem } from "../../ui/menu";
import { classes } from "../../ui/theme";
import type { SceneDocument } from "../document/scene-document";
import { chooseFile, filesOfKind } from "../files";

interface FileControlProps {
  document: SceneDocument;
  kind: AssetKind;
  label: string;
  value: string | undefined;
  /** What it says while there is no file. */
  placeholder: string;
  invalid?: boolean;
  onChange: (reference: string) => void;
  /** Absent where there must be a file. */
  onClear?: () => void;
}

/** One of the project's files, or a new one from the author's computer. */
export function FileControl({
  document,
  kind,
  value,
  onChange,
  onClear,
  ...props
}: FileControlProps): JSX.Element {
  const choose = async (): Promise<void> => {
    const reference = await chooseFile(document, kind);
    if (reference !== undefined) onChange(reference);
  };
  const held = filesOfKind(document, kind).map((name): MenuItem => ({
    label: name,
    icon: name === value ? "check" : "file",
    onChoose: () => onChange(name),
  }));
  const items: (MenuItem | string)[] = [
    { label: "Choose a file…", icon: "upload", onChoose: () => void choose() },
  ];
  if (value && onClear) items.push({ label: "Remove", icon: "close", onChoose: onClear });
  if (held.length > 0) items.push("In this project", ...held);
  return (
    <div class={classes("ed-file", !value && "ed-unset", props.invalid && "ed-invalid")}>
      <Menu label={props.label} text={value || props.placeholder} items={items} />
    </div>
  );
}
