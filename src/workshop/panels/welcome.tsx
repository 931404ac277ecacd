import type { JSX } from "preact";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icons";
import { ownFigureUrl } from "../../walkthrough/own-figure";
import { openAll } from "../state/files";
import { labelOf } from "../state/numbers";
import type { PanelProps } from "./props";
import { chooseFiles } from "./top-bar";

export function Welcome({ bench }: PanelProps): JSX.Element {
  const samples = {
    visitor: ownFigureUrl(),
    guide: new URL("../../../assets/guide.glb", import.meta.url),
    scholar: new URL("../../../assets/scholar.glb", import.meta.url),
  };
  const open = (name: string, { href }: URL): void =>
    void openAll(bench, [{ url: href, pageUrl: location.href }], `${name}.glb`);
  return (
    <div class="ws-welcome">
      <Icon name="person" />
      <h2>Drop a character, a mesh or a motion</h2>
      <p class="ui-dim">GLB, glTF, VCC, OBJ, OFF or BVH. Files stay on this computer.</p>
      <Button kind="primary" icon="folder" onClick={() => void chooseFiles(bench)}>
        Choose files
      </Button>
      <div class="ui-row">
        <small>Or start with a figure of ours:</small>
        {Object.entries(samples).map(([name, address]) => (
          <Button key={name} onClick={() => open(name, address)}>
            {labelOf(name)}
          </Button>
        ))}
      </div>
    </div>
  );
}
