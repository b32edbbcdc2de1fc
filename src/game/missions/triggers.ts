/** A mission's "when this, then that". Each trigger fires once. */
import { levelDistance } from "../../math/wrap.ts";
import { alertTo } from "../sensors/awareness.ts";
import { isSpottedBy } from "../sensors/threats.ts";
import { playerOf, tickAfter, type World } from "../world.ts";
import type { MissionFile, TriggerEntry } from "./format.ts";
import type { Radio } from "./radio.ts";
import { isDestroyed, present, type Roster } from "./roster.ts";

export class Triggers {
  private armed: readonly TriggerEntry[];
  private due: { readonly trigger: TriggerEntry; readonly tick: number }[] = [];

  constructor(
    private readonly world: World,
    private readonly file: MissionFile,
    private readonly roster: Roster,
    private readonly radio: Radio,
  ) {
    this.armed = file.triggers;
  }

  /** `met` is the number of objectives that have been. */
  advance(met: number): void {
    const { world, roster } = this;
    this.armed = this.armed.filter((trigger) => {
      if (!this.holds(trigger.when, met)) return true;
      this.due.push({ trigger, tick: tickAfter(world, trigger.delaySeconds) });
      return false;
    });
    this.due = this.due.filter(({ trigger: { radio, send, alert }, tick }) => {
      if (world.tick < tick) return true;
      this.radio.say(radio);
      roster.send(roster.of(...send));
      for (const unit of present(roster.of(...alert))) alertTo(world, unit, playerOf(world).body.position);
      return false;
    });
  }

  private holds(when: TriggerEntry["when"], met: number): boolean {
    const { world, roster } = this;
    const player = playerOf(world);
    switch (when.type) {
      case "start":
        return true;
      case "began":
      case "done":
        return (
          this.file.objectives.findIndex(({ id }) => id === when.objective) <
          met + Number(when.type === "began")
        );
      case "destroyed": {
        const members = roster.of(when.group);
        return members.filter(isDestroyed).length >= (when.count ?? members.length);
      }
      case "hurt":
        return present(roster.of(when.group)).some(({ health, spec }) => health < spec.health * when.below);
      case "near":
        return (when.group ? present(roster.of(when.group)) : [player]).some(
          ({ body: { position } }) =>
            levelDistance(position[0], position[2], when.x, when.z) < when.radiusMetres,
        );
      case "spotted":
        return (when.group ? present(roster.of(when.group)) : world.teams.foe).some((foe) =>
          isSpottedBy(player, foe),
        );
    }
  }
}
