/** Hunt's upgrades. After a wave three crates hang side by side ahead, and flying through one takes it and loses the others. */
import { DEGREE } from "../../../math/angle.ts";
import { horizontalDistance } from "../../../math/wrap.ts";
import { createBody } from "../../../physics/body.ts";
import { surfaceHeight } from "../../../terrain/terrain.ts";
import { bearing, isClear } from "../../sensors/sight.ts";
import type { Pickup } from "../../state/build.ts";
import type { Guidance } from "../../state/guidance.ts";
import type { Seat } from "../../state/seat.ts";
import { helicopterOf, isFlying } from "../../state/seats.ts";
import { siteOf, type Unit } from "../../state/unit.ts";
import { tickAfter, type World } from "../../state/world.ts";
import { offerUpgrades, UPGRADES, type UpgradeKind } from "../../tables/upgrade-table.ts";
import { fitUpgrade } from "../../upgrades/upgrades.ts";
import { siteAt } from "../shared/sites.ts";

/** With any more, no one of them would be felt, and the waves would never catch up. */
const MOST_UPGRADES = 5;
const OFFER_SECONDS = 22;
const ROW = { aheadMetres: 270, apartMetres: 62, heightMetres: 14, reachMetres: 24 } as const;
/** The row is put where most of it can be seen, and as nearly ahead as that allows. */
const TURNS = [0, 20, -20, 45, -45, 90, -90, 135, -135, 180].map((degrees) => degrees * DEGREE);
const CRATE = { massKg: 1, dragKgPerSecond: 0, radiusMetres: 8, halfHeightMetres: 8 } as const;

export function makeOffers(world: World): void {
  for (const seat of world.seats) {
    const unit = helicopterOf(world, seat);
    const owned = unit.build?.upgrades ?? [];
    if (!isFlying(seat) || owned.length >= MOST_UPGRADES) continue;
    const upgrades = offerUpgrades(world.random, owned);
    const inView = (row: Pickup[]): number =>
      row.filter(({ body }) => isClear(world, unit.body.position, body.position)).length;
    seat.pickups = TURNS.map((turn) => rowOf(world, unit, upgrades, turn)).reduce((best, row) =>
      inView(row) > inView(best) ? row : best,
    );
    seat.pickupsUntilTick = tickAfter(world, OFFER_SECONDS);
  }
}

function rowOf(world: World, unit: Unit, upgrades: readonly UpgradeKind[], turn: number): Pickup[] {
  const heading = unit.attitude.heading + turn;
  const middle = siteAt(siteOf(unit), heading, ROW.aheadMetres);
  return upgrades.map((upgrade, index) => {
    const { x, z } = siteAt(
      middle,
      heading + Math.PI / 2,
      (index - (upgrades.length - 1) / 2) * ROW.apartMetres,
    );
    return { upgrade, body: createBody(CRATE, [x, surfaceHeight(world.relief, x, z) + ROW.heightMetres, z]) };
  });
}

export function isChoosing({ seats }: World): boolean {
  return seats.some(({ pickups }) => pickups.length > 0);
}

export function takeOffers(world: World): void {
  for (const seat of world.seats) {
    if (seat.pickups.length === 0) continue;
    const unit = helicopterOf(world, seat);
    const { x, z } = siteOf(unit);
    const taken = seat.pickups.find(
      ({ body: { position } }) => horizontalDistance(x, z, position[0], position[2]) < ROW.reachMetres,
    );
    if (taken && isFlying(seat)) fitUpgrade(world, unit, taken.upgrade);
    if (taken || !isFlying(seat) || world.tick >= seat.pickupsUntilTick) seat.pickups = [];
  }
}

/** A crate is described only when it is this near to the nose. */
const IN_VIEW = 50 * DEGREE;

/** Points at the crate that is nearest to the nose, and says what it does. Null if there is none. */
export function offerGuidance(unit: Unit, { pickups }: Seat): Guidance | null {
  if (pickups.length === 0) return null;
  const offNose = ({ body }: Pickup): number => Math.abs(bearing(unit, body.position));
  const crate = pickups.reduce((best, pickup) => (offNose(pickup) < offNose(best) ? pickup : best));
  const { label, gain, cost } = UPGRADES[crate.upgrade];
  return {
    goal: { task: "go", label, body: crate.body, unit: null, withinMetres: 0 },
    orders: "Fly through a crate",
    hint: offNose(crate) < IN_VIEW ? `${gain} ${cost}` : "Follow the arrow to an upgrade.",
    mustStayUnseen: false,
  };
}
