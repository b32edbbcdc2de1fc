/** `npm run schema` writes the mission format's JSON Schema, from the validator's own declarations. */
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { MissionSchema } from "../src/game/spec/mission-format.ts";

const schema = { title: "Ridgeline mission", ...toJsonSchema(MissionSchema) };
writeFileSync(process.argv[2] ?? "maps/mission.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
