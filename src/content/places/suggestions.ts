/** Places that are good to fly. Choosing one, or typing its name, asks nothing of the search service. */
import type { Place } from "../../terrain/terrain.ts";

export interface NamedPlace extends Place {
  readonly name: string;
  /** Its region and country, to tell it from others of its name. */
  readonly region: string;
}

// biome-ignore format: a table
const ROWS: readonly (readonly [name: string, region: string, latitude: number, longitude: number, kilometres: number])[] = [
  ["Matterhorn", "Switzerland", 45.9764, 7.6586, 16],
  ["Grand Canyon", "United States", 36.1, -112.1, 16],
  ["Geirangerfjord", "Norway", 62.1, 7.1, 16],
  ["Mount Fuji", "Japan", 35.3606, 138.7274, 32],
  ["Bora Bora", "French Polynesia", -16.5004, -151.7415, 12],
  ["Yosemite Valley", "United States", 37.735, -119.58, 12],
  ["Glen Coe", "Scotland", 56.668, -5.02, 12],
  ["Mount Everest", "Nepal and China", 27.9881, 86.925, 25],
  ["Rio de Janeiro", "Brazil", -22.95, -43.2, 16],
  ["Milford Sound", "New Zealand", -44.645, 167.89, 16],
  ["Monument Valley", "United States", 36.99, -110.1, 10],
  ["Lauterbrunnen", "Switzerland", 46.58, 7.91, 16],
  ["Santorini", "Greece", 36.405, 25.41, 20],
  ["Torres del Paine", "Chile", -50.99, -73.03, 25],
  ["Crater Lake", "United States", 42.94, -122.11, 16],
  ["Table Mountain", "South Africa", -33.96, 18.405, 16],
  ["Lofoten", "Norway", 67.96, 13.06, 16],
  ["Machu Picchu", "Peru", -13.1631, -72.545, 12],
  ["Wadi Rum", "Jordan", 29.56, 35.42, 12],
  ["Lake Como", "Italy", 45.99, 9.26, 20],
  ["Na Pali Coast", "Hawaii", 22.16, -159.63, 12],
  ["Mount St. Helens", "United States", 46.22, -122.18, 16],
  ["Thorsmork", "Iceland", 63.67, -19.52, 20],
  ["Yangshuo", "China", 24.92, 110.5, 10],
];

export const SUGGESTIONS: readonly NamedPlace[] = ROWS.map(
  ([name, region, latitude, longitude, kilometres]) => ({
    name,
    region,
    latitude,
    longitude,
    kilometres,
  }),
);
