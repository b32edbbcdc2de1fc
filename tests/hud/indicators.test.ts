import fc from "fast-check";
import { expect, test } from "vitest";
import { Layout } from "../../src/hud/drawing/layout.ts";
import { PALETTE } from "../../src/hud/drawing/palette.ts";
import { project } from "../../src/hud/drawing/projection.ts";
import { Surface } from "../../src/hud/drawing/surface.ts";
import { CENTRE, textBuffer } from "../../src/hud/drawing/text.ts";
import { PANEL_ROWS } from "../../src/hud/instruments/panel-art.ts";
import { MERGE_PIXELS, makeRoom, merge, pixelsBetween } from "../../src/hud/markers/arrow-clusters.ts";
import { drawArrow } from "../../src/hud/markers/arrows.ts";
import { FriendlyMarkers } from "../../src/hud/markers/friendly-markers.ts";
import { createMark, INSET_PIXELS, locate } from "../../src/hud/markers/mark.ts";
import { DEGREE, direction, signedAngle } from "../../src/math/angle.ts";
import { mat4, vec3 } from "../../src/math/vector.ts";
import { createCamera, updateMatrices } from "../../src/render/raster/camera.ts";
import { real, vector } from "../arbitraries.ts";
import { guidance } from "../fixtures.ts";
import { staged } from "../missions.ts";

function contextOf(width, hasPanel, attitude = {}) {
  const camera = createCamera();
  Object.assign(camera.attitude, attitude);
  updateMatrices(camera, width / 200);
  const [surface, layout] = [new Surface(width, 200), new Layout()];
  const bottom = hasPanel ? 200 - PANEL_ROWS : 200;
  layout.reset(surface, bottom);
  // A failure prints this in place of every pixel.
  return {
    surface,
    camera,
    layout,
    blend: 1,
    bottom,
    [fc.toStringMethod]: () => JSON.stringify({ width, hasPanel, attitude }),
  };
}
const at = (position) => ({ previous: position, position });
const CONTEXTS = fc
  .tuple(
    fc.integer({ min: 200, max: 500 }),
    fc.boolean(),
    fc.record({ heading: real(-7, 7), pitch: real(-0.5, 0.5), bank: real(-0.7, 0.7) }),
  )
  .map((parts) => contextOf(...parts));

function expectOnRectangle({ point }, { surface, bottom }) {
  const gaps = [point.x, point.y, surface.width - point.x, bottom - point.y];
  expect(Math.min(...gaps)).toBeCloseTo(INSET_PIXELS, 6);
}

test("at any shape, view and bank an arrow is on the rectangle: within 0.01° of its ray in front, and on its side behind", () => {
  fc.assert(
    fc.property(CONTEXTS, vector(1200), (context, target) => {
      const { surface, camera } = context;
      const mark = locate(createMark(), at(target), context);
      const [right] = vec3.transformMat4([], target, camera.view);
      fc.pre(!mark.isInView && Math.abs(right) > 0.01);
      expectOnRectangle(mark, context);
      const angleOf = ({ x, y }) => Math.atan2(y - 100, x - surface.width / 2);
      expect(signedAngle(angleOf(mark.point) - Math.atan2(mark.way.y, mark.way.x))).toBeCloseTo(0, 9);
      expect(Math.sign(mark.point.x - surface.width / 2)).toBe(Math.sign(right));
      const projected = {};
      if (project(projected, camera, target, surface) > 0) {
        expect(Math.abs(signedAngle(angleOf(mark.point) - angleOf(projected)))).toBeLessThan(0.01 * DEGREE);
      }
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ["at the camera", [0, 0, 0]],
  ["on its plane", [30, 5, 0]],
  ["dead astern", [0, 0, 100]],
  ["above and astern", [0, 100, 100]],
  ["just above and astern", [0, 100, 25]],
  ["straight above", [0, 100, 0]],
])("a target %s still has an arrow on the rectangle", (_, inCamera) => {
  fc.assert(
    fc.property(CONTEXTS, (context) => {
      const mark = locate(
        createMark(),
        at(vec3.transformMat4([], inCamera, mat4.invert([], context.camera.view))),
        context,
      );
      expect(mark.isInView).toBe(false);
      expectOnRectangle(mark, context);
    }),
  );
});

test("a target that goes right round the helicopter moves without a jump, from bracket to arrow and back", () => {
  fc.assert(
    fc.property(CONTEXTS, real(-0.15, 0.1), (context, pitch) => {
      context.camera.attitude.pitch /= 3;
      updateMatrices(context.camera, context.surface.width / 200);
      const markAt = (degrees) => {
        const way = direction([], context.camera.attitude.heading + degrees * DEGREE, pitch);
        return locate(createMark(), at(way.map((share) => share * 400)), context);
      };
      // A quick slide shrinks away when looked at closely, and a jump does not.
      const isSmooth = (from, to) =>
        pixelsBetween(markAt(from), markAt(to)) < 1 ||
        (to - from > 1e-4 && isSmooth(from, (from + to) / 2) && isSmooth((from + to) / 2, to));
      let changes = 0;
      for (let degrees = 180; degrees < 540; degrees++) {
        if (!isSmooth(degrees, degrees + 1)) return false;
        changes += Number(markAt(degrees).isInView !== markAt(degrees + 1).isInView);
      }
      return changes === 2;
    }),
    { numRuns: 25 },
  );
});

const contactsAt = (places) =>
  places.map((position) => ({ position, mark: createMark(), leader: null, formerLeader: null, count: 1 }));
function arrange(contacts, context) {
  for (const { mark, position } of contacts) locate(mark, at(position), context);
  merge(contacts);
  return contacts.filter((contact) => contact.leader === contact);
}

test("in a crowd no arrow covers another, each is led by its most urgent, and everyone is counted", () => {
  fc.assert(
    fc.property(CONTEXTS, fc.array(vector(900), { minLength: 30, maxLength: 30 }), (context, places) => {
      const contacts = contactsAt(places);
      for (let frame = 0; frame < 3; frame++) {
        context.camera.attitude.heading += 0.05;
        updateMatrices(context.camera, context.surface.width / 200);
        const arrows = arrange(contacts, context);
        const hidden = contacts.filter(({ mark }) => !mark.isInView);
        expect(arrows.reduce((sum, { count }) => sum + count, 0)).toBe(hidden.length);
        expect(
          hidden.every(
            (contact) =>
              arrows.includes(contact.leader) &&
              contacts.indexOf(contact.leader) <= contacts.indexOf(contact),
          ),
        ).toBe(true);
        expect(
          arrows.every((a) => arrows.every((b) => a === b || pixelsBetween(a.mark, b.mark) >= MERGE_PIXELS)),
        ).toBe(true);
      }
    }),
  );
});

test("in a crowd the objective's arrow stays on its ray, and covers no other", () => {
  fc.assert(
    fc.property(CONTEXTS, fc.array(vector(900), { minLength: 30, maxLength: 30 }), (context, places) => {
      const contacts = contactsAt(places);
      const arrows = arrange(contacts, context);
      const mark = locate(createMark(), at(places[0]), context);
      fc.pre(!mark.isInView);
      makeRoom(context, mark, contacts);
      const { point, way } = mark;
      expect((point.x - context.surface.width / 2) * way.y).toBeCloseTo((point.y - 100) * way.x, 6);
      for (const arrow of arrows)
        expect(pixelsBetween(mark, arrow.mark)).toBeGreaterThanOrEqual(MERGE_PIXELS);
    }),
  );
});

test("the objective has as much arrow and range behind an enemy as it has alone", () => {
  const { world } = staged({ objectives: [{ type: "reach", text: "Go", x: 900, z: 0 }] });
  const pinkPixels = (places) => {
    const context = contextOf(320, false);
    const contacts = contactsAt(places);
    arrange(contacts, context);
    const friendlyMarkers = new FriendlyMarkers(world, world.seats[0]);
    friendlyMarkers.drawMarks(context, contacts, null, "arrows");
    friendlyMarkers.labelGoal(context, guidance(world).goal);
    return context.surface.pixels.filter((pixel) => pixel === PALETTE.objective).length;
  };
  expect(pinkPixels([guidance(world).goal.body.position])).toBeGreaterThan(0.9 * pinkPixels([]));
});

test("a label at the screen's edge is written whole", () => {
  const litPixels = (x, y) => {
    const surface = new Surface(200, 100);
    textBuffer.word("Objective 261").write(surface, x, y, PALETTE.objective, CENTRE);
    return surface.pixels.filter((pixel) => pixel === PALETTE.objective).length;
  };
  expect([litPixels(9, 50), litPixels(191, 50), litPixels(100, -4)]).toEqual(
    Array(3).fill(litPixels(100, 50)),
  );
});

test("two arrows that hover at the merging distance do not flicker, even as they trade urgency", () => {
  const context = contextOf(320, true);
  const contacts = contactsAt([
    [400, 0, 0],
    [400, 0, 0],
  ]);
  const [, mover] = contacts;
  const counts = Array.from({ length: 40 }, (_, frame) => {
    mover.position = [400, ((MERGE_PIXELS + (frame % 2 ? 2 : -1)) * 400) / 151, 0];
    if (frame % 3 === 0) contacts.reverse();
    return arrange(contacts, context).length;
  });
  expect(new Set(counts)).toEqual(new Set([1]));
});

test("kind, intent, distance and being behind each show without colour", () => {
  const picture = (kind, fill, more = {}) => {
    const surface = new Surface(40, 40);
    drawArrow(
      surface,
      { ...createMark(), point: { x: 20, y: 20 }, way: { x: 0.6, y: 0.8 }, ...more },
      kind,
      fill,
      PALETTE.bright,
    );
    return Array.from(surface.pixels, (pixel) => pixel === PALETTE.bright);
  };
  const pictures = [
    ...["air", "ground", "missile", "objective", "friend"].map((kind) => picture(kind, 1)),
    picture("air", 0),
    picture("ground", 0),
    picture("air", 1, { metres: 900 }),
    picture("air", 1, { isBehind: true }),
  ];
  for (const a of pictures) {
    for (const b of pictures)
      if (a !== b) expect(a.filter((isLit, index) => isLit !== b[index]).length).toBeGreaterThan(5);
  }
  const lit = [0, 0.5, 1].map((fill) => picture("ground", fill).filter(Boolean).length);
  expect(lit[0] < lit[1] && lit[1] < lit[2]).toBe(true);
});
