import type { JSX } from "preact";
import type { KioskStatus } from "../../exhibit/kiosk/idle-cycle";
import { fillIn } from "../../scene-file/languages";
import type { Words } from "../../scene-file/words/en";

export interface IdleViewProps {
  status: KioskStatus;
  words: Words;
  title?: string;
  /** The invitation in the other languages on offer. */
  invitations: readonly { language: string; text: string }[];
}

/** The countdown at the end of a visit, and the invitation between visits. */
export function IdleView(props: IdleViewProps): JSX.Element {
  const { phase } = props.status;
  // The touch that dismisses this must not click whatever appears under the finger.
  const swallow = (event: Event): void => event.preventDefault();
  return (
    <div class="ew-idle" data-phase={phase} onTouchStart={swallow}>
      {phase === "countdown" && <Countdown {...props} />}
      {phase === "attract" && <Invitation {...props} />}
    </div>
  );
}

function Countdown({ status, words }: IdleViewProps): JSX.Element {
  const { secondsLeft = 0, countdownSeconds = 1 } = status;
  return (
    <section class="ew-countdown">
      <div class="ew-dial" aria-hidden>
        <svg viewBox="0 0 100 100">
          <circle />
          <circle pathLength={1} style={{ strokeDashoffset: secondsLeft / countdownSeconds - 1 }} />
        </svg>
        {secondsLeft}
      </div>
      <div role="alert">
        <h2>{words.stillThere}</h2>
        <p>{words.touchToStay}</p>
      </div>
      <p role="timer">{fillIn(words.startingOver, { seconds: secondsLeft })}</p>
    </section>
  );
}

function Invitation({ words, title, invitations }: IdleViewProps): JSX.Element {
  return (
    <div class="ew-attract">
      {title && <h1>{title}</h1>}
      <button type="button" class="ew-invitation">
        <span class="ew-ripple" aria-hidden />
        <span>
          {words.touchToBegin}
          {invitations.map(({ language, text }) => (
            <small lang={language}>{text}</small>
          ))}
        </span>
      </button>
    </div>
  );
}
