import type { Problem } from "../../core/error";
import { clipAssets, clipWarnings } from "../../project/figures";
import type { Project } from "../../project/open-project";
import { ProjectReader } from "../../project/project-reader";
import { readAssets } from "../../project/read-assets";
import { environmentNameWarnings, nodeErrors } from "../../project/scenery";
import type { SceneAsset, SceneFile } from "../../scene-file/read-scene";
import { isInSections, type SectionName } from "./plan";

/** Adds to a project the files that some sections name and that it lacks, and checks those sections. */
export async function followFiles(
  project: Project,
  file: SceneFile,
  sections: ReadonlySet<SectionName>,
): Promise<Problem[]> {
  const { models, motions, assets, location } = project;
  const isNeeded = ({ reference, place }: SceneAsset): boolean =>
    isInSections(place, sections) && ![models, motions, assets].some((held) => held.has(reference));
  const needed = [...file.assets, ...clipAssets(file)].filter(isNeeded);
  const found = await readAssets(new ProjectReader(location.source), location.path, needed);
  for (const [path, model] of found.models) models.set(path, model);
  for (const [path, motion] of found.motions) motions.set(path, motion);
  for (const [path, bytes] of found.assets) assets.set(path, bytes);

  // What is wrong inside a file is shown at the field that names it.
  const atField = (problem: Problem): Problem => {
    const named = needed.find(({ reference }) => problem.file?.endsWith(reference));
    return named ? { ...problem, field: named.place.field } : problem;
  };
  const checks = [nodeErrors, clipWarnings, environmentNameWarnings];
  return [
    ...[...found.errors, ...found.warnings].map(atField),
    ...checks
      .flatMap((check) => check(file, models))
      .filter((each) => isInSections(each, sections)),
  ];
}
