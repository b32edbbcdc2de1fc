import fc from "fast-check";
import { expect, test } from "vitest";
import { MERGE_PIXELS, makeRoom, merge, pixelsBetween } from "../../src/hud/arrow-clusters.ts";
import { drawArrow } from "../../src/hud/arrows.ts";
import { Layout } from "../../src/hud/layout.ts";
import { createMark, INSET_PIXELS, locate } from "../../src/hud/mark.ts";
import { OwnSide } from "../../src/hud/own-side.ts";
import { INK } from "../../src/hud/palette.ts";
import { PANEL_ROWS } from "../../src/hud/panel-art.ts";
import { project } from "../../src/hud/projection.ts";
import { Surface } from "../../src/hud/surface.ts";
import { CENTRE, pen } from "../../src/hud/text.ts";
import { DEGREE, direction, signedAngle } from "../../src/math/angle.ts";
import { mat4, vec3 } from "../../src/math/vector.ts";
import { createCamera, focus } from "../../src/render/camera.ts";
import { real, vector } from "../arbitraries.ts";
import { guidance } from "../fixtures.ts";
import { staged } from "../missions.ts";

function outlookOf(width, hasPanel, attitude = {}) {
  const camera = createCamera();
  Object.assign(camera.attitude, attitude);
  focus(camera, width / 200);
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
const OUTLOOKS = fc
  .tuple(
    fc.integer({ min: 200, max: 500 }),
    fc.boolean(),
    fc.record({ heading: real(-7, 7), pitch: real(-0.5, 0.5), bank: real(-0.7, 0.7) }),
  )
  .map((parts) => outlookOf(...parts));

function expectOnRectangle({ point }, { surface, bottom }) {
  const gaps = [point.x, point.y, surface.width - point.x, bottom - point.y];
  expect(Math.min(...gaps)).toBeCloseTo(INSET_PIXELS, 6);
}

test("at any shape, view and bank an arrow is on the rectangle: within 0.01° of its ray in front, and on its side behind", () => {
  fc.assert(
    fc.property(OUTLOOKS, vector(1200), (outlook, target) => {
      const { surface, camera } = outlook;
      const mark = locate(createMark(), at(target), outlook);
      const [right] = vec3.transformMat4([], target, camera.view);
      fc.pre(!mark.isInView && Math.abs(right) > 0.01);
      expectOnRectangle(mark, outlook);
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
    fc.property(OUTLOOKS, (outlook) => {
      const mark = locate(
        createMark(),
        at(vec3.transformMat4([], inCamera, mat4.invert([], outlook.camera.view))),
        outlook,
      );
      expect(mark.isInView).toBe(false);
      expectOnRectangle(mark, outlook);
    }),
  );
});

test("a target that goes right round the helicopter moves without a jump, from bracket to arrow and back", () => {
  fc.assert(
    fc.property(OUTLOOKS, real(-0.15, 0.1), (outlook, pitch) => {
      outlook.camera.attitude.pitch /= 3;
      focus(outlook.camera, outlook.surface.width / 200);
      const markAt = (degrees) => {
        const way = direction([], outlook.camera.attitude.heading + degrees * DEGREE, pitch);
        return locate(createMark(), at(way.map((share) => share * 400)), outlook);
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
function arrange(contacts, outlook) {
  for (const { mark, position } of contacts) locate(mark, at(position), outlook);
  merge(contacts);
  return contacts.filter((contact) => contact.leader === contact);
}

test("in a crowd no arrow covers another, each is led by its most urgent, and everyone is counted", () => {
  fc.assert(
    fc.property(OUTLOOKS, fc.array(vector(900), { minLength: 30, maxLength: 30 }), (outlook, places) => {
      const contacts = contactsAt(places);
      for (let frame = 0; frame < 3; frame++) {
        outlook.camera.attitude.heading += 0.05;
        focus(outlook.camera, outlook.surface.width / 200);
        const arrows = arrange(contacts, outlook);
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
    fc.property(OUTLOOKS, fc.array(vector(900), { minLength: 30, maxLength: 30 }), (outlook, places) => {
      const contacts = contactsAt(places);
      const arrows = arrange(contacts, outlook);
      const mark = locate(createMark(), at(places[0]), outlook);
      fc.pre(!mark.isInView);
      makeRoom(outlook, mark, contacts);
      const { point, way } = mark;
      expect((point.x - outlook.surface.width / 2) * way.y).toBeCloseTo((point.y - 100) * way.x, 6);
      for (const arrow of arrows)
        expect(pixelsBetween(mark, arrow.mark)).toBeGreaterThanOrEqual(MERGE_PIXELS);
    }),
  );
});

test("the objective has as much arrow and range behind an enemy as it has alone", () => {
  const { world, mission } = staged({ objectives: [{ type: "reach", text: "Go", x: 900, z: 0 }] });
  const pinkPixels = (places) => {
    const outlook = outlookOf(320, false);
    const contacts = contactsAt(places);
    arrange(contacts, outlook);
    const ownSide = new OwnSide(world);
    ownSide.drawMarks(outlook, contacts, null, "arrows");
    ownSide.labelGoal(outlook, guidance(world).goal);
    return outlook.surface.pixels.filter((pixel) => pixel === INK.objective).length;
  };
  expect(pinkPixels([guidance(world).goal.body.position])).toBeGreaterThan(0.9 * pinkPixels([]));
});

test("a label at the screen's edge is written whole", () => {
  const litPixels = (x, y) => {
    const surface = new Surface(200, 100);
    pen.word("Objective 261").write(surface, x, y, INK.objective, CENTRE);
    return surface.pixels.filter((pixel) => pixel === INK.objective).length;
  };
  expect([litPixels(9, 50), litPixels(191, 50), litPixels(100, -4)]).toEqual(
    Array(3).fill(litPixels(100, 50)),
  );
});

test("two arrows that hover at the merging distance do not flicker, even as they trade urgency", () => {
  const outlook = outlookOf(320, true);
  const contacts = contactsAt([
    [400, 0, 0],
    [400, 0, 0],
  ]);
  const [, mover] = contacts;
  const counts = Array.from({ length: 40 }, (_, frame) => {
    mover.position = [400, ((MERGE_PIXELS + (frame % 2 ? 2 : -1)) * 400) / 151, 0];
    if (frame % 3 === 0) contacts.reverse();
    return arrange(contacts, outlook).length;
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
      INK.bright,
    );
    return Array.from(surface.pixels, (pixel) => pixel === INK.bright);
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
