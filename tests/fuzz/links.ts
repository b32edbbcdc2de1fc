/** Missions, and the links and coordinates that players paste. */
import assert from "node:assert";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { type MissionSource, readMission } from "../../src/content/mission-file.ts";
import { MOST_LATITUDE, readCoordinates, readPlace } from "../../src/content/places/where.ts";
import { withoutDefaults } from "../../src/content/schema-fields.ts";
import { pathOf } from "../../src/content/sharing/ghost.ts";
import { fragmentOfText, readFragment } from "../../src/content/sharing/mission-link.ts";
import { withScenery } from "../../src/game/spec/flight-spec.ts";
import { fingerprint } from "../../src/math/fingerprint.ts";
import type { Coordinates } from "../../src/math/mercator.ts";
import { readInvitation } from "../../src/net/invitation.ts";
import { MODELS, run, startMission } from "../fixtures.ts";
import { damagedJson, damagedText } from "./mutations.ts";
import { assertFinite, decoded, type Targets, textOf } from "./target.ts";

const FLOWN_SECONDS = 0.5;
// biome-ignore format: a list
const PLACES = [
  "45.9763, 7.6586", "45°58′35″N 7°39′31″E", "lon: 7,66 lat: 45,98", "45d 58m 35s north, 7 deg 39 min east", "geo:45.98,7.66",
  "https://www.google.com/maps/place/x/@45.97,7.65,14z/data=!3d45.9763!4d7.6586", "https://www.openstreetmap.org/?mlat=45.9&mlon=7.6#map=12/45.9/7.6",
  "https://yandex.com/maps/?ll=7.66%2C45.98", "https://geohack.toolforge.org/geohack.php?params=45_58_35_N_7_39_31_E", "https://windy.com/?rain,45.9,7.6",
];

/** A mission that is accepted must also start, and fly. */
async function fly({ file, checkOn }: MissionSource): Promise<void> {
  assertFinite(file);
  const terrain = await shippedTerrain(TERRAIN_IDS.find((id) => id === file.terrain) ?? "valley");
  checkOn({ terrain, models: MODELS });
  assert.doesNotThrow(() => {
    const world = startMission(
      { terrain: withScenery(terrain, file), models: MODELS, seed: 1, difficulty: "normal" },
      file,
    );
    run(world, FLOWN_SECONDS, () => null);
    for (const { body } of world.units) assertFinite(body.position);
  });
}

function challenge(): string {
  const { mission, place, won } = JSON.parse(textOf("tests/storage/fixtures/drafts-v1.json")).drafts["1-1"];
  return JSON.stringify({ file: JSON.parse(mission), place, win: won.win });
}

function openLink(fragment: string): void {
  const { file, win } = readFragment(fragment);
  assertFinite([file, win, win?.ghost && [0, 0.7, 1e6].map(pathOf(win.ghost))]);
}

function assertOnEarth({ latitude, longitude }: Coordinates): void {
  assert(
    Math.abs(latitude) <= MOST_LATITUDE && Math.abs(longitude) <= 180,
    `it is at ${latitude}, ${longitude}`,
  );
}

export const LINKS: Targets = {
  mission: () => ({
    inputs: damagedJson([
      textOf("tests/content/fixtures/mission-v1.json"),
      ...shippedMissions().map((file) => JSON.stringify(withoutDefaults(file))),
    ]),
    read: (input) => fly(readMission(input)),
  }),
  "link-text": () => ({
    inputs: damagedText([fragmentOfText(challenge())]),
    read: (input) => openLink(decoded(input)),
  }),
  /** With a true checksum, the damage reaches the decompressor. */
  "link-data": () => ({
    inputs: damagedText([fragmentOfText(challenge()).replace(/^#mission=|\.\w+$/g, "")]),
    read: (input) => openLink(`#mission=${decoded(input)}.${fingerprint(decoded(input))}`),
  }),
  "link-contents": () => ({
    inputs: damagedJson([challenge()]),
    read: (input) => openLink(fragmentOfText(decoded(input))),
  }),
  coordinates: () => ({
    inputs: damagedText(PLACES),
    read: (input) => assertOnEarth(readCoordinates(decoded(input)) ?? { latitude: 0, longitude: 0 }),
  }),
  "place-link": () => ({
    inputs: damagedText(["45.9763,7.6586,12", "-16.5, -151.7"]),
    read: (input) => assertOnEarth(readPlace(decoded(input))),
  }),
  invitation: () => ({
    inputs: damagedText([`#join=${"0123456789abcdef".repeat(3)}`]),
    read: (input) => assert.equal(readInvitation(decoded(input))?.key.length ?? 32, 32),
  }),
};
