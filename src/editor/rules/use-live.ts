import { useEffect, useState } from "preact/hooks";
import { isSameData } from "../../core/same-data";
import type { BlockState } from "../../exhibit/rules/activity";
import type { VariableValue } from "../../scene-file/blocks/block";
import { follow, formatField, type FieldPath } from "../../scene-file/field-path";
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
const FLOW_LISTS = ["rules", "blocks", "tours"];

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

  if (!reading) return undefined;
  // A rule with a mistake in it is left out of what plays, which moves those after it.
  const played = FLOW_LISTS.flatMap((list) => follow(document.showable?.scene, `${list}.*.id`));
  const places = new Map(
    played.map(({ path, value }) => [formatField([path[0], String(value)]), path[1]]),
  );
  const stateOf: Live["stateOf"] = ([list, index, ...rest]) => {
    const place = places.get(formatField([list, String(document.get([list, index, "id"]))]));
    return place === undefined ? undefined : reading.blocks[formatField([list, place, ...rest])];
  };
  return { variables: reading.variables, stateOf };
}
