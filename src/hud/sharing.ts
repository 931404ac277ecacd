/** What takes something out of the walkthrough: a photo, a link, the whole screen. */
import { downloadFile } from "../ui/download";
import { writeViewLink } from "../walkthrough/view-link";
import type { Hud } from "./context";

export async function savePhoto({ actions, session, status, text }: Hud): Promise<void> {
  const photo = await actions.photo();
  if (photo) downloadFile(`${text(status.scene?.title ?? "Emberwalk")}.jpg`, photo);
  session.say(photo ? "photoSaved" : "photoFailed");
}

export function linkToView({ actions }: Hud): string {
  const link = new URL(writeViewLink(actions.view()), location.href);
  const scene = actions.laterScene();
  if (scene !== undefined) link.searchParams.set("scene", scene);
  return link.href;
}

/** Where the clipboard is refused, as on a page that is not secure, the link is shown instead. */
export async function copyLink(hud: Hud): Promise<void> {
  try {
    await navigator.clipboard.writeText(linkToView(hud));
    hud.session.close();
    hud.session.say("linkCopied");
  } catch {
    hud.session.open("linkToView");
  }
}

export function offersFullScreen({ isKiosk }: Hud): boolean {
  return !isKiosk && document.fullscreenEnabled;
}

/** A refusal leaves things as they are. */
export function toggleFullScreen({ session, state, isPage }: Hud): void {
  const whole = isPage ? document.documentElement : session.root;
  const change = state.isFullScreen ? document.exitFullscreen() : whole.requestFullscreen();
  change.catch(() => undefined);
}
