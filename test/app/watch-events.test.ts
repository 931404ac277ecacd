import { expect, test } from "@jest/globals";
import { watchEvent } from "../../src/app/watch-events";
import { StatusStore } from "../../src/walkthrough/status";

/** What a listener for an event hears, as the status goes through some changes. */
async function heard(name, changes) {
  const runner = { status: new StatusStore(), disposed: new AbortController().signal };
  const details = [];
  watchEvent(runner, name, (detail) => details.push(detail));
  for (const change of changes) runner.status.update(change);
  await Promise.resolve();
  return details;
}

test("progress is told once for each fraction, and not at the end of a load", async () => {
  const changes = [0, 0.5, 0.5].map((fraction) => ({ loading: { fraction } }));
  expect(await heard("progress", [...changes, { loading: undefined }])).toEqual([
    { fraction: 0 },
    { fraction: 0.5 },
  ]);
});

test("a hotspot is told of when it opens, and as null when it closes", async () => {
  const hotspots = [undefined, { id: "well" }, { id: "well", text: "Deep." }, undefined];
  const changes = hotspots.map((hotspot) => ({ exhibit: { hotspot } }));
  expect(await heard("hotspot", changes)).toEqual([{ id: "well" }, null]);
});

test("a tour is told of at each stop and at its end, but not as its phase changes", async () => {
  const at = (stop, phase) => ({ exhibit: { tour: { id: "round", stop, phase } } });
  const changes = [at(0, "travelling"), at(0, "showing"), at(1, "travelling"), { exhibit: {} }];
  expect(await heard("tour", changes)).toEqual([
    { id: "round", stop: 0 },
    { id: "round", stop: 1 },
    null,
  ]);
});
