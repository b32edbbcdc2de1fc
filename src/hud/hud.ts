/** One seat's HUD. Call `step` after each step of the world, and `locate` and `draw` for each frame. */

import { isRace } from "../game/missions/scripted/race.ts";
import { scriptOf } from "../game/missions/scripted/script.ts";
import { RadarShadow, SHADOW_CELL_METRES, SWEPT_CELLS } from "../game/sensors/radar-shadow.ts";
import { incomingMissile, secondsToImpact } from "../game/sensors/threats.ts";
import type { Arms } from "../game/state/arms.ts";
import type { Seat } from "../game/state/seat.ts";
import { guidanceOf, helicopterOf } from "../game/state/seats.ts";
import { groundSpeed, type Unit } from "../game/state/unit.ts";
import { STEP_SECONDS, type World } from "../game/state/world.ts";
import { missileRefusal } from "../game/weapons/missiles.ts";
import { hasShot } from "../game/weapons/trigger.ts";
import { DEFAULT_KEY_NAMES, type KeyNames } from "../input/key-names.ts";
import { clamp } from "../math/scalar.ts";
import type { Scene } from "../render/scene.ts";
import type { Settings } from "../storage/settings.ts";
import type { HudContext } from "./drawing/context.ts";
import { type Box, clipBox, createBox } from "./drawing/layout.ts";
import { PALETTE } from "./drawing/palette.ts";
import { CENTRE, LINE_ROWS, textBuffer } from "./drawing/text.ts";
import { drawInstruments } from "./instruments/flight-instruments.ts";
import { drawGauges } from "./instruments/gauges.ts";
import { KillFeedback } from "./instruments/kill-feedback.ts";
import { type Feed, Panel } from "./instruments/panel.ts";
import { drawRaceClock } from "./instruments/race-clock.ts";
import { drawBareReadouts } from "./instruments/readouts.ts";
import { Sight } from "./instruments/sight.ts";
import { drawBoss, drawStagedBosses, drawStatus } from "./instruments/status.ts";
import { type MapWindow, TacticalMap } from "./instruments/tactical-map.ts";
import { drawOfferedUpgrades, drawOwnedUpgrades } from "./instruments/upgrade-signs.ts";
import { createTracked, makeRoom, merge, type Tracked } from "./markers/arrow-clusters.ts";
import type { Style } from "./markers/arrows.ts";
import { type Aiming, drawBracket, labelTarget } from "./markers/brackets.ts";
import { type Contact, chooseBold, updateContacts } from "./markers/contacts.ts";
import { FriendlyMarkers } from "./markers/friendly-markers.ts";
import { drawHitGlow, GLOW_TICKS } from "./markers/hit-glow.ts";
import { drawEnemies, drawMissile, reserveArrows } from "./markers/indicators.ts";
import { createMark, locate } from "./markers/mark.ts";
import { Announcer } from "./messages/announcer.ts";
import { type CaptionPrinter, MessageLine } from "./messages/message-line.ts";

export interface HudOptions {
  readonly style: Style;
  readonly instruments: Settings["instruments"];
  readonly showsMap: boolean;
  readonly keyNames: KeyNames;
  /** Reduced motion: nothing flashes or jumps. */
  readonly isCalm: boolean;
  readonly captions: CaptionPrinter | null;
  /** The touch buttons that lie over the picture. */
  readonly buttons: readonly Box[];
}

export const DEFAULT_HUD_OPTIONS: HudOptions = {
  style: "arrows",
  instruments: "calm",
  showsMap: false,
  isCalm: false,
  keyNames: DEFAULT_KEY_NAMES,
  captions: null,
  buttons: [],
};

/** The limit on texts in one frame. The full instruments have none. */
const MOST_LABELS = 8;
/** With no panel, the large map leaves `gaugeRows` free under it. */
const MAP = { marginPixels: 19, gaugeRows: 39, leastMetres: 1800 } as const;
/** The bracket stays white this long after the shot is lost, so that it cannot flash. */
const STEADYING_TICKS = 20;
const SNAP_TICKS = 9;
/** A new target is named for this long. */
const NAMING_TICKS = 90;
const PAINT_FLASH_TICKS = 7;
/** With reduced motion the damage glow is capped here, so it shows the side of a hit without pulsing. */
const CALM_GLOW = 0.35;
/** The missile warning pulses this many times before the impact, but never more than three times a second. */
const PULSE = { count: 4, leastHertz: 1, mostHertz: 3 } as const;
/** A pilot who has hovered this long is planning a route, and gets the small map. */
const HOVER = { metresPerSecond: 18, ticks: 60 } as const;

/** Zero while no missile is coming. */
export function pulseHertz(world: World, player: Unit): number {
  const missile = incomingMissile(world, player);
  return missile
    ? clamp(PULSE.count / secondsToImpact(missile, player), PULSE.leastHertz, PULSE.mostHertz)
    : 0;
}

export class Hud {
  contacts: readonly Contact[] = [];
  /** Everything that gets a hostile arrow: the missiles, then the enemies. */
  threats: readonly Tracked[] = [];
  readonly announcer: Announcer;
  readonly sight: Sight;
  /** The missiles that are tracking the player, the first to arrive first. */
  missiles: readonly Tracked[] = [];
  readonly aiming: Aiming = {
    target: null,
    snap: 0,
    hasClearShot: false,
    hasMissileShot: false,
    lock: 0,
    flashingId: null,
    isCalm: false,
  };
  private readonly shadow = new RadarShadow();
  private readonly map: TacticalMap;
  private readonly panel: Panel;
  private readonly killFeedback: KillFeedback;
  readonly friendlyMarkers: FriendlyMarkers;
  private readonly messageLine = new MessageLine();
  private readonly mapWindow: MapWindow = { x: 0, y: 0, width: 0, height: 0, metresPerPixel: 1, up: 0 };
  private readonly glowMark = createMark();
  /** The player's helicopter on the screen. Its width is 0 in the cockpit view. */
  private readonly ownBox = createBox();
  /** The highest row of the target's marks. */
  private targetRow = 0;
  private attackerId: number | null = null;
  private painted = { id: 0, tick: -Infinity };
  private clearShotTick = -Infinity;
  private targetTick = 0;
  private movingTick = 0;
  private pulses = 0;
  hadRoomForMessage = true;
  /** In a race, the tick at which the ghost passed each gate. */
  rivalSplits: readonly number[] = [];
  /** Draws the other players. It is fetched with the rest of a shared flight. */
  drawCrew: ((context: HudContext) => void) | null = null;

  constructor(
    private readonly world: World,
    private readonly seat: Seat,
  ) {
    this.map = new TacticalMap(world, seat, this.shadow);
    this.panel = new Panel(world, seat, this.map);
    this.announcer = new Announcer(world, seat);
    this.sight = new Sight(world, seat);
    this.killFeedback = new KillFeedback(world, seat);
    this.friendlyMarkers = new FriendlyMarkers(world, seat);
  }

  /** Updating the maps' radar shadow is most of a step's cost, so a caller that ignores the maps can skip it. */
  step(updatesRadarShadow = true): void {
    const { world } = this;
    const player = helicopterOf(world, this.seat);
    this.contacts = updateContacts(world, player, this.contacts);
    this.missiles = world.shots
      .filter(({ seeker }) => seeker?.targetId === player.id)
      .sort((a, b) => secondsToImpact(a, player) - secondsToImpact(b, player))
      .map((shot) => this.missiles.find(({ id }) => id === shot.id) ?? createTracked(shot));
    this.threats = [...this.missiles, ...this.contacts];
    this.aiming.target = this.contacts.find(({ id }) => id === player.sensor.targetId) ?? null;
    if (hasShot(world, player)) this.clearShotTick = world.tick;
    this.aiming.hasClearShot = world.tick - this.clearShotTick < STEADYING_TICKS;
    this.aiming.hasMissileShot = missileRefusal(world, player) === null;
    this.aiming.lock = player.sensor.lock;
    if (groundSpeed(player) > HOVER.metresPerSecond) this.movingTick = world.tick;
    if (updatesRadarShadow) this.shadow.sweep(world, player);
    this.pulses += pulseHertz(world, player) * STEP_SECONDS;
    this.announcer.step(this.hadRoomForMessage);
    this.sight.step();
    this.killFeedback.step();
    for (const event of world.events) {
      if (!("unitId" in event) || event.unitId !== player.id) continue;
      if (event.type === "targeted") this.targetTick = world.tick;
      if (event.type === "painted") this.painted = { id: event.targetId, tick: world.tick };
      if (event.type === "hit") this.attackerId = event.byId;
    }
  }

  /** Works out where everything is on the screen, whether or not it is then drawn. */
  locate(context: HudContext, scene: Pick<Scene, "boxOf" | "viewpoint">): void {
    const { surface, blend, bottom, layout } = context;
    layout.reset(surface, bottom);
    for (const { body, mark } of this.threats) locate(mark, body, context);
    for (const { unit, box } of this.contacts) {
      if (scene.boxOf(box, unit, blend, surface)) clipBox(box, surface.width, bottom);
      else box.width = 0;
    }
    const isOutside = scene.viewpoint.view !== "cockpit";
    if (!isOutside || !scene.boxOf(this.ownBox, helicopterOf(this.world, this.seat), blend, surface))
      this.ownBox.width = 0;
    merge(this.contacts);
    merge(this.missiles);
    // A missile comes along its launcher's ray, and would hide that arrow.
    for (const { mark } of this.missiles) if (!mark.isInView) makeRoom(context, mark, this.contacts);
    chooseBold(this.contacts);
  }

  /** `feed` is the target camera's picture. Parts that are drawn earlier get first choice of screen space. */
  draw(context: HudContext, feed: Feed, options: HudOptions): void {
    const { world, contacts, announcer } = this;
    const { style, showsMap, isCalm } = options;
    const { surface, layout, bottom } = context;
    const player = helicopterOf(world, this.seat);
    const objective = guidanceOf(world, player).goal?.unit ?? null;
    const isBlinkOn = isCalm || this.pulses % 1 < 0.5;
    const isFull = options.instruments === "full";
    const hasPanel = bottom < surface.height;
    if (!isFull) layout.mostLabels = MOST_LABELS;
    this.drawGlow(context, player, isCalm);
    for (const button of options.buttons) layout.reserveBox(button);
    if (player.wreck || !player.arms) {
      this.killFeedback.reserveFireballs(context);
      this.drawMessage(context, isBlinkOn, options);
      return;
    }

    reserveArrows(context, contacts, this.missiles, objective);
    if (showsMap) {
      // Markers are drawn under the map, or they would look like places on it.
      this.friendlyMarkers.drawMarks(context, this.threats, null, style);
      this.drawThreats(context, player, objective, style, isBlinkOn);
      this.drawMap(context, hasPanel);
      if (!hasPanel) (isFull ? drawBareReadouts : drawGauges)(context, world, player, isCalm);
      this.drawMessage(context, isBlinkOn, options);
    } else {
      // The gauges come before the marks in view, so that a passing enemy does not push them about.
      if (!hasPanel) this.drawCorners(context, player, feed, isFull, isCalm);
      this.friendlyMarkers.drawMarks(
        context,
        this.threats,
        this.drawBrackets(context, player.arms, isCalm),
        style,
      );
      this.sight.draw(context, this.aiming.hasClearShot, isCalm);
      this.killFeedback.reserveFireballs(context);
      if (isFull) drawInstruments(context, world, player, options.buttons.length > 0);
      const script = scriptOf(world);
      if (script && isRace(script.file)) drawRaceClock(context, script, this.seat, this.rivalSplits);
      drawStatus(context, world, this.seat, announcer.isAnnouncingWave);
      if (player.build) drawOwnedUpgrades(context, world, player.build);
      for (const { unit } of contacts) if (unit.spec.isBoss) drawBoss(context, unit);
      drawStagedBosses(context, world, player);
      this.drawCrew?.(context);
      this.drawMessage(context, isBlinkOn, options);
      if (this.ownBox.width > 0) layout.reserveBox(this.ownBox);
      this.drawLabels(context, isFull);
    }
    if (hasPanel) this.panel.draw(context, feed, isBlinkOn, isFull, isCalm);
    if (!showsMap) this.drawThreats(context, player, objective, style, isBlinkOn);
  }

  private drawThreats(
    context: HudContext,
    player: Unit,
    objective: Unit | null,
    style: Style,
    isBlinkOn: boolean,
  ): void {
    drawEnemies(context, this.contacts, objective, this.announcer.spotter, style);
    const firstId = incomingMissile(this.world, player)?.id;
    for (const missile of this.missiles) drawMissile(context, missile, missile.id === firstId, isBlinkOn);
  }

  /** A hit reddens the side that it came from, and so does a lock that would lose the mission. */
  private drawGlow(context: HudContext, player: Unit, isCalm: boolean): void {
    const { world } = this;
    const { spotter } = this.announcer;
    const hit = 1 - (world.tick - player.lastHitTick) / GLOW_TICKS;
    const glow = spotter ? spotter.sensor.lock : isCalm ? Math.min(hit, CALM_GLOW) : hit;
    const source = spotter ?? world.unitsById.get(this.attackerId ?? 0);
    if (glow <= 0) return;
    const mark = source && source !== player ? locate(this.glowMark, source.body, context) : null;
    drawHitGlow(context, spotter && mark?.isInView ? null : mark, glow);
  }

  private drawCorners(context: HudContext, player: Unit, feed: Feed, isFull: boolean, isCalm: boolean): void {
    const { world } = this;
    const isPlanning = world.tick - this.movingTick > HOVER.ticks && this.contacts.length > 0;
    (isFull ? drawBareReadouts : drawGauges)(context, world, player, isCalm);
    if (feed.subject === "missile") this.panel.drawInset(context, feed);
    else if (isPlanning || guidanceOf(world, player).mustStayUnseen) this.panel.drawInset(context, null);
  }

  /** The most urgent goes on top. Returns the top row of the objective's marks, if it is among these. */
  private drawBrackets(context: HudContext, arms: Arms, isCalm: boolean): number | null {
    const { world, contacts, aiming, painted } = this;
    aiming.snap = isCalm ? 0 : Math.max(0, 1 - (world.tick - this.targetTick) / SNAP_TICKS);
    aiming.flashingId = !isCalm && world.tick - painted.tick < PAINT_FLASH_TICKS ? painted.id : null;
    aiming.isCalm = isCalm;
    const objective = guidanceOf(world, helicopterOf(world, this.seat)).goal?.unit;
    let objectiveRow: number | null = null;
    for (let index = contacts.length - 1; index >= 0; index--) {
      const contact = contacts[index];
      if (!contact.mark.isInView || contact.box.width === 0) continue;
      const row = drawBracket(context, contact, arms, aiming);
      if (contact === aiming.target) this.targetRow = row;
      if (contact.unit === objective) objectiveRow = row;
    }
    return objectiveRow;
  }

  private drawMessage(context: HudContext, isBlinkOn: boolean, { keyNames, captions }: HudOptions): void {
    const { message, alarmShare } = this.announcer;
    this.hadRoomForMessage =
      !message || this.messageLine.draw(context, message, alarmShare, isBlinkOn, keyNames, captions);
  }

  /** An objective that is also the target has one label, not two. */
  private drawLabels(context: HudContext, isFull: boolean): void {
    const { world } = this;
    const { target } = this.aiming;
    const player = helicopterOf(world, this.seat);
    const { goal } = guidanceOf(world, player);
    const isGoalTarget = target?.mark.isInView === true && target.unit === goal?.unit;
    // In a fight, the pin is enough for an objective that is one of the enemies in view.
    const isInFight = target !== null && goal?.task !== "watch" && goal?.unit?.team === "foe";
    if (goal && goal.task !== "race" && !isGoalTarget && !(isInFight && this.friendlyMarkers.mark.isInView))
      this.friendlyMarkers.labelGoal(context, goal);
    drawOfferedUpgrades(context, this.seat, goal?.body);
    this.killFeedback.draw(context);
    // The target is not labelled while a missile is coming, so that the way to cover stands out.
    if (target?.mark.isInView && this.missiles.length === 0) {
      const isNamed = isGoalTarget || world.tick - this.targetTick < NAMING_TICKS;
      const isAlways = isFull || (isGoalTarget && goal?.task === "watch");
      labelTarget(context, target, world, player, this.targetRow, isNamed, isAlways);
    }
    this.friendlyMarkers.labelNearest(context);
  }

  /** The large map, north up. It fits inside the edge arrows, and shows no more ground than the radar shadow covers. */
  private drawMap({ surface, layout, bottom }: HudContext, hasPanel: boolean): void {
    const { mapWindow } = this;
    const sweptMetres = (SWEPT_CELLS - 2) * SHADOW_CELL_METRES;
    mapWindow.y = MAP.marginPixels;
    mapWindow.height = Math.max(1, bottom - 2 * MAP.marginPixels - (hasPanel ? 0 : MAP.gaugeRows));
    mapWindow.width = Math.max(
      1,
      Math.min(
        surface.width - 2 * MAP.marginPixels,
        Math.floor((mapWindow.height * sweptMetres) / MAP.leastMetres),
      ),
    );
    mapWindow.x = (surface.width - mapWindow.width) >> 1;
    mapWindow.metresPerPixel = Math.min(MAP.leastMetres / mapWindow.height, sweptMetres / mapWindow.width);
    surface.wash(
      mapWindow.x - 1,
      mapWindow.y - 1,
      mapWindow.width + 2,
      mapWindow.height + 2,
      PALETTE.outline,
    );
    this.map.draw(surface, mapWindow);
    const legendRow = mapWindow.y + mapWindow.height - LINE_ROWS - 2;
    layout.write(
      textBuffer.word("North is up. Striped: seen at this height"),
      surface.width / 2,
      legendRow,
      PALETTE.bright,
      CENTRE,
    );
  }
}
