// Seeded random graphs of several kinds. Vertex 0 is the ground.

/** @typedef {[from: number, to: number, colour: string]} Edge */

let seed = 1;
/** @param {number} n @returns {number} A whole number below n. */
export function below(n) {
  seed = (seed * 48271) % 2147483647;
  return seed % n;
}

/** @param {Edge[]} edges */
export const written = (edges) => `:{0}${edges.map(([from, to, colour]) => `;:{${from}}${colour}:{${to}}`).join("")}`;

/** @param {number} size @param {string} colours @param {(add: (from: number, to: number) => void) => void} draw */
function coloured(size, colours, draw) {
  /** @type {Edge[]} */
  const edges = [];
  draw((from, to) => edges.push([from, to, colours[below(colours.length)]]));
  return edges.slice(0, size);
}

/** @param {number} width @param {string} colours @returns {(size: number) => Edge[]} */
export const wall = (width, colours) => (size) =>
  coloured(size, colours, (add) => {
    for (let vertex = 1; vertex <= size; vertex++) {
      add(Math.max(0, vertex - width), vertex);
      if ((vertex - 1) % width) add(vertex - 1, vertex);
    }
  });

/**
 * A tree with this share of the edges, and the rest as chords that reach at most `span` vertices back.
 * @param {number} share @param {number} span @param {string} colours @returns {(size: number) => Edge[]}
 */
const tangle = (share, span, colours) => (size) =>
  coloured(size, colours, (add) => {
    const last = Math.round(size * share);
    const before = (/** @type {number} */ vertex) => vertex - 1 - below(Math.min(vertex, span));
    for (let vertex = 1; vertex <= last; vertex++) add(before(vertex), vertex);
    for (let chord = last; chord < size; chord++) {
      const vertex = 1 + below(last);
      add(before(vertex), vertex);
    }
  });

/** A tree on three feet, with chords anywhere above the ground. @param {string} colours @returns {(size: number) => Edge[]} */
const tripod = (colours) => (size) =>
  coloured(size, colours, (add) => {
    const last = Math.round((2 * size) / 3);
    for (let vertex = 1; vertex <= last; vertex++) add(vertex > 1 ? 1 + below(vertex - 1) : 0, vertex);
    for (const foot of [last - 1, last]) add(0, foot);
    for (let chord = last + 2; chord < size; chord++) add(1 + below(last), 1 + below(last));
  });

/** A mattress of Right's edges, on his legs, on Left's feet. @param {number} size @returns {Edge[]} */
function bed(size) {
  const feet = Math.floor(size / 4);
  /** @type {Edge[]} */
  const edges = [];
  for (let i = 1; i <= feet; i++) edges.push([0, i, "l"], [i, feet + i, "r"]);
  for (let i = 0; edges.length < size; i++) {
    const from = i % feet;
    edges.push([feet + 1 + from, feet + 1 + ((from + 1 + below(feet - 1)) % feet), "r"]);
  }
  return edges;
}

/** @type {Record<string, (size: number) => Edge[]>} */
export const KINDS = {
  ladder: wall(2, "lr"),
  "grid, three wide": wall(3, "lr"),
  "random graph": tangle(0.6, Infinity, "lr"),
  bed,
  "figure with branches": tangle(0.85, 4, "lr"),
  "three-colour ladder": wall(2, "lre"),
  "three-colour figure": tangle(0.85, 4, "lre"),
};

/** The kinds in which one block holds most of the edges. @param {string} colours */
export const hardKinds = (colours) => ({
  ladders: wall(2, colours),
  grids: wall(3, colours),
  tangles: tripod(colours),
});
