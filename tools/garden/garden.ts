import type { Document } from "@gltf-transform/core";
import { createEnvironment } from "../kit/environment";
import { stand, type Prop } from "../kit/prop";
import { backdrop } from "./backdrop";
import { gallery } from "./buildings/gallery";
import { pavilion, teaTable } from "./buildings/pavilion";
import { terraces } from "./buildings/terraces";
import { enclosure } from "./enclosure";
import { festival } from "./festival";
import { fountainCourt } from "./fountain-court";
import { ground } from "./ground";
import { hall } from "./hall/hall";
import { CLEARINGS, FOUNTAIN, GALLERY, HALL, PAVILION, ROCKERY } from "./plan";
import { planting } from "./planting";
import { pond } from "./pond";
import { rockery } from "./rockery";

/** The bays of the covered walk that lead to the pavilion and to the fountain court. */
const OPEN_BAYS = [2, 5];

/** The default scene's model. */
export function createGarden(occlusionRays: number): Promise<Document> {
  return createEnvironment("Lantern garden", layOutGarden(), occlusionRays);
}

function layOutGarden(): Prop {
  const { wall, south, bays, bayLength } = GALLERY;
  const [, [orchardX, orchardZ]] = CLEARINGS;
  return [
    ...ground(),
    ...enclosure(),
    ...pond(),
    ...terraces(),
    ...stand(pavilion(), PAVILION),
    ...stand(hall(), HALL),
    ...stand(rockery(), ROCKERY),
    ...stand(fountainCourt(), FOUNTAIN),
    ...stand(
      gallery(bays, bayLength, OPEN_BAYS),
      [wall - 0.18, 0, south - (bays * bayLength) / 2],
      -90,
    ),
    ...stand(teaTable(), [orchardX, 0, orchardZ]),
    ...festival(),
    ...planting(),
    ...backdrop(),
  ];
}
