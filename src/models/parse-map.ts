/**
 * The grammar of a `.map` file. The result is still in map units, z up.
 *
 *     file   = entity*
 *     entity = "{" (quoted quoted | brush)* "}"
 *     brush  = "{" side* "}"
 *     side   = point point point texture ("[" number* "]")* number*
 *     point  = "(" number number number ")"
 */
import type { Vec3 } from "../math/vector.ts";
import { MapError } from "./map-error.ts";
import { MapScanner } from "./map-scanner.ts";
import { type Plane, planeThrough } from "./plane.ts";

export interface Side extends Plane {
  readonly texture: string;
}

export interface MapBrush {
  readonly line: number;
  readonly sides: readonly Side[];
}

export interface MapEntity {
  readonly line: number;
  readonly properties: ReadonlyMap<string, string>;
  readonly brushes: readonly MapBrush[];
}

export function parseMap(text: string): MapEntity[] {
  const scanner = new MapScanner(text);
  const entities: MapEntity[] = [];
  while (!scanner.atEnd()) entities.push(parseEntity(scanner));
  return entities;
}

function parseEntity(scanner: MapScanner): MapEntity {
  const { line } = scanner;
  const properties = new Map<string, string>();
  const brushes: MapBrush[] = [];
  scanner.expect("{", '"{" to open an entity');
  while (!scanner.accept("}")) {
    if (scanner.sees("{")) {
      brushes.push(parseBrush(scanner));
    } else {
      const key = scanner.quoted(`a quoted key, a brush or "}" to close the entity from line ${line}`);
      properties.set(key, scanner.quoted(`a quoted value for "${key}"`));
    }
  }
  return { line, properties, brushes };
}

function parseBrush(scanner: MapScanner): MapBrush {
  const { line } = scanner;
  const sides: Side[] = [];
  scanner.expect("{");
  while (scanner.sees("(")) sides.push(parseSide(scanner));
  scanner.expect("}", `a face or "}" to close the brush from line ${line}`);
  return { line, sides };
}

function parseSide(scanner: MapScanner): Side {
  const { line } = scanner;
  const plane = planeThrough(parsePoint(scanner), parsePoint(scanner), parsePoint(scanner));
  if (plane === null) throw new MapError(line, "the three points of this face lie on one line");
  if (scanner.line > line && scanner.sees("(")) throw new MapError(line, "this face has no texture name");
  const texture = scanner.word("a texture name");
  skipTextureAlignment(scanner);
  return { ...plane, texture };
}

function parsePoint(scanner: MapScanner): Vec3 {
  scanner.expect("(");
  const point: Vec3 = [scanner.number(), scanner.number(), scanner.number()];
  scanner.expect(")");
  return point;
}

/** Faces are flat colours, so Valve 220's axes and every game's trailing numbers mean nothing here. */
function skipTextureAlignment(scanner: MapScanner): void {
  while (scanner.accept("[")) {
    while (scanner.seesNumber()) scanner.number();
    scanner.expect("]");
  }
  while (scanner.seesNumber()) scanner.number();
}
