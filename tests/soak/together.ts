/** `npm run soak:together [-- --minutes N]`: four seats fly over a bad network, and come and go. docs/performance.md gives the figures. */
import { parseArgs } from "node:util";
import { shippedMissions, shippedTerrain } from "../../scripts/checkout.ts";
import { TERRAIN_IDS } from "../../src/content/catalogue.ts";
import { huntScenario, missionScenario, soloFlight, withScenery } from "../../src/game/spec/flight-spec.ts";
import { createRandom, next, pick } from "../../src/math/random.ts";
import { MODELS } from "../fixtures.ts";
import { CONDITIONS } from "../net/network.ts";
import { keyPilot, Party } from "../net/party.ts";

const LONGEST_FLIGHT_SECONDS = 180;
/** A frame with no step is the beat of two clocks. More than this many running would be a wait. */
const MOST_STILL_FRAMES = 2;
const EVENT_SECONDS = 20;

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "60" }, seed: { type: "string", default: "1" } },
});
const random = createRandom(Number(values.seed));
const party = new Party(CONDITIONS.bad, Number(values.seed));
const peers = [];
const counts = { flights: 0, reloads: 0, departures: 0, silences: 0, rescues: 0 };
const join = (hello) => peers.push(party.join(hello, keyPilot({ hasMouse: next(random) < 0.2 })));

async function beginFlight() {
  const file = counts.flights++ % 2 ? pick(random, shippedMissions()) : null;
  const scenario = file ? missionScenario(file) : huntScenario(pick(random, TERRAIN_IDS));
  const terrain = await shippedTerrain(scenario.terrain);
  party.begin(soloFlight(scenario, counts.flights, "hard"), {
    terrain: file ? withScenery(terrain, file) : terrain,
    models: MODELS,
  });
  const { session } = party;
  session.listeners.push(
    () => (counts.rescues += session.world.events.filter(({ type }) => type === "rescued").length),
  );
}

/** One guest reloads, leaves for a newcomer, or falls silent for a while. */
function upset() {
  const peer = pick(random, party.guests);
  const kind = pick(random, ["reloads", "departures", "silences"]);
  counts[kind]++;
  if (kind === "silences") peer.link.isCut = true;
  if (kind === "departures") peer.guest.leave();
  if (kind !== "silences") party.drop(peer);
  party.run(3);
  peer.link.isCut = false;
  if (kind !== "silences") join(kind === "reloads" ? { token: peer.token } : {});
}

for (let count = 0; count < 3; count++) join();
for (let second = 0; party.network.seconds < 60 * Number(values.minutes); second++) {
  if (!party.host.flight || party.session.world.tick > 60 * LONGEST_FLIGHT_SECONDS) await beginFlight();
  party.run(1);
  if (second % EVENT_SECONDS === EVENT_SECONDS - 1) upset();
}

const longestStill = Math.max(...peers.map((peer) => peer.longestStill));
const partings = peers.map(({ parting }) => parting).filter(Boolean);
console.log(
  JSON.stringify({
    minutes: Number(values.minutes),
    ...counts,
    compared: party.compared,
    differed: party.differed,
    longestStill,
    partings,
  }),
);
process.exitCode = Number(
  party.differed > 0 || party.compared === 0 || longestStill > MOST_STILL_FRAMES || partings.length > 0,
);
