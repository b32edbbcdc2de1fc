/** A round in flight, and a missile's guidance. */

import type { Aim } from "../../math/look-at.ts";
import type { Body } from "../../physics/body.ts";
import type { SeekerSpec, WeaponKind } from "../tables/weapon-table.ts";
import type { Team } from "./unit.ts";

export interface Shot {
  readonly id: number;
  readonly weapon: WeaponKind;
  readonly ownerId: number;
  readonly team: Team;
  readonly body: Body;
  readonly seeker: Seeker | null;
  /** What it last went through, and must not strike again. */
  piercedId: number | null;
  readonly firstTick: number;
  readonly lastTick: number;
}

export interface Seeker extends SeekerSpec {
  /** Null once it has lost the track, which it never finds again. */
  targetId: number | null;
  readonly aim: Aim;
  /** It has had its one automatic decoy. */
  wasDecoyed: boolean;
  /** An enemy's missile holds back, if it must, to arrive no sooner than this after its launch. */
  warningSeconds: number;
}
