import type { ComponentChildren, JSX } from "preact";
import type { FieldPath } from "../../scene-file/field-path";
import type { JsonSchema } from "../../scene-file/json-schema";
import type { Shape } from "./shape";

/** The data that a form shows and changes, and what its owner knows beyond the schema. */
export interface FormHost {
  /** What `$ref` is looked up in. */
  root: JsonSchema;
  get(path: FieldPath): unknown;
  /**
   * @param value Undefined takes the field out.
   * @param ongoing True while a drag or typing goes on.
   */
  set(path: FieldPath, value: unknown, ongoing: boolean): void;
  /** What is wrong at a path: with `within`, inside it too. */
  problems?(path: FieldPath, within: boolean): string[];
  /** A control of the owner's own, in place of the usual one. */
  control?(field: FormField): OwnControl | undefined;
  /** Small buttons beside a field's label. */
  actions?(field: FormField): ComponentChildren;
  label?(path: FieldPath): string | undefined;
  /** The fields of an item of a list that matter most. The others are folded away. */
  mainFields?(path: FieldPath): readonly string[] | undefined;
  /** A better value to begin with than the schema gives. */
  starter?(path: FieldPath, usual: unknown): unknown;
}

export interface OwnControl {
  element: JSX.Element;
  /** It goes beneath its label. */
  wide?: boolean;
}

/** One value of a form, with all that its control needs. */
export interface FormField {
  host: FormHost;
  path: FieldPath;
  shape: Shape;
  label: string;
  /** What is written, or else the default. */
  value: unknown;
  isWritten: boolean;
  isRequired: boolean;
  invalid: boolean;
  set: (value: unknown, ongoing?: boolean) => void;
}
