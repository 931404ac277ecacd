import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SPRITE_NAMES, type SpriteName } from "../../particles/sprites/names";
import { Noise } from "../../particles/sprites/noise";
import { paintSprite } from "../../particles/sprites/paint-sprite";
import type { SpriteFrames } from "../../particles/sprites/recipe";
import { blobOf } from "../../project/draft";
import { valueAt } from "../../scene-file/field-path";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Form } from "../../ui/form/form";
import type { FormField } from "../../ui/form/host";
import { humanise } from "../../ui/form/wording";
import { chooseFile } from "../files";
import { readSceneAsset } from "./effect-exchange";
import type { Subject } from "./subject";

/** The frame of a flipbook that stands for it, as a share of its length. */
const SHOWN_FRAME = 0.3;

/** A particle's texture: a built-in sprite, chosen by its picture, or the author's own image. */
export function SpriteChoice({
  field,
  subject,
}: {
  field: FormField;
  subject: Subject;
}): JSX.Element {
  const { document, form } = subject;
  const [isChoosing, setChoosing] = useState(false);
  const noise = useMemo(() => new Noise(), []);
  const name = SPRITE_NAMES.find((each) => each === field.value);
  const written = valueAt(field.value, ["image"]);
  const image = typeof written === "string" ? written : undefined;

  const choose = (sprite: unknown): void => {
    setChoosing(false);
    field.set(sprite);
  };
  const chooseOwn = async (): Promise<void> => {
    const reference = await chooseFile(document, "image");
    if (reference !== undefined) choose({ image: reference });
  };
  const ownImage = (
    <Button icon="image" onClick={() => void chooseOwn()}>
      Use my own image…
    </Button>
  );

  return (
    <div class="ui-stack">
      <button
        type="button"
        class="fx-sprite"
        aria-label="Choose a sprite"
        onClick={() => setChoosing(true)}
      >
        {name && <SpritePicture name={name} noise={noise} />}
        {image && <OwnPicture image={image} subject={subject} />}
        <b>{name ? humanise(name) : image}</b>
        <small>Change…</small>
      </button>
      {image && (
        <Form host={form} path={field.path} schema={field.shape.forms[1]} omit={["image"]} />
      )}
      {isChoosing && (
        <Dialog wide title="Sprite" onClose={() => setChoosing(false)} actions={ownImage}>
          <div class="fx-tiles fx-sprites">
            {SPRITE_NAMES.map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === name}
                onClick={() => choose(each)}
              >
                <SpritePicture name={each} noise={noise} />
                {humanise(each)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}

function SpritePicture({ name, noise }: { name: SpriteName; noise: Noise }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // Each in a task of its own, so that the page answers between them.
    const timer = setTimeout(() => {
      if (canvas.current) drawFrame(canvas.current, paintSprite(name, noise, SHOWN_FRAME));
    });
    return () => clearTimeout(timer);
  }, [name, noise]);
  return <canvas ref={canvas} class="fx-picture" />;
}

function drawFrame(canvas: HTMLCanvasElement, { width, height, pixels }: SpriteFrames): void {
  const picture = new ImageData(width, height);
  // White, as opaque as the sprite's light, which is in its red.
  picture.data.fill(255);
  for (let at = 0; at < picture.data.length; at += 4) picture.data[at + 3] = pixels[at];
  Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
}

function OwnPicture({ image, subject }: { image: string; subject: Subject }): JSX.Element {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    // A missing file is told of by the preview.
    const made = readSceneAsset(subject.document.draft, image).then(
      (bytes) => URL.createObjectURL(blobOf(bytes)),
      () => undefined,
    );
    void made.then(setUrl);
    return () => void made.then((each) => each && URL.revokeObjectURL(each));
  }, [image]);
  return <img class="fx-picture" src={url} alt="" />;
}
