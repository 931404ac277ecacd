/** Finds the blocks of a scene, however deep they lie. */
import type { FieldPath } from "../field-path";
import type { ExhibitData } from "../schema";
import type { ActionData } from "./actions";
import type { ConditionData } from "./conditions";

interface Found<Block> {
  block: Block;
  path: FieldPath;
}

/** The actions of a list, each followed by those inside it. */
export function actionsUnder(list: readonly ActionData[], path: FieldPath): Found<ActionData>[] {
  return list.flatMap((block, index) => {
    const at = [...path, index];
    return [
      { block, path: at },
      ...("do" in block ? actionsUnder(block.do, [...at, "do"]) : []),
      ...("else" in block ? actionsUnder(block.else, [...at, "else"]) : []),
    ];
  });
}

/** Every action of a scene's rules, saved blocks and cues. */
export function actionsIn({ rules, blocks, tours }: ExhibitData): Found<ActionData>[] {
  return [
    ...rules.flatMap((rule, index) => actionsUnder(rule.do, ["rules", index, "do"])),
    ...blocks.flatMap((saved, index) => actionsUnder(saved.do, ["blocks", index, "do"])),
    ...tours.flatMap(({ stops }, tour) =>
      stops.flatMap(({ cues }, stop) => actionsUnder(cues, ["tours", tour, "stops", stop, "cues"])),
    ),
  ];
}

export function conditionsIn(scene: ExhibitData): Found<ConditionData>[] {
  const owners = [
    ...scene.rules.map((rule, index) => ({ block: rule, path: ["rules", index] })),
    ...actionsIn(scene),
  ];
  return owners.flatMap(({ block: owner, path }) =>
    "if" in owner ? owner.if.map((block, index) => ({ block, path: [...path, "if", index] })) : [],
  );
}
