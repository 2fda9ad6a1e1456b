/** Where on its line each percentage goes. Sizes are shares of the ring's width, on a phone. */

export interface Point {
  x: number;
  y: number;
}

export type Segment = [Point, Point];

const LABEL = { width: 0.2, height: 0.09 };
const NODE_CLEARANCE = 0.24;
const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74];
const SAMPLES = Array.from({ length: 41 }, (_, step) => step / 40);

function along([from, to]: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function within(one: Point, other: Point, labels: number): boolean {
  const [across, down] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  return across < labels * LABEL.width && down < labels * LABEL.height;
}

/** Earlier lines choose first: clear of other labels, and if possible of the other lines. */
export function labelPlaces(lines: Segment[]): Point[] {
  const placed: Point[] = [];
  for (const line of lines) {
    const others = lines.filter((other) => other !== line);
    const cost = (place: Point) =>
      10 * placed.filter((label) => within(label, place, 1)).length +
      others.filter((other) => SAMPLES.some((at) => within(along(other, at), place, 0.6))).length;
    const length = Math.hypot(line[0].x - line[1].x, line[0].y - line[1].y);
    const roomy = (at: number) => at === 0.5 || length * Math.min(at, 1 - at) > NODE_CLEARANCE;
    const places = SHARES.filter(roomy).map((at) => along(line, at));
    const costs = places.map(cost);
    placed.push(places[costs.indexOf(Math.min(...costs))] as Point);
  }
  return placed;
}
