import { resolveObjectURL } from "node:buffer";
import { expect, test } from "@jest/globals";
import { sightHotspots } from "../../src/exhibit/hotspots/sightings";
import { floor, wall } from "../navigation/shapes";
import { useSites } from "../navigation/sites";
import { venue } from "./venue";
import { wav } from "./wav";

const siteOf = useSites();
const HOTSPOTS = [
  { id: "near", position: [0.8, 1.6, -3], text: "<b>Near</b>", link: "https://example.org/a b" },
  { id: "walled", position: [-3, 1.6, -6], link: "javascript:alert(1)" },
  { id: "far", position: [0, 1.6, -15], range: 10 },
  { id: "behind", position: [0, 1.6, 3], audio: "talk.wav", image: "lost.png", video: "talk.wav" },
];

async function open() {
  const site = await siteOf([floor(), wall([-5, -4], [-1, -4])], [0, 0, 0], 0);
  const place = venue(site, { hotspots: HOTSPOTS }, { files: { "talk.wav": wav(1) } });
  const seen = () => sightHotspots(place.exhibit.hotspots.all, site.world, place.roam.view());
  return { ...place, seen };
}

test("a marker shows only in view, in range and with no wall before it", async () => {
  const { seen, roam } = await open();
  const ids = () => seen().map(({ hotspot }) => hotspot.id);
  expect(ids()).toEqual(["near"]);
  roam.teleport([0, 0, -7], 0);
  expect(ids()).toEqual(["far"]);
  roam.teleport([0, 0, -6], 90);
  expect(ids()).toEqual(["walled"]);
});

test("a tap or a key opens it, a tap elsewhere closes it, and a hidden one cannot be tapped", async () => {
  const { seen, roam, log, run } = await open();
  const [{ pixel }] = seen();
  roam.handling.hover(pixel);
  run(0.1);
  expect(log.status.pointing).toBe(true);
  roam.tap([pixel[0] + 15, pixel[1] + 15]);
  expect(log.status.hotspot).toMatchObject({ id: "near", text: "<b>Near</b>" });
  roam.tap([205, 225]);
  roam.tap([205, 225]);
  expect(log.status.hotspot).toBeUndefined();
  roam.useAhead();
  expect(log.status.hotspot.id).toBe("near");
});

test("only an http or https address is a link", async () => {
  const { actions, log } = await open();
  actions.openHotspot("near");
  expect(log.status.hotspot.link).toBe("https://example.org/a%20b");
  actions.openHotspot("walled");
  expect(log.status.hotspot.link).toBeUndefined();
  expect(() => actions.openHotspot("neer")).toThrow('Did you mean "near"?');
});

test("files are read on opening and let go on closing, and a missing or wrong one is named", async () => {
  const { actions, log, exhibit } = await open();
  actions.openHotspot("behind");
  expect(log.status.hotspot.audio).toEqual({ state: "loading" });
  await exhibit.whenSettled();
  const { audio, image, video } = log.status.hotspot;
  expect([image, video]).toEqual(
    ["lost.png", "talk.wav"].map((file) => ({ state: "missing", file })),
  );
  expect(log.warnings.map(({ message }) => message).sort()).toEqual([
    'The file "lost.png" was not found.',
    "This is a WAV recording, not a film that browsers play.",
  ]);
  expect(resolveObjectURL(audio.url).type).toBe("audio/wav");

  actions.setMediaPlaying(true);
  expect(exhibit.busy).toBe(true);
  actions.closeHotspot();
  expect([exhibit.busy, resolveObjectURL(audio.url)]).toEqual([false, undefined]);
});
