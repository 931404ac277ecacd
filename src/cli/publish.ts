import { EmberwalkError, type Problem } from "../core/error";
import { buildStaticSite, MissingLooksError, type Site } from "../project/publish";
import { formatBytes, reportSizes, type SizeRow } from "../project/size-report";
import { DiskFolder } from "./disk-folder";
import { asUserNamed, locateFile } from "./locate";
import { checkSiteFolder, writeSiteFolder } from "./publish-folder";

interface PublishRequest {
  /** A scene file, or a bare model. */
  file: string;
  folder: string;
  allowMissing: boolean;
  appFolder: string;
  packageFolder: string;
  /** `fraction` runs from 0 to 1 within each step. */
  onProgress: (step: string, fraction: number) => void;
}

const STEP_NAMES = { scene: "Checking the scene and its files", viewer: "Adding the viewer" };
const SIZE_COLUMNS = 9;

/**
 * Writes a static site. The folder is not touched until all of the site is known to be sound.
 *
 * @returns The lines of its size report.
 */
export async function publishFile(
  request: PublishRequest,
): Promise<{ report: string[]; warnings: Problem[] }> {
  const { file, folder, allowMissing, onProgress } = request;
  const earlier = await checkSiteFolder(folder, file);
  const location = locateFile(file, request.packageFolder);
  const named = (problem: Problem): Problem => asUserNamed(problem, file, location);
  const site = await buildStaticSite(location, new DiskFolder(request.appFolder), {
    allowMissing,
    onProgress: (step, fraction) => onProgress(STEP_NAMES[step], fraction),
  }).catch((error: unknown) => {
    if (!(error instanceof EmberwalkError)) throw error;
    const wayRound = {
      message: "Nothing was published.",
      hint: "--allow-missing leaves them out.",
    };
    const last = error instanceof MissingLooksError ? [wayRound] : [];
    throw new EmberwalkError([...error.problems.map(named), ...last]);
  });
  await writeSiteFolder(folder, site.files, earlier, (fraction) =>
    onProgress(`Writing ${site.files.size} files`, fraction),
  );
  return { report: sizeLines(folder, site), warnings: site.warnings.map(named) };
}

function sizeLines(folder: string, site: Site): string[] {
  const { totalBytes, fileCount, kinds, largest } = reportSizes(site);
  const line = ({ name, bytes }: SizeRow): string =>
    `  ${formatBytes(bytes).padStart(SIZE_COLUMNS)}  ${name}`;
  return [
    `Published ${folder}: ${formatBytes(totalBytes)} in ${fileCount} files`,
    ...kinds.map(line),
    "Your largest files",
    ...largest.map(line),
  ];
}
