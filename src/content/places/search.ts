/** From what a player types to the places that it may mean. */
import * as v from "valibot";
import type { Place } from "../../terrain/terrain.ts";
import { nameKey } from "../file-kinds.ts";
import { quote } from "../quote.ts";
import { hostOf } from "../servers.ts";
import { KILOMETRES } from "./atlas.ts";
import { MissingError, type RequestOptions, request } from "./request.ts";
import { type NamedPlace, SUGGESTIONS } from "./suggestions.ts";
import { checked, describeCoordinates, MOST_LATITUDE, readCoordinates, readPlace } from "./where.ts";

const MOST_MATCHES = 5;
const LONGEST_QUERY = 200;
const LONGEST_NAME = 60;

const Text = v.fallback(v.string(), "");
const Answer = v.object({ features: v.array(v.unknown()) });
const Feature = v.object({
  geometry: v.object({ coordinates: v.looseTuple([v.number(), v.number()]) }),
  properties: v.fallback(v.object({ name: Text, city: Text, state: Text, country: Text }), {
    name: "",
    city: "",
    state: "",
    country: "",
  }),
});

/** A name from a service or a link, fit to name a file too. With none, a place goes by its coordinates. */
export function nameFor(place: Place, text: string): string {
  const name = text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\s/\\]+/gu, " ").replace(/^[. ]+/, "");
  return [...name].slice(0, LONGEST_NAME).join("").trim() || describeCoordinates(place);
}

/** The likeliest comes first. Only a name that the game does not know is sent to `server`. Rejects if there is none. */
export async function findPlaces(
  text: string,
  server: string | null,
  options: RequestOptions,
): Promise<NamedPlace[]> {
  const query = text.trim();
  if (!query) throw new Error("Type the name of a place, or its coordinates.");
  const known = knownPlace(query);
  if (known) return [known];
  if (query.length > LONGEST_QUERY) throw new Error(`A name may have ${LONGEST_QUERY} letters at most.`);
  if (!server)
    throw new Error("Searching by name is switched off here. Paste coordinates, or a link from a web map.");

  const address = new URL(server);
  address.searchParams.set("q", query);
  address.searchParams.set("limit", String(MOST_MATCHES));
  const features = await request(address.href, readAnswer, options).catch((cause) => {
    throw cause instanceof MissingError
      ? new Error(`${hostOf(server)} refused the search. Paste coordinates instead.`, { cause })
      : cause;
  });
  if (features.length === 0)
    throw new Error(`No place called ${quote(query)} was found. Try another spelling, or coordinates.`);
  const mapped = features.filter(({ geometry }) => Math.abs(geometry.coordinates[1]) <= MOST_LATITUDE);
  // If every match is too near a pole, `checked` throws the reason.
  return (mapped.length > 0 ? mapped : features).map(
    ({ geometry, properties: { name, city, state, country } }) => {
      const [longitude, latitude] = geometry.coordinates;
      const place = { ...checked({ latitude, longitude }), kilometres: KILOMETRES.usual };
      const region = [state, country].filter((part) => part && part !== name).join(", ");
      return { ...place, name: nameFor(place, name || city), region: nameFor(place, region) };
    },
  );
}

function knownPlace(query: string): NamedPlace | undefined {
  const own = new URLSearchParams(query.match(/\?([^#]*)/)?.[1]);
  const linked = own.get("place")?.match(/^[-\d., ]+$/) && readPlace(own.get("place") ?? "");
  if (linked) return { ...linked, name: nameFor(linked, own.get("name") ?? ""), region: "" };
  const coordinates = readCoordinates(query);
  if (coordinates)
    return {
      ...coordinates,
      kilometres: KILOMETRES.usual,
      name: describeCoordinates(coordinates),
      region: "",
    };
  return SUGGESTIONS.find(({ name }) => nameKey(name) === nameKey(query));
}

function readAnswer(bytes: Uint8Array): v.InferOutput<typeof Feature>[] {
  try {
    const { features } = v.parse(Answer, JSON.parse(new TextDecoder().decode(bytes)));
    return features.slice(0, MOST_MATCHES).flatMap((feature) => {
      const { success, output } = v.safeParse(Feature, feature);
      return success ? [output] : [];
    });
  } catch (cause) {
    throw new Error("an answer that is not a list of places", { cause });
  }
}
