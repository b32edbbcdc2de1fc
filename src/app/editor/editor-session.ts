/** One open draft: it saves each change, keeps the 3D view's renderer, runs the tests, and shares the result. */

import { namedBytesOf } from "../../content/file-kinds.ts";
import { pack } from "../../content/importing/archive.ts";
import { fieldAt, withoutDefaults } from "../../content/schema-fields.ts";
import { fingerprintOf, type Win } from "../../content/sharing/challenge.ts";
import { renamedFolder } from "../../content/terrain-folder.ts";
import type { Editor } from "../../editor/editor.ts";
import { Trace } from "../../editor/trace.ts";
import { createWorld } from "../../game/create-world.ts";
import { briefingOf } from "../../game/missions/scripted/briefing.ts";
import { inHundredths } from "../../game/missions/scripted/medals.ts";
import { isRace } from "../../game/missions/scripted/race.ts";
import { headingBetween } from "../../game/missions/shared/sites.ts";
import { missionScenario, type Scenario } from "../../game/spec/flight-spec.ts";
import { type MissionFile, modelsOf } from "../../game/spec/mission-format.ts";
import type { Site } from "../../game/state/site.ts";
import { secondsOf, type World } from "../../game/state/world.ts";
import { DEGREE } from "../../math/angle.ts";
import { horizontalDistance } from "../../math/wrap.ts";
import { least } from "../../operation/ground/geometry.ts";
import { inWorld } from "../../operation/sorties/draft.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import type { Kernel } from "../../render/raster/kernel.ts";
import type { Draft, DraftStore, Revision } from "../../storage/drafts.ts";
import { asFile } from "../../storage/library.ts";
import { raceTime } from "../../ui/contest/times.ts";
import type { Shared, Workbench } from "../../ui/editor/workbench.ts";
import { clockTime } from "../../ui/parts.ts";
import { showGhosts } from "../contest/contest.ts";
import { recordRun } from "../contest/run-recorder.ts";
import { challengeOf, draftOf, groundOf, linkTo, ownFilesOf, winOf } from "../contest/shareable.ts";
import type { HostedFlight } from "../flight/flight-host.ts";
import { terrainNames } from "../loading/terrain-names.ts";
import type { Screens, Services } from "../screens/screens.ts";

/** The maker's own time is gold, and silver is this much slower. */
const SILVER_SHARE = 1.1;

export class EditorSession implements Workbench {
  /** Null until the first has been built. It has the mission's yards, and not its scenery. */
  renderer: TerrainRenderer | null = null;
  /** The autopilot's flight, while it lasts. */
  trial: Trace | null = null;
  onSave: () => void = () => {};
  private rendererKey = "";
  private wasWon: boolean;
  private terrainId: string;
  private won: Draft["won"];

  /** `show` brings the editor's screen up. A draft with no `revision` is not saved until it is changed. */
  constructor(
    readonly editor: Editor,
    private readonly screens: Screens,
    private readonly services: Services,
    private readonly store: DraftStore,
    private readonly show: () => void,
    private revision: (Revision & Pick<Draft, "won">) | null,
  ) {
    this.won = revision?.won;
    this.wasWon = this.win !== undefined;
    this.terrainId = editor.file.terrain;
    editor.onCommit = () => this.onCommit();
  }

  get draftId(): string | null {
    return this.revision?.id ?? null;
  }

  get saving(): Workbench["saving"] {
    return !this.revision ? "unchanged" : this.store.isSaved ? "saved" : "failed";
  }

  /** The best win of the mission as it now is. */
  get win(): Win | undefined {
    return winOf(this.won, this.editor.file);
  }

  get terrainNames(): ReadonlyMap<string, string> {
    return new Map([
      [this.terrainId, this.editor.assets.terrain.name],
      ...terrainNames(this.services.library),
    ]);
  }

  createKernel(): Promise<Kernel> {
    return this.services.assets.createKernel();
  }

  /** Whoever opens the editor may put another way out in its place. */
  leave = (): void => this.screens.stack.pop();

  /** Asks for a renderer, unless the one at hand is of this ground and this sky. */
  refreshRenderer(): void {
    const file = { ...this.editor.file, scenery: [] };
    const key = groundKeyOf(file);
    if (key === this.rendererKey) return;
    this.services.assets.request(this.scenarioOf(file), (renderer) => {
      if (key !== groundKeyOf(this.editor.file)) return;
      [this.renderer, this.rendererKey] = [renderer, key];
      this.editor.onChange();
    });
  }

  fly(from?: Site): void {
    const { editor } = this;
    if (this.refusesFaults("flown")) return;
    this.trial = null;
    /** A race may be won and started again before the editor is back. */
    let best: { win: Win; damage: number } | undefined;
    const follow = ({ flightView, isAutopiloted }: HostedFlight): (() => void) => {
      const { world, seat } = flightView;
      const trace = new Trace(world);
      const record = recordRun(world, seat, (win) => {
        if (!from && !isAutopiloted && win.seconds < (best?.win.seconds ?? Infinity))
          best = { win, damage: seat.tally.damageTaken };
      });
      if (!from) showGhosts(flightView, (best?.win ?? this.win)?.ghost);
      if (!editor.trace) flightView.hud.announcer.remark("{pause} goes back to the editor");
      editor.trace = trace;
      return () => {
        record();
        trace.note();
      };
    };
    const leave = (): void => {
      this.show();
      if (best) this.recordWin(best.win, best.damage);
      else if (editor.trace) editor.say(resultOf("You", editor.trace.world));
    };
    const file = from ? startingAt(editor.file, from) : editor.file;
    this.screens.fly(this.scenarioOf(file), { savesRecords: false, isTest: true, follow, leave });
  }

  startTrial(): void {
    const { editor } = this;
    if (this.refusesFaults("flown")) return;
    const spec = this.screens.specFor(missionScenario(editor.file));
    editor.trace = this.trial = new Trace(createWorld(spec, editor.ground));
    editor.say("The autopilot is flying it.");
  }

  advanceTrial(hasTime: () => boolean): void {
    const { trial } = this;
    trial?.fly(hasTime);
    if (!trial?.isOver) return;
    this.trial = null;
    this.editor.say(
      `${resultOf("The autopilot", trial.world)} Its path is red where it was seen, and crossed where it was hit.`,
    );
  }

  async share(): Promise<Shared | null> {
    const { services, win } = this;
    const { file, assets } = this.editor;
    if (this.refusesFaults("shared")) return null;
    const ground = groundOf(services, file, assets.terrain);
    const own = ownFilesOf(services, file, ground);
    if (own.length > 0)
      return { file: await this.asFile(), why: `A link cannot hold your own files (${own.join(", ")}).` };
    return linkTo(challengeOf(file, ground, win), location.href).then(
      (link) => ({ link }),
      async ({ message }: Error) => ({ file: await this.asFile(), why: message }),
    );
  }

  /** The mission's JSON or, if it needs files of the player's own, a zip of them all. */
  async asFile(): Promise<File> {
    const { library } = this.services;
    const { file } = challengeOf(
      this.editor.file,
      groundOf(this.services, this.editor.file, this.editor.assets.terrain),
    );
    const json = new File([`${JSON.stringify(withoutDefaults(file), null, 2)}\n`], `${file.id}.json`);
    const folder = library.terrain(this.terrainId)?.folder.map(asFile);
    const models = modelsOf(file).flatMap((name) => {
      const source = library.find("model", name)?.sources[0];
      return source ? new File([source.blob], `${name}.map`) : [];
    });
    const files = [json, ...models, ...(folder ? await renamedFolder(folder, file.terrain) : [])];
    if (files.length === 1) return json;
    const named = await Promise.all(files.map(namedBytesOf));
    return new File([pack(file.terrain, named) as BlobPart], `${file.id}.zip`);
  }

  private scenarioOf(file: MissionFile): Scenario {
    this.services.assets.setMissionModels(file, this.editor.assets.models);
    return missionScenario(file);
  }

  private refusesFaults(what: string): boolean {
    const fault = this.editor.findings.find(({ isWarning }) => !isWarning);
    if (!fault) return false;
    this.editor.goTo(fault);
    this.editor.say(`It cannot be ${what} until this is mended. ${fault.words}`, true);
    return true;
  }

  private recordWin(win: Win, damage: number): void {
    const { editor } = this;
    const time = (seconds: number): string =>
      isRace(editor.file) ? `${raceTime(seconds)} s` : clockTime(seconds);
    const best = this.win?.seconds ?? Infinity;
    if (best <= win.seconds) {
      editor.say(`You won in ${time(win.seconds)}. The time to beat is still ${time(best)}.`);
      return;
    }
    this.won = { fingerprint: fingerprintOf(editor.file), win };
    editor.edit((file) => {
      const par = (key: string, figure: number): number =>
        Math.min(Math.ceil(figure), fieldAt(file, ["par", key])?.most ?? Infinity);
      file.par = { seconds: par("seconds", win.seconds), damage: par("damage", damage) };
      if (isRace(file))
        file.medalSeconds = { gold: win.seconds, silver: inHundredths(win.seconds * SILVER_SHARE) };
    });
    this.wasWon = true;
    this.save();
    editor.say(
      `You won in ${time(win.seconds)}. That is now the par, and the time for a friend to beat. Share it!`,
    );
  }

  private onCommit(): void {
    const { editor, services } = this;
    const { terrain: id } = editor.file;
    const isWon = this.win !== undefined;
    if (this.wasWon && !isWon)
      editor.say("That changes how it flies, so it must be won again. Undo brings the win back.");
    this.wasWon = isWon;
    this.trial = null;
    if (id === this.terrainId) {
      this.save();
      this.refreshRenderer();
      return;
    }
    services.assets.openTerrain(id).then(
      (terrain) => {
        if (editor.file.terrain !== id) return;
        [editor.assets, this.terrainId] = [{ ...editor.assets, terrain }, id];
        this.onCommit();
      },
      ({ message }: Error) => {
        editor.edit((file) => {
          file.terrain = this.terrainId;
        });
        editor.say(message, true);
      },
    );
  }

  private save(): void {
    const { editor, revision, won } = this;
    const content = draftOf(editor.file, groundOf(this.services, editor.file, editor.assets.terrain));
    this.revision = this.store.save({ ...content, won }, revision);
    this.onSave();
    if (revision && revision.id !== this.revision.id && this.store.isSaved)
      editor.say("Another tab has changed this mission, so yours is now saved as a second copy.");
  }
}

/** A race goes on from the nearest gate. The flight starts facing the way to its first objective. */
function startingAt(file: MissionFile, site: Site): MissionFile {
  const metresTo = ({ x, z }: Site): number => horizontalDistance(site.x, site.z, x, z);
  const objectives = file.objectives.map((each) =>
    each.type === "race"
      ? { ...each, gates: each.gates.slice(each.gates.indexOf(least(each.gates, metresTo) ?? each.gates[0])) }
      : each,
  );
  const next = briefingOf({ ...file, objectives }).route[1] ?? file.start;
  return {
    ...file,
    objectives,
    start: { ...file.start, ...inWorld(site), headingDegrees: headingBetween(site, next) / DEGREE },
  };
}

function resultOf(who: string, world: World): string {
  const [{ outcome, verdict, tally }] = world.seats;
  const figures = `${clockTime(secondsOf(world))}, with ${Math.round(tally.damageTaken)} damage`;
  if (outcome === "won") return `${who} won in ${figures}.`;
  return outcome
    ? `${who} lost after ${figures}: ${verdict.toLowerCase()}.`
    : `${who} stopped after ${figures}.`;
}

function groundKeyOf({ terrain, hour, weather, yards }: MissionFile): string {
  return JSON.stringify([terrain, hour, weather, yards]);
}
