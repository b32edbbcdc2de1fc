/** A terrain on its way in: a height map and perhaps a colour map, which become a terrain's folder by the player's choices. */
import { pixel } from "../../math/colour.ts";
import { fitToGrid, TENT } from "../../terrain/fitting/fit.ts";
import { roughen, shapeRelief } from "../../terrain/fitting/shape.ts";
import type { Field } from "../../terrain/paint/field.ts";
import type { Landscape } from "../../terrain/paint/landscape.ts";
import { ALPINE } from "../../terrain/paint/landscapes/alpine.ts";
import { RED_ROCK } from "../../terrain/paint/landscapes/red-rock.ts";
import { SAND_SEA } from "../../terrain/paint/landscapes/sand-sea.ts";
import { TEMPERATE } from "../../terrain/paint/landscapes/temperate.ts";
import { TROPICAL } from "../../terrain/paint/landscapes/tropical.ts";
import { VOLCANIC } from "../../terrain/paint/landscapes/volcanic.ts";
import { paint, paintWater } from "../../terrain/paint/paint.ts";
import type { Relief } from "../../terrain/terrain.ts";
import type { NamedBytes } from "../file-kinds.ts";
import type { Encoding, Picture, Raster } from "../rasters/raster.ts";
import { HIGHEST_METRES, HIGHEST_VALUE } from "../terrain-files.ts";
import { writeTerrain } from "../terrain-writer.ts";
import { type Choices, STYLES, type Style } from "./choices.ts";
import { type Facts, type Heights, layHeights } from "./heights.ts";

/** How a file was read, what may be chosen about it, and what is suggested. */
export interface Offer extends Facts, Pick<Heights, "seas" | "footprint"> {
  readonly isMetres: boolean;
  readonly encodings: readonly Encoding[];
  readonly styles: readonly Style[];
  readonly choices: Choices;
}

const LANDSCAPES: Readonly<Partial<Record<Style, Landscape>>> = {
  temperate: TEMPERATE,
  "red-rock": RED_ROCK,
  tropical: TROPICAL,
  alpine: ALPINE,
  "sand-sea": SAND_SEA,
  volcanic: VOLCANIC,
};

/** Other Voxel Space engines draw one grey level about 0.4 cells tall. */
const CLASSIC_METRES_PER_LEVEL = 2;
/** Maps whose shapes differ by more than this share were not made for each other. */
const SHAPE_TOLERANCE = 0.05;
const SEED = 1992;
/** Compressing would keep the player waiting, to save 3 MB. */
const UNPACKED = { zlib: { level: 0 } } as const;

export class Draft {
  private laid: { encoding: Encoding; heights: Heights } | null = null;
  /** Its noise is slow to make, and no choice but the encoding changes it. */
  private roughened: Field | null = null;

  constructor(
    private readonly raster: Raster,
    private readonly colourMap: Picture | null,
  ) {}

  offer(encoding = this.raster.readings[0].encoding): Offer {
    const { raster, colourMap } = this;
    const { facts, low, high, sea, seas, footprint, goodReliefMetres } = this.heightsFor(encoding);
    const isMetres = raster.readings.some((reading) => reading.encoding === encoding && reading.isMetres);
    const isClassic = colourMap !== null && !isMetres && raster.picture?.white === 255;
    const mismatch = colourMap
      ? Math.abs((colourMap.width * raster.height) / (colourMap.height * raster.width) - 1)
      : 0;
    const misfit = `The colour map is another shape, ${colourMap?.width} x ${colourMap?.height}, and is stretched to fit.`;
    return {
      ...facts,
      warnings: [...facts.warnings, ...(mismatch > SHAPE_TOLERANCE ? [misfit] : [])],
      seas,
      footprint,
      isMetres,
      encodings: raster.readings.map((reading) => reading.encoding),
      styles: (Object.keys(STYLES) as Style[]).filter((style) => colourMap || style in LANDSCAPES),
      choices: {
        encoding,
        style: colourMap ? "own" : "temperate",
        reliefMetres: Math.round(
          isClassic ? (high - (sea ?? low)) * CLASSIC_METRES_PER_LEVEL : goodReliefMetres,
        ),
        // A colour map has its water painted on.
        seaLevel: colourMap && !isMetres ? null : sea,
      },
    };
  }

  relief({ encoding, style, reliefMetres, seaLevel }: Choices): Relief {
    const { ground, low, high, sea, spacingMetres } = this.heightsFor(encoding);
    const span = high - (sea ?? low);
    const scale = {
      metresPerUnit: span > 0 ? reliefMetres / span : 0,
      floor: seaLevel ?? low,
      hasSea: seaLevel !== null,
    };
    if (style === "own") return shapeRelief(ground, scale, HIGHEST_METRES);
    this.roughened ??= roughen(ground, spacingMetres);
    return shapeRelief(this.roughened, scale, HIGHEST_METRES);
  }

  write(name: string, choices: Choices): NamedBytes[] {
    const { heights, waterLevelMetres } = this.relief(choices);
    const values = new Uint16Array(
      heights.map((metres) => Math.round((metres / HIGHEST_METRES) * HIGHEST_VALUE)),
    );
    const landscape = LANDSCAPES[choices.style];
    const relief = { heights, waterLevelMetres };
    const colours = landscape ? paint(relief, landscape, SEED) : this.ownColours(choices.encoding, relief);
    const scatter = landscape?.scatter ?? [];
    const isLit = choices.style === "own" || undefined;
    return writeTerrain(
      { name, heightRangeMetres: HIGHEST_METRES, waterLevelMetres, scatter, isLit, values, colours },
      UNPACKED,
    );
  }

  private heightsFor(encoding: Encoding): Heights {
    const reading = this.raster.readings.find((other) => other.encoding === encoding);
    if (!reading) throw new Error(`it cannot be read as ${encoding}`);
    if (this.laid?.encoding !== encoding) {
      this.laid = { encoding, heights: layHeights(this.raster, reading) };
      this.roughened = null;
    }
    return this.laid.heights;
  }

  private ownColours(encoding: Encoding, relief: Relief): Uint32Array {
    if (!this.colourMap) throw new Error("there is no colour map");
    const { width, height, channels, samples, white } = this.colourMap;
    const { footprint } = this.heightsFor(encoding);
    const [red, green, blue] = [0, 1, 2].map((channel) =>
      fitToGrid(
        { width, height, values: samples, offset: channels < 3 ? 0 : channel, stride: channels },
        footprint,
        TENT,
      ).map((value) => Math.round((value * 255) / white)),
    );
    const colours = new Uint32Array(red.length).map((_, cell) => pixel(red[cell], green[cell], blue[cell]));
    paintWater(colours, relief, TEMPERATE.water);
    return colours;
  }
}
