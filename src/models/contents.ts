/** What a brush is made of. As in Quake, its textures and its entity's class decide. */
import { bareName, isSky, materialOf } from "./materials.ts";
import type { Face } from "./model.ts";

/** `ghost` is drawn but has no collision. `sky` and `marker` are dropped, since they would be invisible walls. */
export type Contents = "solid" | "ghost" | "sky" | "marker";

const MARKER_CLASS = /^(?:trigger_|func_(?:areaportal|ladder|buyzone|bomb_target|viscluster))/;
const GHOST_CLASS = /^func_(?:(?:detail_)?illusionary|water)/;
const LIQUID = /^[*!]|^(?:water|lava|slime)\d*$/;
const BACKING = /caulk|^nodraw|^null$/;
const CLIP = /clip|^invisible$/;

export function contentsOf(className: string, textures: readonly string[]): Contents {
  const distinct = [...new Set(textures)];
  if (MARKER_CLASS.test(className)) return "marker";
  if (distinct.some(isSky)) return "sky";
  const drawn = distinct.filter(materialOf);
  if (drawn.length === 0)
    return distinct.some((texture) => CLIP.test(bareName(texture))) ? "solid" : "marker";
  return GHOST_CLASS.test(className) || drawn.every(isLiquid) ? "ghost" : "solid";
}

/**
 * A level is built to be seen from within, so the backs of its walls are caulked. From the air they would be
 * invisible and still solid, so they take the brush's own paint. `skip` stays hidden.
 */
export function withBacksPainted(faces: readonly Face[]): Face[] {
  const paint = faces.find(({ texture }) => materialOf(texture))?.texture;
  const isBack = ({ texture }: Face): boolean => !materialOf(texture) && BACKING.test(bareName(texture));
  return faces.map((face) => (paint && isBack(face) ? { ...face, texture: paint } : face));
}

function isLiquid(texture: string): boolean {
  return LIQUID.test(bareName(texture)) || texture.includes("liquids/");
}
