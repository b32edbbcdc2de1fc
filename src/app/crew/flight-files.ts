/**
 * A flight as the host describes it, and as a guest loads it. A terrain, a mission and models of the host's own are read by
 * the readers of dropped files, and are not stored. The code for those is fetched only when a flight has them.
 */
import { shippedTerrainId } from "../../content/catalogue.ts";
import type { NamedBytes } from "../../content/file-kinds.ts";
import { type FlightSpec, type Mode, soloFlight } from "../../game/spec/flight-spec.ts";
import type { FlightFiles } from "../../net/host.ts";
import type { Plan } from "../../net/messages.ts";
import type { PlayerFlight } from "../flight/player-flight.ts";
import type { Services } from "../screens/screens.ts";

/** Rejects with words for the player. */
export async function filesOf({ spec, recorder }: PlayerFlight, services: Services): Promise<FlightFiles> {
  const { terrain, hour, weather, seed, difficulty, mode } = spec;
  const ground = shippedTerrainId(terrain)
    ? { id: terrain, files: [] }
    : await (await import("./own-terrain.ts")).packTerrain(terrain, services);
  const sent: Plan["mode"] =
    mode.type === "mission"
      ? {
          type: "mission",
          ...(await (await import("./own-mission.ts")).packMission(mode.file, services)),
          isSortie: recorder.sortie !== null,
        }
      : mode;
  return { plan: { terrain: ground.id, hour, weather, seed, difficulty, mode: sent }, terrain: ground.files };
}

/** Rejects with words for the player. */
export async function specFrom(
  { terrain, seed, difficulty, hour, weather, mode }: Plan,
  services: Services,
  fetchTerrain: () => Promise<readonly NamedBytes[]>,
): Promise<FlightSpec> {
  if (shippedTerrainId(terrain) !== terrain)
    await (await import("./own-terrain.ts")).borrowTerrain(terrain, services, fetchTerrain);
  const flown: Mode =
    mode.type === "mission"
      ? {
          type: "mission",
          file: await (await import("./own-mission.ts")).unpackMission(mode, terrain, services),
        }
      : mode;
  return soloFlight({ terrain, hour, weather, mode: flown }, seed, difficulty);
}
