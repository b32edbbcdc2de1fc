/**
 * The models that neither Hunt nor any shipped terrain uses, which the first download leaves out.
 * Missions, operations and imported terrains fetch them as they load.
 */
// biome-ignore format: a list
export const MISSION_MODELS: readonly string[] = [
  "ace", "badger", "balloon", "barracks", "crane", "ferry", "flag", "floodlight", "frigate", "gate", "hulk", "keep", "kestrel",
  "lorry", "mast", "ruin", "shed", "station", "stores", "transport", "wall", "works", "wreck",
];
