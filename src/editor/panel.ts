import type { FieldPath } from "../scene-file/field-path";
import type { FormHost } from "../ui/form/host";
import type { Visit } from "../walkthrough/visit";
import type { SceneDocument } from "./document/scene-document";

/** What the editor hands to each of its panels, anew after every change. */
export interface PanelProps {
  document: SceneDocument;
  /** For `Form` and `FormRow`: it edits `document`, and knows of files, references and languages. */
  form: FormHost;
  /** The running scene, for reading only. It is another object after a rebuild. */
  visit: Visit | undefined;
  /** Whether the scene is being played, as opposed to edited. */
  visiting: boolean;
  /** The path of what is selected, such as `["rules", 2]` or `["tours", 0, "stops", 1]`. */
  selection: FieldPath | undefined;
  select: (path: FieldPath | undefined) => void;
}
