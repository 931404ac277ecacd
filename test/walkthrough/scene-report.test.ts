import { expect, test } from "@jest/globals";
import { SceneReport } from "../../src/walkthrough/scene-report";
import { StatusStore } from "../../src/walkthrough/status";

test("a warning is shown once, and ever new ones leave only the latest 200", () => {
  const [report, status] = [new SceneReport(), new StatusStore()];
  report.publish(status);
  for (let count = 0; count < 600; count++) report.warn({ message: `${Math.floor(count / 2)}` });
  const messages = status.current.warnings.map(({ message }) => Number(message));
  expect(messages).toEqual(Array.from({ length: 200 }, (_, index) => 100 + index));
});
