// The rule diagram on a document of its own, beside made-up rules that play.
import { h, render } from "preact";
import { SceneDocument } from "../../../src/editor/document/scene-document";
import { RuleDiagram } from "../../../src/editor/rules/rule-diagram";
import { sceneJsonSchema } from "../../../src/scene-file/json-schema";
import { Theme } from "../../../src/ui/theme";

const data = { emberwalk: 1, environment: { model: "a.glb" } };
const scene = new SceneDocument({ document: data, files: new Map(), path: "a.scene.json" });
const rules = { activity: { blocks: {} }, variables: { values: {} } };
const panel = {
  document: scene,
  form: { root: sceneJsonSchema(), get: scene.get.bind(scene), set: scene.set.bind(scene) },
  visit: { parts: { exhibit: { host: { blocks: { all: () => [] } }, current: { rules } } } },
  visiting: true,
  select: (selection) => draw({ selection }),
};
const root = document.body.appendChild(document.createElement("main"));
root.style.cssText = "position:fixed;inset:0";

function draw(change = {}) {
  render(h(Theme, {}, h(RuleDiagram, { ...Object.assign(panel, change) })), root);
}

scene.subscribe(() => draw());
draw();
Object.assign(window, { scene, rules });
