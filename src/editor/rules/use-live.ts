import { useEffect, useState } from "preact/hooks";
import { isSameData } from "../../core/same-data";
import type { BlockState } from "../../exhibit/rules/activity";
import type { VariableValue } from "../../scene-file/blocks/block";
import { formatField, valueAt, type FieldPath } from "../../scene-file/field-path";
import { itemsAt } from "../document/json-edit";
import type { PanelProps } from "../panel";

/** What the rules of the playing scene are doing. */
export interface Live {
  stateOf(path: FieldPath): BlockState | undefined;
  variables: Record<string, VariableValue>;
}

interface Reading {
  blocks: Record<string, BlockState>;
  variables: Live["variables"];
}

const MILLISECONDS_BETWEEN_LOOKS = 80;

/** Undefined while the scene is being edited. */
export function useLive({ visit, visiting, document }: PanelProps): Live | undefined {
  const [reading, setReading] = useState<Reading>();
  useEffect(() => {
    if (!visit || !visiting) return undefined;
    const timer = setInterval(() => {
      const { activity, variables } = visit.parts.exhibit.current.rules;
      const next = { blocks: activity.blocks, variables: variables.values };
      setReading((last) => (isSameData(last, next) ? last : next));
    }, MILLISECONDS_BETWEEN_LOOKS);
    return () => {
      clearInterval(timer);
      setReading(undefined);
    };
  }, [visit, visiting]);

  // A rule with a mistake in it is left out of what plays, which moves those after it.
  const playedField = ([list, index, ...rest]: FieldPath): string => {
    const id = document.get([list, index, "id"]);
    const played = itemsAt(document.showable?.scene, [list]);
    return formatField([list, played.findIndex((each) => valueAt(each, ["id"]) === id), ...rest]);
  };
  return (
    reading && {
      variables: reading.variables,
      stateOf: (path) => reading.blocks[playedField(path)],
    }
  );
}
