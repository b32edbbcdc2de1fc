/**
 * The grammar of a `.map` file, in every dialect. The result is still in map units, z up.
 *
 *     file   = ("Version" number)? entity*
 *     entity = "{" (quoted quoted | "{" shape "}")* "}"
 *     shape  = side* | "brushDef" "{" side* "}" | "brushDef3" "{" side* "}" | "patchDef2" "{" ... "}"
 *     side   = plane matrix? texture alignment
 *     plane  = point point point | "(" number number number number ")"
 *     point  = "(" number number number ")"
 *
 * Faces are flat colours, so the matrix and the alignment, where dialects differ most, are passed over.
 */
import type { Vec3 } from "../math/vector.ts";
import { MapError } from "./map-error.ts";
import { MapScanner } from "./map-scanner.ts";
import { type Plane, planeOfEquation, planeThrough } from "./plane.ts";
import type { Warnings } from "./warnings.ts";

const MOST_BRUSHES = 50_000;
const MOST_PLANES = 1024;
const LONGEST_KEY_SHOWN = 32;

export interface Side extends Plane {
  readonly texture: string;
}

export interface MapBrush {
  readonly line: number;
  readonly sides: readonly Side[];
  /** The lines of its faces that describe no plane. */
  readonly planelessLines: readonly number[];
  /** Doom 3 measures a brush from its entity's "origin"; the others from the map's. */
  readonly isRelative: boolean;
}

export interface MapEntity {
  readonly line: number;
  readonly properties: ReadonlyMap<string, string>;
  readonly brushes: readonly MapBrush[];
}

interface Dialect {
  readonly hasEquations: boolean;
  readonly hasMatrices: boolean;
}

const QUAKE: Dialect = { hasEquations: false, hasMatrices: false };
const DIALECTS = new Map<string, Dialect>([
  ["brushDef", { hasEquations: false, hasMatrices: true }],
  ["brushDef3", { hasEquations: true, hasMatrices: true }],
]);

export function parseMap(text: string, warnings: Warnings): MapEntity[] {
  const scanner = new MapScanner(text);
  const entities: MapEntity[] = [];
  let room = MOST_BRUSHES;
  if (scanner.accept("Version")) scanner.number();
  while (!scanner.atEnd()) {
    const entity = parseEntity(scanner, room, warnings);
    room -= entity.brushes.length;
    if (entity.brushes.length > 0 || entity.properties.size > 0) entities.push(entity);
  }
  return entities;
}

function parseEntity(scanner: MapScanner, room: number, warnings: Warnings): MapEntity {
  const { line } = scanner;
  const properties = new Map<string, string>();
  const brushes: MapBrush[] = [];
  scanner.expect("{", '"{" to open an entity');
  while (!scanner.accept("}")) {
    if (scanner.sees("{")) {
      const brush = parseShape(scanner, warnings);
      if (brush && brushes.push(brush) > room)
        throw new MapError(brush.line, `the file has more than ${MOST_BRUSHES.toLocaleString("en")} brushes`);
    } else {
      const key = scanner.quoted(`a quoted key, a brush or "}" to close the entity from line ${line}`);
      properties.set(key, scanner.quoted(`a quoted value for "${key.slice(0, LONGEST_KEY_SHOWN)}"`));
    }
  }
  return { line, properties, brushes };
}

/** Null for a patch. */
function parseShape(scanner: MapScanner, warnings: Warnings): MapBrush | null {
  const { line } = scanner;
  scanner.expect("{");
  const keyword = scanner.keyword();
  const dialect = DIALECTS.get(keyword);
  if (!dialect && !keyword.startsWith("patchDef")) return parseSides(scanner, line, QUAKE);

  if (!dialect) warnings.add(scanner.line, "this patch is skipped: curved surfaces are not read");
  scanner.expect(keyword);
  scanner.expect("{");
  const brush = dialect ? parseSides(scanner, line, dialect) : skipPatch(scanner, line);
  scanner.expect("}", `"}" to close the ${keyword} from line ${line}`);
  return brush;
}

function skipPatch(scanner: MapScanner, line: number): null {
  scanner.word("a texture name");
  while (!scanner.atEnd() && !scanner.sees("}")) scanner.skipUntil("}");
  scanner.expect("}", `"}" to close the patch from line ${line}`);
  return null;
}

function parseSides(scanner: MapScanner, line: number, { hasEquations, hasMatrices }: Dialect): MapBrush {
  const sides: Side[] = [];
  const planelessLines: number[] = [];
  while (scanner.sees("(")) {
    if (sides.length + planelessLines.length === MOST_PLANES)
      throw new MapError(line, `this brush has more than ${MOST_PLANES.toLocaleString("en")} planes`);
    const sideLine = scanner.line;
    const plane = hasEquations
      ? parseEquation(scanner)
      : planeThrough(parsePoint(scanner), parsePoint(scanner), parsePoint(scanner));
    if (hasMatrices) skipMatrix(scanner);
    if (scanner.atLineStart() && (scanner.sees("(") || scanner.sees("}")))
      throw new MapError(sideLine, "this face has no texture name");
    const texture = scanner.texture();
    if (plane) sides.push({ normal: plane.normal, distance: plane.distance, texture });
    else planelessLines.push(sideLine);
  }
  scanner.expect("}", `a face or "}" to close the brush from line ${line}`);
  return { line, sides, planelessLines, isRelative: hasEquations };
}

function parsePoint(scanner: MapScanner): Vec3 {
  scanner.expect("(");
  const point: Vec3 = [scanner.number(), scanner.number(), scanner.number()];
  scanner.expect(")");
  return point;
}

function parseEquation(scanner: MapScanner): Plane | null {
  scanner.expect("(");
  const plane = planeOfEquation([scanner.number(), scanner.number(), scanner.number()], scanner.number());
  scanner.expect(")");
  return plane;
}

function skipMatrix(scanner: MapScanner): void {
  scanner.expect("(", '"(" to open a texture matrix');
  while (scanner.accept("(")) {
    scanner.skipUntil(")");
    scanner.expect(")");
  }
  scanner.expect(")");
}
