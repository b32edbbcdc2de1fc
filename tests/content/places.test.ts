import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readGround } from "../../src/content/places/atlas.ts";
import { Earth, squareOf } from "../../src/content/places/earth.ts";
import { findPlaces } from "../../src/content/places/search.ts";
import { SUGGESTIONS } from "../../src/content/places/suggestions.ts";
import { linkTo, readCoordinates, readPlace, rounded } from "../../src/content/places/where.ts";
import {
  iceServersIn,
  PUBLIC_SERVERS,
  readServer,
  serversIn,
  withServers,
} from "../../src/content/servers.ts";
import { png } from "./map-files.ts";
import { feature, MATTERHORN, offsetFrom, startPlaceServers, tilePng } from "./place-servers.ts";

let servers = null;
const RETRY_POLICY = { answerSeconds: 60, pauseSeconds: 0.002, retries: 2 };
const answer = (status, body, headers) => (_, response) => response.writeHead(status, headers).end(body);
const until = (isDone) => vi.waitUntil(isDone, { timeout: 60_000, interval: 5 });
const search = (text, retryPolicy = RETRY_POLICY) => findPlaces(text, servers.search, { retryPolicy });
const SMALL = squareOf({ ...MATTERHORN, kilometres: 5 });
const map = (square = SMALL, retryPolicy = RETRY_POLICY) =>
  new Earth(servers.tiles, retryPolicy).read(square, 8000, { isForMap: true });
/** The height at a share of the way across and down a patch's window. */
const at = ({ values, width, window }, across, down) =>
  values[
    Math.floor(window.top + down * window.rows) * width + Math.floor(window.left + across * window.columns)
  ];

beforeEach(async () => {
  servers = await startPlaceServers();
  return servers.close;
});

describe("coordinates", () => {
  test.each([
    "-33.96, 18.405",
    " (−33.96; +18.405) ",
    "-33,96 18,405",
    "33.96S 18.405E",
    "S 33.96° E 18.405°",
    "18.405° east, 33.96° south",
    `33°57'36"S 18°24'18"E`,
    "33° 57′ 36″ S, 18° 24′ 18″ E",
    "S33 57.6 E018 24.3",
    "-33 57 36, 18 24 18",
    "33 deg 57 min 36 sec S 18 deg 24 min 18 sec E",
    "Lat: -33.96 Lon: 18.405",
    "lng=18.405, lat=-33.96",
    "\u200e-33.96, 18.405, 1085 m",
    "33d57m36sS 18d24m18sE",
    "33°57′36″S 18°24′18″E / 33.96°S 18.405°E",
    "https://www.arcgis.com/apps/mapviewer/index.html?center=18.405,-33.96&level=12",
    "https://opentopomap.org/#marker=13/-33.96/18.405",
    "https://caltopo.com/map.html#ll=-33.96,18.405&z=14",
    "https://www.windy.com/?-33.96,18.405,11",
    "https://maps.example.org/?lon=18.405&lat=-33.96",
    "https://www.google.com/maps/place/33%C2%B057'36.0%22S+18%C2%B024'18.0%22E/",
    "geo:-33.96,18.405?z=12",
    "https://www.google.com/maps/@-33.96,18.405,14z",
    "https://www.google.com/maps/place/Peak/@-30,10,9z/data=!3m1!3d-33.96!4d18.405",
    "https://maps.google.com/?q=-33.96%2C18.405",
    "https://www.openstreetmap.org/#map=13/-33.96/18.405",
    "openstreetmap.org/?mlat=-33.96&mlon=18.405#map=5/0/0",
    "https://www.bing.com/maps?cp=-33.96%7E18.405&lvl=11",
    "https://maps.apple.com/?ll=-33.96,18.405",
    "https://yandex.com/maps/?ll=18.405%2C-33.96&z=12",
    "https://geohack.toolforge.org/geohack.php?params=33_57_36_S_18_24_18_E_type:mountain",
  ])("%s", (text) => {
    expect(readCoordinates(text)).toEqual({ latitude: -33.96, longitude: 18.405 });
  });

  test("whole degrees, less than a degree west, and longitudes past 180 are read rightly", () => {
    expect(["46,7", "51°30' -0°06'", "10 190"].map(readCoordinates)).toEqual([
      { latitude: 46, longitude: 7 },
      { latitude: 51.5, longitude: -0.1 },
      { latitude: 10, longitude: -170 },
    ]);
  });

  test.each(["K2", "Route 66", "10115", "Sneem", "Ness 1 2", "St. Moritz", "Mt.Everest/Nepal"])(
    "%s is a name",
    (text) => {
      expect(readCoordinates(text)).toBeNull();
    },
  );

  test.each([
    ["90, 0", "too near the pole"],
    ["138.7, 35.4", "Give the latitude first"],
    ["46N 7O", "may be east or west"],
    ["https://maps.app.goo.gl/abc", "No coordinates were found"],
  ])("%s is refused", (text, cause) => {
    expect(() => readCoordinates(text)).toThrow(cause);
  });

  test("a link gives back exactly its square", () => {
    const degrees = (most) => fc.double({ min: -most, max: most, noNaN: true });
    fc.assert(
      fc.property(
        degrees(85),
        degrees(180),
        fc.integer({ min: 5, max: 40 }),
        fc.string(),
        (latitude, longitude, kilometres, name) => {
          const place = { ...rounded({ latitude, longitude }), kilometres };
          const { searchParams } = new URL(linkTo(place, name, "https://example.test/game/?probe#x"));
          expect([readPlace(searchParams.get("place")), searchParams.get("name")]).toEqual([place, name]);
        },
      ),
    );
  });

  test.each(["", "46", "46,", "a,b", "46,7,4", "46,7,41", "46,7,9,9", "86,0"])(
    "place=%s is refused",
    (text) => {
      expect(() => readPlace(text)).toThrow(/link's place|pole/);
    },
  );
});

describe("searching", () => {
  test("asks as Photon's documents say, and reads the longitude first", async () => {
    servers.features = [
      feature("Zermatt", 46.02, 7.75, { state: "Valais", country: "Switzerland" }),
      {},
      feature(undefined, -1, -2),
    ];
    expect(await search(" Zermatt & co ")).toMatchObject([
      { name: "Zermatt", region: "Valais, Switzerland", latitude: 46.02, longitude: 7.75, kilometres: 12 },
      { name: "1.00S 2.00W" },
    ]);
    expect(servers.requests).toEqual(["/api/?q=Zermatt+%26+co&limit=5"]);
  });

  test("a listed place, coordinates and links send nothing", async () => {
    expect(SUGGESTIONS).toHaveLength(24);
    expect(await search("matterhorn")).toMatchObject([MATTERHORN]);
    expect(await search("46 7")).toMatchObject([{ name: "46.00N 7.00E" }]);
    expect(await search("https://example.test/?place=1,2,30&name=Home")).toMatchObject([
      { name: "Home", kilometres: 30 },
    ]);
    expect(servers.requests).toEqual([]);
  });

  test("a name cannot leave a zip's folder or work a terminal", async () => {
    servers.features = [feature("../..\\a\u001b[2J<b>", 1, 2)];
    expect((await search("x"))[0].name).toBe("a [2J<b>");
  });

  test("no match, a pole and a search that is off each say so", async () => {
    await expect(search("Atlantis")).rejects.toThrow('No place called "Atlantis"');
    servers.features = [feature("South Pole", -90, 0)];
    await expect(search("South Pole")).rejects.toThrow("too near the pole");
    await expect(findPlaces("Zermatt", null, {})).rejects.toThrow("switched off");
  });
});

describe.each([
  ["a search", (retryPolicy) => search("Zermatt", retryPolicy)],
  ["a tile", (retryPolicy) => map(SMALL, retryPolicy)],
])("%s", (_, ask) => {
  const tries = () =>
    Math.max(...servers.requests.map((url) => servers.requests.filter((other) => other === url).length));

  test.each([
    ["throttled", answer(429), "too many requests", 3],
    ["told to wait long", answer(429, "", { "retry-after": "600" }), "too many requests", 1],
    ["out of order", answer(503), "out of order (503)", 3],
    ["answered in HTML", answer(200, "\n<!doctype html>"), "answered with a web page", 1],
    ["answered with rubbish", answer(200, "{"), /sent (a damaged tile|an answer that is not a list)/, 3],
    ["cut off", (request) => request.socket.destroy(), "could not be reached", 3],
  ])("that is %s names the host and the cause", async (_, fault, cause, count) => {
    servers.fault = fault;
    const failure = ask();
    await expect(failure).rejects.toThrow(cause);
    await expect(failure).rejects.toThrow(servers.host);
    expect(tries()).toBe(count);
  });

  test("that hangs is given up", async () => {
    servers.fault = () => true;
    await expect(ask({ ...RETRY_POLICY, answerSeconds: 0.05 })).rejects.toThrow("did not answer");
  });

  test("that fails once is tried again", async () => {
    servers.features = [feature("Zermatt", 46, 7)];
    servers.fault = (...both) => servers.requests.length === 1 && answer(500)(...both);
    await ask();
    expect(tries()).toBe(2);
  });
});

describe("tiles", () => {
  test.each([
    ["the Alps", 46, 7],
    ["the date line", -16.8, 180],
    ["the far north", 84.9, -40],
  ])("of %s give a true square, north up", async (_, latitude, longitude) => {
    servers.ground = (...where) => {
      const [east, north] = offsetFrom({ latitude, longitude }, ...where);
      return 3000 + east / 10 + north / 40;
    };
    const patch = await map(squareOf({ latitude, longitude, kilometres: 5 }));
    const corners = [at(patch, 0, 0), at(patch, 1, 0), at(patch, 0, 1), at(patch, 0.5, 0.5)];
    expect(corners).toEqual([2700, 3500, 2500, 3000].map((metres) => expect.closeTo(metres, -1.3)));
  });

  test("are fetched four at a time, and once, and cancelling stops them", async () => {
    const earth = new Earth(servers.tiles);
    const shares = [];
    await readGround(earth, SMALL, { onProgress: (share) => shares.push(share) });
    await readGround(earth, SMALL);
    expect([shares.length, shares.at(-1)]).toEqual([servers.requests.length, 1]);
    expect(servers.requests.length).toBeGreaterThan(4);

    const stopping = new AbortController();
    Object.assign(servers, { fault: () => true, requests: [] });
    const reading = readGround(earth, { ...SMALL, x: 9 }, stopping);
    await until(() => servers.requests.length === 4);
    stopping.abort();
    await expect(reading).rejects.toThrow();
    await until(() => servers.open === 0);
    expect(servers.requests).toHaveLength(4);
  });

  test("a missing tile is made from its parent, and with no parent that is said", async () => {
    const whole = await map();
    const [zoom] = servers.requests[0].match(/\/\d+\//);
    servers.fault = (request, response) =>
      request.url.startsWith(`/terrarium${zoom}`) && answer(403)(request, response);
    expect(at(await map(), 0.4, 0.45)).toBeCloseTo(at(whole, 0.4, 0.45), -1.5);
    servers.fault = answer(404);
    await expect(map()).rejects.toThrow("a tile is missing");
  });

  test("tiles of 512 pixels are read, and a picture of another kind is not", async () => {
    const large = tilePng(() => 1234, 0, 0, 0, 512);
    servers.fault = answer(200, large);
    expect(at(await map(), 0.5, 0.5)).toBeCloseTo(1234, 2);
    servers.fault = answer(
      200,
      png(8, 8, () => [1, 140, 9]),
    );
    await expect(map()).rejects.toThrow("not a Terrarium tile");
  });

  test("a square moves across the date line, and stops short of the pole", () => {
    const earth = new Earth(servers.tiles);
    const start = { x: 179.99, y: 0, kilometres: 9 };
    const moved = earth.moved(start, 3340, -1113);
    expect(moved).toEqual({ x: -179.98, y: 0.01, kilometres: 9 });
    expect(earth.offset(start, moved)).toEqual([expect.closeTo(3340, -1), expect.closeTo(-1113, -1)]);
    expect(earth.moved({ ...start, y: 84.99 }, 0, -9000).y).toBe(85);
  });
});

describe("the page", () => {
  const built = withServers(readFileSync("index.html", "utf8"), PUBLIC_SERVERS);
  const allowed = (html) => html.match(/connect-src 'self' blob: data:([^;]*)/)[1];

  test("allows its own servers and no others", () => {
    expect(allowed(built)).toBe(
      " https://s3.amazonaws.com/elevation-tiles-prod/terrarium/ https://photon.komoot.io/api/ wss://0.peerjs.com/peerjs",
    );
    const own = {
      tiles: "http://maps.test:81/t{z}_{x}_{y}.png?key=$1&a=b",
      search: null,
      peers: "/own/",
      ice: "stun:a.test",
    };
    expect([serversIn(withServers(built, own)), allowed(withServers(built, own))]).toEqual([
      own,
      " http://maps.test:81/",
    ]);
    expect(allowed(withServers(built, { tiles: null, peers: null }))).toBe("");
  });

  test("takes STUN and TURN servers as one list", () => {
    expect(
      iceServersIn(readServer("ice", "stun:a.test:1, turns:me:p%40ss@b.test?transport=tcp", "--ice")),
    ).toEqual([
      { urls: "stun:a.test:1" },
      { urls: "turns:b.test?transport=tcp", username: "me", credential: "p@ss" },
    ]);
    for (const text of ["turn:b.test", "a.test", 'stun:a"><b', "turn:me:100%@b.test"])
      expect(() => readServer("ice", text, "--ice")).toThrow("--ice takes");
  });

  test.each([
    "ftp://a/{z}/{x}/{y}",
    "http://a/tiles",
    'http://a/{z}/{x}/{y}"><b',
    "http://a/{z}/{x}/{y};script-src",
    "http://{s}.a/{z}/{x}/{y}",
  ])("%s is no tile server", (text) =>
    expect(() => readServer("tiles", text, "--tiles")).toThrow("--tiles takes"),
  );
});
