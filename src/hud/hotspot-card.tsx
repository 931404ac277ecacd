import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MediaStatus, OpenHotspot } from "../exhibit/status";
import { fillIn } from "../scene-file/languages";
import { webAddress } from "../scene-file/links";
import { useHud } from "./context";
import { Icon } from "./icons";
import { Sheet } from "./sheet";

export function HotspotCard({ hotspot }: { hotspot: OpenHotspot }): JSX.Element {
  const { preferences, words, text, actions, session } = useHud();
  const { title, image, imageText, video, audio, transcript } = hotspot;
  const close = (): void => {
    session.leave();
    actions.exhibit().closeHotspot();
  };
  const picture = (url: string): JSX.Element => (
    <img
      src={url}
      alt={text(imageText ?? title)}
      draggable={false}
      onError={() => actions.exhibit().mediaFailed("image")}
    />
  );
  return (
    <Sheet kind="card" title={text(title)} isText onClose={close}>
      <Media
        status={video}
        show={(url) => (
          <Player key={url} kind="video" url={url} starts={!preferences.reducedMotion} />
        )}
      />
      <Media status={image} show={picture} />
      {hotspot.text && <p class="ew-prose">{text(hotspot.text)}</p>}
      <Media
        status={audio}
        show={(url) => <Player key={url} kind="audio" url={url} starts={!video} />}
      />
      {transcript && (
        <details open={preferences.captions}>
          <summary>{words.transcript}</summary>
          <p class="ew-prose">{text(transcript)}</p>
        </details>
      )}
      <Link address={webAddress(hotspot.link)} />
    </Sheet>
  );
}

interface MediaProps {
  status?: MediaStatus;
  show: (url: string) => JSX.Element;
}

function Media({ status, show }: MediaProps): JSX.Element | null {
  const { words } = useHud();
  if (!status) return null;
  if (status.state === "ready") return show(status.url);
  if (status.state === "missing") {
    return <p class="ew-note">{fillIn(words.mediaMissing, { file: status.file })}</p>;
  }
  return <div class="ew-waiting" role="progressbar" aria-label={words.loading} />;
}

interface PlayerProps {
  kind: "audio" | "video";
  url: string;
  /** Whether it plays without being asked. */
  starts: boolean;
}

function Player({ kind, url, starts }: PlayerProps): JSX.Element {
  const { preferences, actions, isKiosk } = useHud();
  const element = useRef<HTMLVideoElement>(null);
  const { volume, muted } = preferences;
  useLayoutEffect(() => {
    if (element.current) Object.assign(element.current, { volume, muted });
  }, [volume, muted]);
  useLayoutEffect(() => {
    const player = element.current;
    // Refused before the first gesture. Its own button is there for that.
    if (starts) player?.play().catch(() => undefined);
    return () => player?.pause();
  }, []);
  // Both kinds take the same attributes.
  const Tag = kind as "video";
  const confined = {
    controlsList: "nodownload nofullscreen noremoteplayback noplaybackrate",
    disablePictureInPicture: true,
  };
  return (
    <Tag
      ref={element}
      src={url}
      controls
      playsInline
      {...(isKiosk ? confined : {})}
      onPlay={() => actions.exhibit().setMediaPlaying(true)}
      onPause={({ currentTarget }) =>
        currentTarget.isConnected && actions.exhibit().setMediaPlaying(false)
      }
      onError={() => actions.exhibit().mediaFailed(kind)}
    />
  );
}

/** On a kiosk it is only to be read. */
function Link({ address }: { address?: string }): JSX.Element | null {
  const { isKiosk } = useHud();
  if (address === undefined) return null;
  const { host, pathname } = new URL(address);
  const shown = host + pathname.replace(/\/$/, "");
  if (isKiosk) return <p class="ew-link">{shown}</p>;
  return (
    <a class="ew-link" href={address} target="_blank" rel="noopener noreferrer">
      <Icon name="link" />
      {shown}
    </a>
  );
}
