/** `npm run schema` writes the mission format's JSON Schema, from the validator's own declarations. */
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { MissionSchema } from "../src/game/spec/mission-format.ts";

// The metadata is the editor's, and a strict validator would refuse it.
const schema = {
  title: "Ridgeline mission",
  ...toJsonSchema(MissionSchema, { ignoreActions: ["metadata"] }),
};
writeFileSync(process.argv[2] ?? "maps/mission.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
