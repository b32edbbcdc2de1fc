/** The mission in the game's own picture, from a camera that circles the place in view. */
import { Shade, type Shading } from "../../editor/shading.ts";
import type { Site } from "../../game/state/site.ts";
import { UNITS } from "../../game/tables/unit-table.ts";
import type { Point } from "../../hud/drawing/edge.ts";
import { project, unproject } from "../../hud/drawing/projection.ts";
import { DEGREE, direction } from "../../math/angle.ts";
import { placement } from "../../math/attitude.ts";
import { clamp, lerp } from "../../math/scalar.ts";
import { mat4, type Vec3, vec3 } from "../../math/vector.ts";
import { nearestCopy } from "../../math/wrap.ts";
import { drawGates } from "../../render/gates.ts";
import type { TerrainRenderer } from "../../render/landscape/terrain-renderer.ts";
import { createCamera, updateMatrices } from "../../render/raster/camera.ts";
import { Frame } from "../../render/raster/frame.ts";
import { surfaceHit } from "../../terrain/ray.ts";
import { surfaceHeight } from "../../terrain/terrain.ts";
import { gridOf, PIXEL, type Size, tinted, type View } from "./view.ts";
import type { Workbench } from "./workbench.ts";

/** The camera stands back by a share of the ground in view, and no farther than the haze allows. */
const BOOM = { share: 0.33, mostMetres: 800, clearanceMetres: 14, easing: 0.25 } as const;
/** The ground cannot be pointed at beyond this. */
const REACH_METRES = 2300;
/** Vehicles are drawn larger from this far off, as they are in flight. */
const MAGNIFIED = { fromMetres: 260, most: 2 } as const;
const CALM: Vec3 = [0, 0, 0];

const place: Vec3 = [0, 0, 0];
const matrix = mat4.create();

export class PictureView implements View {
  readonly isMap = false;
  size: Size = { width: 1, height: 1 };
  private readonly camera = createCamera();
  private frame: Frame | null = null;
  private landscape: { frame: Frame; matrix: mat4; colours: Uint32Array; depths: Float32Array } | null = null;
  private targetMetres: number | null = null;

  constructor(private readonly workbench: Workbench) {}

  /** Puts the camera where the outlook says. It eases over hills, and returns whether it has farther to go. */
  aim(): boolean {
    const { camera } = this;
    const { outlook, terrain } = this.workbench.editor;
    const ground = surfaceHeight(terrain, outlook.x, outlook.z);
    const isEasing = Math.abs(ground - (this.targetMetres ?? ground)) > 1;
    this.targetMetres = lerp(this.targetMetres ?? ground, ground, isEasing ? BOOM.easing : 1);
    const metres = Math.min(outlook.metres * BOOM.share, BOOM.mostMetres);
    const { position } = camera;
    vec3.scaleAndAdd(
      position,
      [outlook.x, this.targetMetres, outlook.z],
      direction(place, outlook.heading, outlook.pitch),
      -metres,
    );
    position[1] = Math.max(
      position[1],
      surfaceHeight(terrain, position[0], position[2]) + BOOM.clearanceMetres,
    );
    const dip = Math.atan2(this.targetMetres - position[1], metres * Math.cos(outlook.pitch));
    Object.assign(camera.attitude, { heading: outlook.heading, pitch: dip });
    updateMatrices(camera, this.covered.width / this.covered.height);
    return isEasing;
  }

  project(site: Site, heightMetres = 0): Point | null {
    const point = { x: 0, y: 0 };
    const depth = project(point, this.camera, this.locate(site, heightMetres), this.covered);
    return depth > 1 && depth < REACH_METRES ? point : null;
  }

  pick({ x, y }: Point): Site | null {
    const { position } = this.camera;
    vec3.scale(
      place,
      unproject(place, this.camera, x / this.covered.width, y / this.covered.height),
      REACH_METRES,
    );
    const share = surfaceHit(this.workbench.editor.terrain, position, place);
    return share > 1 ? null : { x: position[0] + share * place[0], z: position[2] + share * place[2] };
  }

  metresPerPixel(site: Site): number {
    const { position, projection } = this.camera;
    return vec3.distance(this.locate(site, 0), position) / ((projection[5] * this.size.height) / 2);
  }

  paint(shading: Shading | null): Uint32Array | null {
    const { renderer, editor } = this.workbench;
    if (!renderer) return null;
    const { width, height } = gridOf(this.size);
    if (
      this.frame?.kernel !== renderer.kernel ||
      this.frame.width !== width ||
      this.frame.height !== height
    ) {
      this.release();
      this.frame = new Frame(renderer.kernel, width, height);
    }
    const { frame, camera } = this;
    const { start, units, scenery, objectives } = editor.file;
    this.drawLandscape(renderer, frame);
    if (shading) this.tint(frame, shading);
    for (const each of scenery) this.drawModel(renderer, frame, each.model, each, 0, false);
    for (const unit of units) {
      const { role, airframe } = UNITS[unit.kind];
      this.drawModel(
        renderer,
        frame,
        unit.model ?? unit.kind,
        unit,
        airframe?.cruiseHeightMetres ?? 0,
        role !== "building" && role !== "pad",
      );
    }
    this.drawModel(renderer, frame, "player", start, UNITS.player.airframe?.cruiseHeightMetres ?? 0, true);
    for (const each of objectives)
      if (each.type === "race") drawGates(renderer, frame, camera, { start, gates: each.gates }, 0, Infinity);
    return frame.colours.view;
  }

  release(): void {
    this.frame?.release();
    this.frame = null;
  }

  /** The CSS pixels that the frame covers, which may be a few more than the view's. */
  private get covered(): Size {
    const { width, height } = gridOf(this.size);
    return { width: width * PIXEL, height: height * PIXEL };
  }

  /** While things are dragged the camera stands still, so the landscape is kept and not marched again. */
  private drawLandscape(renderer: TerrainRenderer, frame: Frame): void {
    const { camera, landscape } = this;
    const { colours, depthBuffer } = frame;
    if (landscape?.frame === frame && mat4.exactEquals(landscape.matrix, camera.viewProjection)) {
      frame.bind(camera);
      renderer.meshRenderer.bind(frame);
      colours.view.set(landscape.colours);
      depthBuffer.view.set(landscape.depths);
      return;
    }
    renderer.ground.show(null);
    renderer.draw(frame, camera, CALM, 0);
    const matrix = mat4.clone(camera.viewProjection);
    this.landscape = { frame, matrix, colours: colours.view.slice(), depths: depthBuffer.view.slice() };
  }

  private locate({ x, z }: Site, heightMetres: number): Vec3 {
    vec3.set(place, x, surfaceHeight(this.workbench.editor.terrain, x, z) + heightMetres, z);
    return nearestCopy(place, this.camera.position, place);
  }

  private drawModel(
    { meshes, meshRenderer }: TerrainRenderer,
    frame: Frame,
    model: string,
    pose: Site & { readonly headingDegrees: number },
    heightMetres: number,
    isMagnified: boolean,
  ): void {
    if (!Object.hasOwn(meshes, model)) return;
    const { parts, radiusMetres } = meshes[model];
    const foot = this.locate(pose, heightMetres);
    const metres = vec3.distance(foot, this.camera.position);
    const scale = isMagnified ? clamp(metres / MAGNIFIED.fromMetres, 1, MAGNIFIED.most) : 1;
    if (
      metres > REACH_METRES ||
      !frame.mayBeVisible(foot, 2 * scale * radiusMetres) ||
      frame.detail.vanishes(foot, scale * radiusMetres)
    )
      return;
    placement(matrix, foot, { heading: pose.headingDegrees * DEGREE, pitch: 0, bank: 0 });
    mat4.scale(matrix, matrix, [scale, scale, scale]);
    foot[1] += radiusMetres;
    for (const part of parts) meshRenderer.draw(part, matrix, foot, 1, 0);
  }

  /** The depth buffer says where on the ground each pixel is. */
  private tint({ colours, depthBuffer, width, height }: Frame, shading: Shading): void {
    const { position, view, projection } = this.camera;
    const [pixels, inverseDepths] = [colours.view, depthBuffer.view];
    for (let row = 0, at = 0; row < height; row++) {
      const up = (1 - (2 * row + 1) / height) / projection[5];
      let shade: number = Shade.none;
      for (let column = 0; column < width; column++, at++) {
        if (inverseDepths[at] * REACH_METRES < 1) continue;
        // Its cells are large, so every other pixel is enough to look up.
        if (column % 2 === 0) {
          const right = ((2 * column + 1) / width - 1) / projection[0];
          const x = position[0] + (right * view[0] + up * view[1] - view[2]) / inverseDepths[at];
          const z = position[2] + (right * view[8] + up * view[9] - view[10]) / inverseDepths[at];
          shade = shading.shadeAt(x, z);
        }
        pixels[at] = tinted(pixels[at], shade, column, row);
      }
    }
  }
}
