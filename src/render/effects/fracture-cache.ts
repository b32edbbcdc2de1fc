/** Cutting a model up takes two frames' time, so it is done a little at each step, from when the model first appears. */
import type { Unit } from "../../game/state/unit.ts";
import { finish, type Work } from "../../math/work.ts";
import type { TerrainRenderer } from "../landscape/terrain-renderer.ts";
import type { Mesh } from "../raster/mesh.ts";
import { type Fracture, fracture } from "./fracture.ts";

const done = new WeakMap<Mesh, Fracture | null>();
const begun = new WeakMap<Mesh, Work<Fracture | null>>();

function workOn({ kernel, meshes, models }: TerrainRenderer, { model, boss }: Unit): Work<Fracture | null> {
  const work = begun.get(meshes[model]) ?? fracture(kernel, models[model], boss !== null);
  begun.set(meshes[model], work);
  return work;
}

/** Does one small part of the work for the first of these units that needs it. */
export function prepareFractures(renderer: TerrainRenderer, units: readonly Unit[]): void {
  const unit = units.find(({ model }) => !done.has(renderer.meshes[model]));
  const next = unit && workOn(renderer, unit).next();
  if (unit && next?.done) done.set(renderer.meshes[unit.model], next.value);
}

/** Whatever work is left is done at once. */
export function fractureOf(renderer: TerrainRenderer, unit: Unit): Fracture | null {
  const mesh = renderer.meshes[unit.model];
  if (!done.has(mesh)) done.set(mesh, finish(workOn(renderer, unit)));
  return done.get(mesh) ?? null;
}
