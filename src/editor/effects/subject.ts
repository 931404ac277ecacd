import type { EffectStyle } from "../../particles/definition/schema";
import type { FieldPath } from "../../scene-file/field-path";
import type { FormHost } from "../../ui/form/host";
import type { SceneDocument } from "../document/scene-document";

/** What the designer's parts are all working on. */
export interface Subject {
  document: SceneDocument;
  form: FormHost;
  effect: string;
  /** The style's name, and where its layers are written. */
  style: string;
  stylePath: FieldPath;
  /** The style with its defaults, as it last was when it was sound. */
  sound: EffectStyle | undefined;
  /** The chosen layer. */
  layerIndex: number;
  layerPath: FieldPath;
  chooseLayer: (index: number) => void;
}
