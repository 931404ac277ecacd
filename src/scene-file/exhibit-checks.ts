/** Mistakes in tours, hotspots and rules that no single field shows. */
import type { Problem } from "../core/error";
import { kindOfValue } from "./blocks/block";
import { actionsIn, actionsUnder, conditionsIn } from "./blocks/walk";
import type { FieldPath } from "./field-path";
import { MOST_PROBLEMS, type JsonFile } from "./json-file";
import { webAddress } from "./links";
import type { ExhibitData } from "./schema";

type Mistake = Pick<Problem, "message" | "hint"> & { path: FieldPath };

export function checkExhibit(
  scene: ExhibitData,
  json: JsonFile,
): { errors: Problem[]; warnings: Problem[] } {
  const placed = (mistakes: Mistake[]): Problem[] =>
    mistakes
      .slice(0, MOST_PROBLEMS)
      .map(({ path, ...rest }) => ({ ...json.placeOf(path), ...rest }));
  return {
    errors: placed([...wrongValues(scene), ...blocksWithinThemselves(scene)]),
    warnings: placed([...placelessStops(scene), ...unsafeLinks(scene)]),
  };
}

/** A variable keeps the kind of value that it starts with. */
function wrongValues(scene: ExhibitData): Mistake[] {
  const starts = new Map(scene.variables.map(({ id, value }) => [id, value]));
  return [...actionsIn(scene), ...conditionsIn(scene)].flatMap(({ block, path }) => {
    if (!("variable" in block)) return [];
    const isOrdered = "is" in block && block.is !== "equal" && block.is !== "not-equal";
    const needs = [
      ...(block.type === "add-to-variable" || isOrdered ? [kindOfValue(0)] : []),
      ...("value" in block ? [kindOfValue(block.value)] : []),
    ];
    const holds = kindOfValue(starts.get(block.variable));
    const needed = needs.find((kind) => kind !== holds);
    if (needed === undefined) return [];
    const message = `The variable "${block.variable}" holds ${holds}, but this block takes it for ${needed}.`;
    return [
      { path, message, hint: "Change the block, or the value that the variable starts with." },
    ];
  });
}

function blocksWithinThemselves({ blocks }: ExhibitData): Mistake[] {
  const calls = new Map(
    blocks.map((saved, index) => [
      saved.id,
      actionsUnder(saved.do, ["blocks", index, "do"]).flatMap(({ block, path }) =>
        block.type === "run-block" ? [{ callee: block.block, path }] : [],
      ),
    ]),
  );
  const mistakes: Mistake[] = [];
  const cleared = new Set<string>();
  const open: string[] = [];
  const visit = (id: string): void => {
    if (cleared.has(id)) return;
    open.push(id);
    for (const { callee, path } of calls.get(id) ?? []) {
      const start = open.indexOf(callee);
      if (start < 0) {
        visit(callee);
        continue;
      }
      const circle = [...open.slice(start), callee].join(" → ");
      const message = `The saved block "${callee}" runs itself without end: ${circle}.`;
      mistakes.push({ path, message, hint: 'Take this out, and use "repeat" or a timer.' });
    }
    open.pop();
    cleared.add(id);
  };
  for (const { id } of blocks) visit(id);
  return mistakes;
}

function placelessStops({ tours }: ExhibitData): Mistake[] {
  return tours.flatMap(({ guide, stops }, tour) =>
    stops.flatMap(({ camera, position }, stop) => {
      if (camera !== undefined || (guide !== undefined && position)) return [];
      const hint = `Give it a "camera"${guide === undefined ? "" : ' or a "position"'}.`;
      const message = "This stop has no place, so the view stays where it is.";
      return [{ path: ["tours", tour, "stops", stop], message, hint }];
    }),
  );
}

function unsafeLinks({ hotspots }: ExhibitData): Mistake[] {
  return hotspots.flatMap(({ link }, index) => {
    if (!link || webAddress(link)) return [];
    const message = "Only an http or https address can be a link, so this one is left out.";
    return [{ path: ["hotspots", index, "link"], message, hint: 'Start it with "https://".' }];
  });
}
