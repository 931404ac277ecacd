import type { JSX } from "preact";
import { locateUrl } from "../project/http-source";
import { blobOf } from "../project/draft";
import { Button } from "../ui/button";
import { Progress } from "../ui/feedback";
import { pickFiles, type GivenFiles } from "../ui/files";
import { Icon } from "../ui/icons";
import { Theme } from "../ui/theme";

interface StartProps {
  isOpening: boolean;
  onFiles: (files: Promise<GivenFiles>) => void;
}

export function StartScreen({ isOpening, onFiles }: StartProps): JSX.Element {
  return (
    <div class="ed-start">
      <div class="ed-dropzone">
        <Icon name="building" />
        <h2>Drop a model here</h2>
        <p>A GLB, glTF or OBJ file, a folder or a zip. Your files stay on this computer.</p>
        {isOpening ? (
          <Progress label="Opening" />
        ) : (
          <div class="ui-row">
            <Button
              kind="primary"
              icon="upload"
              onClick={() => onFiles(pickFiles({ multiple: true }))}
            >
              Choose files
            </Button>
            <Button icon="folder" onClick={() => onFiles(pickFiles({ folder: true }))}>
              Choose a folder
            </Button>
          </div>
        )}
      </div>
      <Button kind="quiet" disabled={isOpening} onClick={() => onFiles(readSample())}>
        No model to hand? Try our courtyard
      </Button>
    </div>
  );
}

/** Shown while the served scene, or the work from last time, is read. */
export function OpeningScreen(): JSX.Element {
  return (
    <Theme>
      <Progress label="Opening" />
    </Theme>
  );
}

async function readSample(): Promise<GivenFiles> {
  const { href } = new URL("../../assets/gallery.glb", import.meta.url);
  const { source, path } = locateUrl(href, href);
  return new Map([["gallery.glb", blobOf(await source.read(path))]]);
}
