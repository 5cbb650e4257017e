// The yardstick: every cut of every piece is valued, each piece once, and pieces are added.

/** @import { Edge } from "./graphs.mjs" */

/** A number, or a canonical form that is not one. @typedef {number | {id: number, sides: Game[][]}} Game */

/** @param {Edge[]} edges At most 30. @returns {Game} */
export function plainValue(edges) {
  const { game, add } = arithmetic();
  /** @param {number} vertex */
  const at = (vertex) => edges.reduce((set, [a, b], i) => (a === vertex || b === vertex ? set | (1 << i) : set), 0);
  const [feet, beside] = [at(0), edges.map(([a, b]) => (a && at(a)) | (b && at(b)))];
  /** @type {Map<number, Game>} */
  const known = new Map();

  /** @param {number} piece */
  function byCuts(piece) {
    /** @type {Game[][]} */
    const sides = [[], []];
    edges.forEach(([, , colour], i) => {
      if (!(piece & (1 << i))) return;
      const option = worth(piece ^ (1 << i));
      if (colour !== "r") sides[0].push(option);
      if (colour !== "l") sides[1].push(option);
    });
    return game(sides);
  }

  /** @param {number} uncut @returns {Game} */
  function worth(uncut) {
    const standing = uncut & feet;
    if (!standing) return 0;
    let [piece, open] = [0, standing & -standing];
    while (open) {
      const edge = 31 - Math.clz32(open);
      piece |= 1 << edge;
      open = (open | (beside[edge] & uncut)) & ~piece;
    }
    return add(remembered(known, piece, byCuts), worth(uncut ^ piece));
  }
  return worth(2 ** edges.length - 1);
}

/** @template K, V @param {Map<K, V>} known @param {K} key @param {(key: K) => V} find */
function remembered(known, key, find) {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = find(key)));
  return value;
}

/** Sums and canonical forms, by their definitions. Doubles are exact for games this short. */
function arithmetic() {
  const [forms, orders, sums] = [new Map(), new Map(), new Map()];
  let count = 0;
  /** @param {Game} g */
  const name = (g) => (typeof g === "number" ? g : `#${g.id}`);
  /** @param {Game} g @returns {Game[][]} */
  function sidesOf(g) {
    if (typeof g !== "number") return g.sides;
    let step = 1;
    while (g % step) step /= 2;
    return [step < 1 || g > 0 ? [g - step] : [], step < 1 || g < 0 ? [g + step] : []];
  }
  /** @param {Game} a @param {Game} b @returns {boolean} */
  function atMost(a, b) {
    if (typeof a === "number" && typeof b === "number") return a <= b;
    const holds = () => !sidesOf(a)[0].some((g) => atMost(b, g)) && !sidesOf(b)[1].some((g) => atMost(g, a));
    return remembered(orders, `${name(a)} ${name(b)}`, holds);
  }
  /** @param {number} side @param {Game} a @param {Game} b */
  const prefers = (side, a, b) => (side ? atMost(a, b) : atMost(b, a));
  /** @param {Game[]} options @param {number} side */
  const best = (options, side) =>
    [...new Set(options)].filter((a, _, all) => !all.some((b) => a !== b && prefers(side, b, a)));

  /** @param {Game[][]} options @returns {Game} */
  function game(options) {
    const sides = options.map(best);
    for (let [x, low, high] = [0, -Infinity, Infinity]; ;) {
      const [rises, falls] = sides.map((own, side) => own.some((g) => prefers(side, g, x)));
      if (!rises && !falls) return x;
      if ((rises && falls) || high - low < 2 ** -32) break;
      [low, high] = rises ? [x, high] : [low, x];
      x = Number.isFinite(low + high) ? (low + high) / 2 : x + (rises ? 1 : -1);
    }
    const form = { id: count++, sides };
    /** @param {Game} option @param {number} side @returns {Game[]} */
    function bypassed(option, side) {
      const reply = sidesOf(option)[1 - side].find((g) => prefers(1 - side, g, form));
      return reply === undefined ? [option] : sidesOf(reply)[side].flatMap((g) => bypassed(g, side));
    }
    const canonical = sides.map((own, side) =>
      best(
        own.flatMap((g) => bypassed(g, side)),
        side,
      ),
    );
    const key = canonical.map((own) => own.map(name).sort()).join("|");
    return remembered(forms, key, () => ({ id: count++, sides: canonical }));
  }

  /** @param {Game} a @param {Game} b @returns {Game} */
  function add(a, b) {
    if (typeof a === "number" && typeof b === "number") return a + b;
    /** @param {Game} moved @param {Game} other @param {number} side */
    const moves = (moved, other, side) =>
      typeof moved === "number" ? [] : moved.sides[side].map((g) => add(g, other));
    const sum = () => game([0, 1].map((side) => [...moves(a, b, side), ...moves(b, a, side)]));
    return a === 0 ? b : b === 0 ? a : remembered(sums, `${name(a)} ${name(b)}`, sum);
  }
  return { game, add };
}

/** @param {Game} g @returns {string} */
export function printed(g) {
  if (typeof g === "number") return `${g * 2 ** 32}/${2 ** 32}`;
  return `{${g.sides.map((own) => own.map(printed)).join("|")}}`;
}
