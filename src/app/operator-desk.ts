import type { Store } from "../core/store";
import { MILLISECONDS_PER_SECOND } from "../core/wait";
import { SecretKnock } from "../exhibit/kiosk/secret-knock";
import type { OperatorState } from "../hud/operator/operator-layer";
import type { OperatorActions, PanelState } from "../hud/operator/operator-panel";
import { downloadFile } from "../ui/download";
import type { Kiosk } from "../walkthrough/kiosk";
import type { Runner } from "../walkthrough/runner";
import type { Care } from "./kiosk-care";

const MINUTES_PER_HOUR = 60;
const MILLISECONDS_PER_MINUTE = 60 * MILLISECONDS_PER_SECOND;

/** Opens the operator's panel at their signal, fills it, and carries out what it asks. */
export class OperatorDesk implements OperatorActions {
  private visits = 0;

  constructor(
    private readonly runner: Runner,
    private readonly kiosk: Kiosk,
    private readonly care: Care,
    private readonly state: Store<OperatorState>,
  ) {
    this.listenForOperator();
    let wasUnattended = false;
    runner.status.subscribe(() => {
      if (kiosk.isUnattended === wasUnattended) return;
      wasUnattended = kiosk.isUnattended;
      if (wasUnattended) this.close();
      else this.visits++;
    });
  }

  close(): void {
    this.state.update({ panel: undefined });
  }

  endVisit(): void {
    this.close();
    this.kiosk.endVisit();
  }

  reload(): void {
    this.close();
    this.care.caretaker.request("operator");
  }

  showStatistics(showsStatistics: boolean): void {
    this.state.update({ showsStatistics });
  }

  exportLog(): void {
    const facts = [...this.facts(), ["Page", location.href], ["Browser", navigator.userAgent]];
    const heading = facts.map(([name, value]) => `${name}: ${value}\n`).join("");
    const day = new Date().toISOString().split("T")[0];
    const file = new Blob([heading, "\n", this.care.log.toText()], { type: "text/plain" });
    downloadFile(`emberwalk-log-${day}.txt`, file);
  }

  clearLog(): void {
    this.care.log.clear();
    this.open();
  }

  private open(): void {
    const { pin } = this.kiosk.home?.settings ?? {};
    this.state.update({ panel: { pin, facts: this.facts(), log: this.care.log.entries } });
  }

  private facts(): PanelState["facts"] {
    const { graphics, stage } = this.runner.current?.parts ?? {};
    const settings = this.kiosk.home?.settings;
    const minutes = Math.floor(performance.now() / MILLISECONDS_PER_MINUTE);
    const hours = Math.floor(minutes / MINUTES_PER_HOUR);
    return [
      ["Running for", `${hours} h ${minutes % MINUTES_PER_HOUR} min`],
      ["Visits in that time", String(this.visits)],
      ["Resets after", settings ? `${settings.idleSeconds} s` : "–"],
      ["Daily reload", settings?.reloadAt ?? "None"],
      ["Renderer", graphics ? `${graphics.renderer}${graphics.software ? ", no GPU" : ""}` : "–"],
      ["Quality", stage?.quality.name ?? "–"],
      ["Pixels", graphics ? `${graphics.canvas.width} × ${graphics.canvas.height}` : "–"],
      ["Secure context", isSecureContext ? "Yes" : "No, so no WebGPU"],
    ];
  }

  private listenForOperator(): void {
    const early = { capture: true, signal: this.runner.disposed };
    const knock = new SecretKnock();
    // On the way up, so that the last tap is not also taken as a press on the panel.
    const onTap = ({ clientX, clientY, timeStamp }: PointerEvent): void => {
      if (knock.tap([clientX, clientY], [innerWidth, innerHeight], timeStamp)) this.open();
    };
    const onKey = ({ ctrlKey, altKey, code }: KeyboardEvent): void => {
      if (ctrlKey && altKey && code === "KeyO") this.open();
    };
    addEventListener("pointerup", onTap, early);
    addEventListener("keydown", onKey, early);
  }
}
