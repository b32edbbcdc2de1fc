/** A leaf or a chip of rock: a flat diamond that spins and flutters. */
import { depthOf, frameFocal, NEAR_METRES, OPAQUE, toScreen, toView } from "./frame";
import { corners, FillMode, fillPolygon, isFrontFacing } from "./polygon";
import { add, mix, splat, sub } from "./simd";

/** Its breadth as a share of its length, edge on and face on. */
const THINNEST: f32 = 0.15;
const BROADEST: f32 = 0.6;

/** (`cosine`, `sine`) is its direction in the picture. As `facing` goes from 0 to 1 it turns its face, and goes from `rim` to `core`. */
export function drawFlake(
  x: f32,
  y: f32,
  z: f32,
  radiusMetres: f32,
  core: u32,
  rim: u32,
  cosine: f32,
  sine: f32,
  facing: f32,
): void {
  const view = toView(f32x4(x, y, z, 1));
  if (depthOf(view) < NEAR_METRES + radiusMetres) return;
  const centre = toScreen(view);
  const length = (radiusMetres * frameFocal) / depthOf(view);
  const breadth = length * (THINNEST + (BROADEST - THINNEST) * facing);
  const along = f32x4(cosine * length, sine * length, 0, 0);
  const across = f32x4(-sine * breadth, cosine * breadth, 0, 0);
  v128.store(corners, add(centre, along));
  v128.store(corners, add(centre, across), 16);
  v128.store(corners, sub(centre, along), 32);
  v128.store(corners, sub(centre, across), 48);
  const colour = mix(i32x4.splat(rim), i32x4.splat(core), splat(facing));
  if (isFrontFacing(4)) fillPolygon(4, FillMode.Solid, v128.or(colour, i32x4.splat(OPAQUE)));
}
