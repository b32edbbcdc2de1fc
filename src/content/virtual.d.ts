/** The modules that scripts/build/shipped-content.ts makes. */

declare module "virtual:hunt-models" {
  const models: import("./packed-maps.ts").PackedMaps;
  export default models;
}

declare module "virtual:mission-models" {
  const models: import("./packed-maps.ts").PackedMaps;
  export default models;
}

declare module "virtual:missions" {
  const missions: import("../game/spec/mission-format.ts").MissionFile[];
  export default missions;
}

declare module "virtual:rules-version" {
  const version: string;
  export default version;
}
