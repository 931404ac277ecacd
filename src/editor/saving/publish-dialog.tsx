import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/error";
import { draftLocation, type Draft } from "../../project/draft";
import { httpSource } from "../../project/http-source";
import { projectName } from "../../project/project-paths";
import { buildStaticSite, MissingLooksError, type PublishOptions } from "../../project/publish";
import { formatBytes, reportSizes, type SizeReport } from "../../project/size-report";
import { writeZip } from "../../project/zip";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Note, Problems, Progress } from "../../ui/feedback";
import { downloadFile } from "../../ui/download";
import { problemsIn } from "../../ui/use-task";

interface Published {
  zip: Blob;
  sizes: SizeReport;
  warnings: Problem[];
}

type Step = keyof typeof STEPS;

type Stage =
  | { is: "working"; step: Step; fraction: number }
  | { is: "failed"; error: unknown }
  | ({ is: "done" } & Published);

/** Each with the part of the bar that it fills. */
const STEPS = {
  scene: { label: "Checking the scene and its files", from: 0, to: 0.2 },
  viewer: { label: "Adding the viewer", from: 0.2, to: 0.55 },
  zip: { label: "Packing the site", from: 0.55, to: 1 },
};

/** Makes the site as soon as it opens, downloads it, and tells what is in it. */
export function PublishDialog(props: { draft: Draft; onClose: () => void }): JSX.Element {
  const { draft, onClose } = props;
  const [stage, setStage] = useState<Stage>({ is: "working", step: "scene", fraction: 0 });
  const [allowMissing, setAllowMissing] = useState(false);
  const name = `${projectName(draft.path)}-site.zip`;

  useEffect(() => {
    const closed = new AbortController();
    const { signal } = closed;
    const onProgress = (step: Step, fraction: number): void => {
      signal.throwIfAborted();
      setStage({ is: "working", step, fraction });
    };
    publishZip(draft, { allowMissing, signal }, onProgress).then(
      (published) => {
        downloadFile(name, published.zip);
        setStage({ is: "done", ...published });
      },
      (error: unknown) => signal.aborted || setStage({ is: "failed", error }),
    );
    return () => closed.abort();
  }, [allowMissing]);

  if (stage.is === "working") {
    const { label, from, to } = STEPS[stage.step];
    return (
      <Dialog title="Publishing" onClose={onClose}>
        <p class="ui-dim">{label}…</p>
        <Progress label={label} fraction={from + (to - from) * stage.fraction} />
      </Dialog>
    );
  }
  if (stage.is === "failed") {
    const wayRound = stage.error instanceof MissingLooksError && (
      <Button onClick={() => setAllowMissing(true)}>Publish without them</Button>
    );
    return (
      <Dialog title="Nothing was published" onClose={onClose} actions={wayRound}>
        <Problems problems={problemsIn(stage.error)} />
      </Dialog>
    );
  }
  const actions = (
    <>
      <Button icon="download" onClick={() => downloadFile(name, stage.zip)}>
        Download again
      </Button>
      <Button kind="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Your site is ready" onClose={onClose} actions={actions}>
      <Note kind="check">
        <p>
          <b>{name}</b> is in your downloads. Unpack it, and put its files on any web server, at any
          path. After one visit it works offline too.
        </p>
      </Note>
      <Sizes {...stage.sizes} />
      <Problems kind="warning" problems={stage.warnings} />
    </Dialog>
  );
}

async function publishZip(
  draft: Draft,
  options: PublishOptions,
  onProgress: (step: Step, fraction: number) => void,
): Promise<Published> {
  const app = httpSource(new URL("./", document.baseURI).href);
  const site = await buildStaticSite(draftLocation(draft), app, { ...options, onProgress });
  const zip = await writeZip(site.files, (fraction) => onProgress("zip", fraction));
  return { zip, sizes: reportSizes(site), warnings: site.warnings };
}

function Sizes({ totalBytes, fileCount, kinds, largest }: SizeReport): JSX.Element {
  return (
    <div class="saving-sizes">
      <h3>
        {formatBytes(totalBytes)}{" "}
        <small>in {fileCount} files, before a server compresses them</small>
      </h3>
      <div class="saving-shares" aria-hidden="true">
        {kinds.map(({ name, bytes }) => (
          <i key={name} data-kind={name} style={{ flexGrow: bytes }} />
        ))}
      </div>
      <ul>
        {kinds.map(({ name, bytes }) => (
          <li key={name}>
            <i data-kind={name} />
            <span>{name}</span>
            {formatBytes(bytes)}
          </li>
        ))}
      </ul>
      <small>Your largest files</small>
      <ul>
        {largest.map(({ name, bytes }) => (
          <li key={name}>
            <span>{name}</span>
            {formatBytes(bytes)}
          </li>
        ))}
      </ul>
    </div>
  );
}
