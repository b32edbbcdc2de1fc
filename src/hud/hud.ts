/** Everything drawn over the picture during a flight. Call `step` after each step of the world, and `draw` for each frame. */
import { RadarShadow, SHADOW_CELL_METRES, SWEPT_CELLS } from "../game/sensors/radar-shadow.ts";
import { secondsToImpact } from "../game/sensors/threats.ts";
import { chosenWeapon } from "../game/weapons/arms.ts";
import { predictImpact } from "../game/weapons/impact.ts";
import { hasShot } from "../game/weapons/trigger.ts";
import { playerOf, STEP_SECONDS, type World } from "../game/world.ts";
import type { KeyNames } from "../input/key-names.ts";
import { TOUCH_LABELS } from "../input/prompts.ts";
import type { Vec3 } from "../math/vector.ts";
import type { Terrain } from "../terrain/terrain.ts";
import type { Style } from "./arrows.ts";
import { drawBracket } from "./brackets.ts";
import { Chart, type Sheet } from "./chart.ts";
import { type Contact, muster } from "./contacts.ts";
import { createMember, type Member, merge } from "./crowd.ts";
import { drawHitGlow, GLOW_TICKS } from "./hit-glow.ts";
import { drawEnemies, drawMissile, drawOwnSide } from "./indicators.ts";
import { drawInstruments } from "./instruments.ts";
import { createMark, locate, type Outlook } from "./mark.ts";
import { INK } from "./palette.ts";
import { type Feed, Panel } from "./panel.ts";
import { Scoreboard } from "./scoreboard.ts";
import { drawSight } from "./sight.ts";
import { drawStanding } from "./standing.ts";
import { drawBareStores } from "./stores.ts";
import { CENTRE, pen } from "./text.ts";
import { drawWarning, pulseHertz } from "./warnings.ts";

export interface HudOptions {
  readonly style: Style;
  readonly showsMap: boolean;
  readonly keyNames: KeyNames;
  /** Nothing flashes or jumps. */
  readonly isCalm: boolean;
}

const MAP = { marginPixels: 19, leastMetres: 1800 } as const;
/** The bracket stays white this long after the shot is lost, so that it cannot flash. */
const STEADYING_TICKS = 20;
/** Held to this, the glow still shows the side of a hit, but does not pulse with a burst. */
const CALM_GLOW = 0.35;

export class Hud {
  contacts: readonly Contact[] = [];
  /** All that gets a hostile arrow, from the most urgent: a missile outranks everything. */
  crowd: readonly Member[] = [];
  private missiles: readonly Member[] = [];
  private target: Contact | null = null;
  private clearShotTick = -Infinity;
  private readonly shadow = new RadarShadow();
  private readonly chart: Chart;
  private readonly panel: Panel;
  private readonly scoreboard: Scoreboard;
  private readonly sheet: Sheet = { x: 0, y: 0, width: 0, height: 0, metresPerPixel: 1, up: 0 };
  private readonly attackerMark = createMark();
  private readonly impact: Vec3 = [0, 0, 0];
  private attackerId: number | null = null;
  private targetTick = 0;
  private pulses = 0;

  constructor(
    private readonly world: World,
    terrain: Terrain,
  ) {
    this.chart = new Chart(world, terrain, this.shadow);
    this.panel = new Panel(world, this.chart);
    this.scoreboard = new Scoreboard(world);
  }

  step(): void {
    const { world } = this;
    const player = playerOf(world);
    this.contacts = muster(this.contacts, world);
    this.missiles = world.shots
      .filter(({ seeker }) => seeker?.targetId === player.id)
      .sort((a, b) => secondsToImpact(a, player) - secondsToImpact(b, player))
      .map((shot) => this.missiles.find(({ id }) => id === shot.id) ?? createMember(shot));
    this.crowd = [...this.missiles, ...this.contacts];
    this.target = this.contacts.find(({ id }) => id === player.sensor.targetId) ?? null;
    if (hasShot(world, player)) this.clearShotTick = world.tick;
    this.shadow.sweep(world, player);
    this.pulses += pulseHertz(world, player) * STEP_SECONDS;
    if (player.arms && chosenWeapon(player.arms).firedFrom === "pod")
      predictImpact(this.impact, world, player, player.arms);
    for (const event of world.events) {
      this.scoreboard.notice(event);
      if (event.type === "targeted" && event.unitId === player.id) this.targetTick = world.tick;
      if (event.type === "hit" && event.unitId === player.id) this.attackerId = event.byId;
    }
  }

  /** Works out where everything is on the screen, whether or not it is then drawn. */
  locate(outlook: Outlook): void {
    for (const { body, mark } of this.crowd) locate(mark, body, outlook);
    merge(this.crowd);
  }

  /** With a `feed` for its target camera it draws the cockpit's panel, and without one the light HUD. */
  draw(outlook: Outlook, feed: Feed | null, { style, showsMap, keyNames, isCalm }: HudOptions): void {
    const { world, contacts } = this;
    const { surface } = outlook;
    const player = playerOf(world);
    const isBeat = isCalm || this.pulses % 1 < 0.5;
    const glow = 1 - (world.tick - player.lastHitTick) / GLOW_TICKS;
    const attacker = world.unitsById.get(this.attackerId ?? 0);
    if (glow > 0)
      drawHitGlow(
        outlook,
        attacker && attacker !== player ? locate(this.attackerMark, attacker.body, outlook) : null,
        isCalm ? Math.min(glow, CALM_GLOW) : glow,
      );
    if (player.wreck) return;

    if (showsMap) {
      // What is marked in the view goes under the map, where it would pass for a place on it.
      drawOwnSide(outlook, world, this.crowd, style);
      this.drawMap(outlook);
    } else {
      const isTouched = keyNames.popUp === TOUCH_LABELS.popUp;
      drawInstruments(outlook, world, player, isTouched);
      drawSight(outlook, player, this.impact);
      drawStanding(surface, world);
      this.scoreboard.draw(outlook, this.missiles.length === 0, keyNames);
      this.drawBrackets(outlook, isCalm);
    }
    if (feed) {
      this.panel.draw(surface, feed, isBeat);
    } else if (!showsMap) {
      drawBareStores(outlook, world, player);
    }
    drawWarning(surface, world, player, isBeat, feed !== null, keyNames);
    if (!showsMap) drawOwnSide(outlook, world, this.crowd, style);
    drawEnemies(outlook, contacts, this.target, world.mission?.goal?.unit ?? null, style);
    for (const missile of this.missiles) drawMissile(outlook, missile, this.target, isBeat);
  }

  /** The most urgent goes on top. */
  private drawBrackets(outlook: Outlook, isCalm: boolean): void {
    const { world, contacts } = this;
    const hasClearShot = world.tick - this.clearShotTick < STEADYING_TICKS;
    const ticksLocked = isCalm ? Infinity : world.tick - this.targetTick;
    for (let index = contacts.length - 1; index >= 0; index--) {
      if (contacts[index].mark.isInView)
        drawBracket(outlook, contacts[index], world, ticksLocked, hasClearShot);
    }
  }

  /** The large map lies inside the arrows, north up, and is no wider than the shadows are swept. */
  private drawMap({ surface, bottom }: Outlook): void {
    const { sheet } = this;
    const sweptMetres = (SWEPT_CELLS - 2) * SHADOW_CELL_METRES;
    sheet.y = MAP.marginPixels;
    sheet.height = Math.max(1, bottom - 2 * MAP.marginPixels);
    sheet.width = Math.max(
      1,
      Math.min(
        surface.width - 2 * MAP.marginPixels,
        Math.floor((sheet.height * sweptMetres) / MAP.leastMetres),
      ),
    );
    sheet.x = (surface.width - sheet.width) >> 1;
    sheet.metresPerPixel = Math.min(MAP.leastMetres / sheet.height, sweptMetres / sheet.width);
    surface.wash(sheet.x - 1, sheet.y - 1, sheet.width + 2, sheet.height + 2, INK.outline);
    this.chart.draw(surface, sheet);
    pen.word("N").write(surface, surface.width / 2, sheet.y + 2, INK.bright, CENTRE);
    pen.word("Striped: seen at this height").write(surface, sheet.x + 12, sheet.y + 9, INK.bright);
  }
}
