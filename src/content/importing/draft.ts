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
import type { Size } from "../rasters/placement.ts";
import type { Encoding, Picture, Raster } from "../rasters/raster.ts";
import { HIGHEST_METRES } from "../terrain-files.ts";
import { writeImport } from "../terrain-writer.ts";
import { type Choices, type Layout, STYLES, type Style } from "./choices.ts";
import type { Facts } from "./facts.ts";
import { type Heights, layHeights } from "./heights.ts";

/** How a file was read, what may be chosen about it, and what is suggested. */
export interface Offer extends Facts, Pick<Heights, "seas" | "footprint"> {
  readonly isMetres: boolean;
  readonly encodings: readonly Encoding[];
  /** Empty unless the file leaves its size open. */
  readonly sizes: readonly Size[];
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

export class Draft {
  private laid: { layout: Layout; heights: Heights } | null = null;
  /** Its noise is slow to make, and no choice but the layout changes it. */
  private roughened: Field | null = null;

  constructor(
    private readonly raster: Raster,
    private readonly colourMap: Picture | null,
    private readonly warnings: readonly string[] = [],
  ) {}

  offer(layout: Layout = { encoding: this.raster.readings[0].encoding }): Offer {
    const { raster, colourMap } = this;
    const { facts, reading, low, high, sea, seas, footprint, goodReliefMetres } = this.heightsFor(layout);
    const { encoding, isMetres, sizes = [] } = reading;
    const isClassic = colourMap !== null && !isMetres && raster.picture?.white === 255;
    const mismatch = colourMap
      ? Math.abs((colourMap.width * facts.height) / (colourMap.height * facts.width) - 1)
      : 0;
    const misfit = `The colour map is another shape, ${colourMap?.width} x ${colourMap?.height}, and is stretched to fit.`;
    return {
      ...facts,
      warnings: [
        ...(raster.doubt ? [`${raster.doubt.replace(/^n/, "N")}. Choose its type and width below.`] : []),
        ...this.warnings,
        ...facts.warnings,
        ...(mismatch > SHAPE_TOLERANCE ? [misfit] : []),
      ],
      sizes: sizes.toSorted((a, b) => a.width - b.width),
      seas,
      footprint,
      isMetres,
      encodings: raster.readings.map((reading) => reading.encoding),
      styles: (Object.keys(STYLES) as Style[]).filter((style) => colourMap || style in LANDSCAPES),
      choices: {
        encoding,
        ...(sizes.length > 0 && { width: facts.width }),
        style: colourMap ? "own" : "temperate",
        reliefMetres: Math.round(
          isClassic ? (high - (sea ?? low)) * CLASSIC_METRES_PER_LEVEL : goodReliefMetres,
        ),
        // A colour map has its water painted on.
        seaLevel: colourMap && !isMetres ? null : sea,
      },
    };
  }

  relief(choices: Choices): Relief {
    const { style, reliefMetres, seaLevel } = choices;
    const { ground, low, high, sea, spacingMetres } = this.heightsFor(choices);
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
    const landscape = LANDSCAPES[choices.style];
    const relief = { heights, waterLevelMetres };
    const colours = landscape ? paint(relief, landscape, SEED) : this.ownColours(choices, relief);
    const scatter = landscape?.scatter ?? [];
    const isLit = choices.style === "own" || undefined;
    return writeImport(heights, { name, waterLevelMetres, scatter, isLit, colours });
  }

  private heightsFor({ encoding, width }: Layout): Heights {
    if (this.laid?.layout.encoding !== encoding || this.laid.layout.width !== width) {
      const heights = layHeights(this.raster, { encoding, width });
      this.laid = { layout: { encoding, width: heights.reading.sizes && heights.facts.width }, heights };
      this.roughened = null;
    }
    return this.laid.heights;
  }

  private ownColours(layout: Layout, relief: Relief): Uint32Array {
    if (!this.colourMap) throw new Error("there is no colour map");
    const { width, height, channels, samples, white } = this.colourMap;
    const { footprint } = this.heightsFor(layout);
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
