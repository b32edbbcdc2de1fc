/** One hit on a unit. */

import type { ReadonlyVec3 } from "../../math/vector.ts";
import type { Cause } from "../state/wreck.ts";

export interface Hit {
  readonly damage: number;
  readonly cause: Cause;
  readonly isAmbush?: boolean;
  readonly isDeflected?: boolean;
  readonly byId: number | null;
  /** Where it landed and which way it was going, which is how a wreck gets its spin. */
  readonly at?: ReadonlyVec3;
  readonly along?: ReadonlyVec3;
}
