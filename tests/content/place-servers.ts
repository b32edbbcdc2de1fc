/** A tile server and a search server on this machine, which answer as the documents of Terrain Tiles and Photon say. */
import { once } from "node:events";
import { createServer } from "node:http";
import { encode } from "fast-png";
import { terrarium } from "./map-files.ts";

export const MATTERHORN = { latitude: 45.9764, longitude: 7.6586 };

/** Metres east and north of a place. */
export function offsetFrom(centre, latitude, longitude) {
  const degrees = ((longitude - centre.longitude + 540) % 360) - 180;
  return [degrees * 111_320 * Math.cos((latitude * Math.PI) / 180), (latitude - centre.latitude) * 111_320];
}

/** Ridges and valleys of a few kilometres, from 1,600 m up, with a horn at the Matterhorn. */
export function alps(latitude, longitude) {
  const [east, north] = offsetFrom(MATTERHORN, latitude, longitude);
  const ridges = Math.abs(Math.sin(east / 1500 + Math.sin(north / 900) / 3) * Math.sin(north / 1900 + 0.5));
  return 1600 + 900 * ridges * ridges + Math.max(0, 2000 - Math.hypot(east, north));
}

export function tilePng(ground, zoom, x, y, side = 256) {
  const data = new Uint8Array(3 * side * side);
  for (let row = 0; row < side; row++) {
    const latitude =
      (Math.atan(Math.sinh(Math.PI * (1 - (2 * (y + (row + 0.5) / side)) / 2 ** zoom))) * 180) / Math.PI;
    for (let column = 0; column < side; column++) {
      const longitude = ((x + (column + 0.5) / side) / 2 ** zoom) * 360 - 180;
      data.set(terrarium(ground(latitude, longitude)), 3 * (row * side + column));
    }
  }
  return encode({ width: side, height: side, data, channels: 3 }, { zlib: { level: 0 } });
}

export function feature(name, latitude, longitude, more = {}) {
  return {
    type: "Feature",
    geometry: { type: "Point", coordinates: [longitude, latitude] },
    properties: { name, ...more },
  };
}

/** `fault` may answer a request in the server's place, and returns whether it did. */
export async function startPlaceServers(ground = alps) {
  const made = new Map();
  const state = { ground, features: [], requests: [], open: 0, fault: () => false };
  const server = createServer((request, response) => {
    state.requests.push(request.url);
    state.open++;
    response.on("close", () => state.open--);
    response.setHeader("access-control-allow-origin", "*");
    if (state.fault(request, response)) return;
    if (request.url.startsWith("/api/?"))
      return response.end(JSON.stringify({ type: "FeatureCollection", features: state.features }));
    const [zoom, x, y] =
      request.url
        .match(/^\/terrarium\/(\d+)\/(\d+)\/(\d+)\.png$/)
        ?.slice(1)
        .map(Number) ?? [];
    if (!(zoom <= 15 && x < 2 ** zoom && y < 2 ** zoom)) return response.writeHead(404).end("<Error/>");
    if (made.get(request.url)?.ground !== state.ground)
      made.set(request.url, { ground: state.ground, png: tilePng(state.ground, zoom, x, y) });
    setImmediate(() => response.end(made.get(request.url).png));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${server.address().port}`;
  return Object.assign(state, {
    host,
    tiles: `http://${host}/terrarium/{z}/{x}/{y}.png`,
    search: `http://${host}/api/`,
    close: () => server.close().closeAllConnections(),
  });
}
