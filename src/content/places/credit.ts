/** The credit that the services' data asks for. Where a licence sets the words, they are kept. */
import { hostOf, PUBLIC_SERVERS } from "../servers.ts";

export const SEARCH_CREDIT = "Names: Photon, © OpenStreetMap contributors";

/** From docs/attribution.md in tilezen/joerd. */
const TERRAIN_TILES = [
  "Heights: Mapzen, USGS, NOAA, Copernicus and others",
  "3DEP, SRTM and GMTED2010 data courtesy of the U.S. Geological Survey",
  "ETOPO1: U.S. National Oceanic and Atmospheric Administration",
  "Europe: produced using Copernicus data and information funded by the European Union - EU-DEM layers",
  "ArcticDEM: DEM(s) were created from DigitalGlobe, Inc., imagery and funded under National Science Foundation awards 1043681, 1559691, and 1542736",
  "Australia: © Commonwealth of Australia (Geoscience Australia) 2017",
  "Austria: © offene Daten Österreichs – Digitales Geländemodell (DGM) Österreich",
  "Canada: contains information licensed under the Open Government Licence – Canada",
  "Mexico: source: INEGI, Continental relief, 2016",
  "New Zealand: Copyright 2011 Crown copyright (c) Land Information New Zealand and the New Zealand Government. All rights reserved",
  "Norway: © Kartverket",
  "United Kingdom: © Environment Agency copyright and/or database right 2015. All rights reserved",
  "The heights were rescaled and reshaped for Ridgeline, and its colours, rivers and buildings are made up. None of these bodies endorses the result",
] as const;

/** Another server is most likely a copy of the public one, so it is named as well and not instead. */
export function creditFor(tiles: string): string[] {
  return [...TERRAIN_TILES, ...(tiles === PUBLIC_SERVERS.tiles ? [] : [`Tiles served by ${hostOf(tiles)}`])];
}
