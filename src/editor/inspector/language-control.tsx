import type { JSX } from "preact";
import { isRecord } from "../../scene-file/field-path";
import type { AssetKind } from "../../scene-file/fields";
import type { FormField } from "../../ui/form/host";
import { TextInput } from "../../ui/inputs";
import { Menu } from "../../ui/menu";
import type { Editor } from "../editor";
import { FileControl } from "./file-control";
import { authoredLanguages, languageName, withWording, wordingIn } from "./wordings";

interface Props {
  editor: Editor;
  field: FormField;
}

const COMMON_LANGUAGES = [
  "en",
  "zh-Hans",
  "zh-Hant",
  "es",
  "fr",
  "de",
  "it",
  "pt",
  "ja",
  "ko",
  "ar",
  "ru",
];
const LONG_TEXTS = ["text", "caption", "transcript"];

/** The author's languages; with none yet, the browser's. */
function languagesOf({ document, current }: Editor): string[] {
  const languages = authoredLanguages(document.showable, current.languages);
  const [own] = navigator.language.split("-");
  return languages.length > 0 ? languages : [own === "zh" ? "zh-Hans" : own];
}

/** A text or a file, with a row for each language once the scene has more than one. */
export function LanguageControl({ editor, field }: Props): JSX.Element {
  const { value, label, set, invalid } = field;
  const kind = field.shape.forms[0]["x-asset"] as AssetKind | undefined;
  const all = [...new Set([...languagesOf(editor), ...Object.keys(isRecord(value) ? value : {})])];
  // Most hotspots have no film, and need no row for one in each language.
  const languages = kind && value === undefined ? all.slice(0, 1) : all;
  const rows = languages.map((tag) => {
    const change = (wording: string, ongoing = false): void =>
      set(
        withWording(value, tag, wording, languages) ?? (field.isRequired ? "" : undefined),
        ongoing,
      );
    const shared = {
      label: languages.length > 1 ? `${label} in ${languageName(tag)}` : label,
      value: wordingIn(value, tag, languages),
      invalid,
      onChange: change,
    };
    const placeholder =
      value === undefined || languages.length === 1 ? "" : `Not yet in ${languageName(tag)}`;
    return (
      <div key={tag} class="ed-wording">
        {languages.length > 1 && <abbr title={languageName(tag)}>{tag.split("-")[0]}</abbr>}
        {kind ? (
          <FileControl
            {...shared}
            document={editor.document}
            kind={kind}
            placeholder="None"
            onClear={() => change("")}
          />
        ) : (
          <TextInput
            {...shared}
            lang={tag}
            placeholder={placeholder}
            multiline={LONG_TEXTS.includes(String(field.path.at(-1)))}
          />
        )}
      </div>
    );
  });
  return <div class="ui-stack">{rows}</div>;
}

/** Gives every text of the scene a row for one more language. */
export function LanguageMenu({ editor }: { editor: Editor }): JSX.Element {
  const languages = languagesOf(editor);
  const add = (tag: string): void => {
    const { document } = editor;
    const offered = document.showable?.scene.interface.languages;
    if (offered)
      document.set(["interface", "languages"], [...offered, tag], { label: "Add a language" });
    editor.update({ languages: [...languages, tag] });
  };
  const items = COMMON_LANGUAGES.filter((tag) => !languages.includes(tag)).map((tag) => ({
    label: languageName(tag),
    note: tag,
    onChoose: () => add(tag),
  }));
  const other = {
    label: "Another, under Interface…",
    onChoose: () => editor.select(["interface"]),
  };
  return (
    <Menu
      compact
      icon="globe"
      label="Add a language"
      items={["Also write in", ...items, "", other]}
    />
  );
}
