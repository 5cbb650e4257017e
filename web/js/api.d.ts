import type {
  ClosedSet,
  Game,
  Guess,
  Measures,
  Move,
  Period,
  Proof as WholeProof,
  Puzzle,
  Refutation,
  Relation,
  Root,
  Row,
  Solution,
  Step,
  Surreal,
} from "./answers.js";

export type { Bound, Counterexample, Mover, Outcome, Standing } from "./answers.js";
export type {
  ClosedSet,
  Game,
  Guess,
  Measures,
  Move,
  Period,
  Puzzle,
  Refutation,
  Relation,
  Root,
  Row,
  Solution,
  Step,
  Surreal,
};

export interface Options {
  /** How long to work before reporting what is known. The default is 10,000. */
  budgetMs?: number;
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface GameOptions extends Options {
  /** The rules of the game called `rules`, as text. */
  rules?: string;
  /** Other values for the constants that the rules give with `let`. */
  constants?: Record<string, number | bigint | string>;
  /** Misère play: whoever cannot move wins, and there are no values. */
  misere?: boolean;
}

export interface FamilyOptions extends GameOptions {
  /** The largest count in a position that is looked at. */
  upTo?: number;
}

/** What a call rejects with. */
export interface CoppiceError extends Error {
  kind: "input" | "limit";
  /** Where in the text the cause lies, as an index into the string. */
  offset?: number;
}

/** Who wins a position, and its exact value. */
export function solve(game: Game, position: string, options?: GameOptions): Promise<Solution>;

/** Every legal move, the position it leads to, and whether it wins. */
export function moves(game: Game, position: string, options?: GameOptions): Promise<Move[]>;

/** The canonical form of an expression such as `{0|*} + ^`. */
export function canonical(expression: string, options?: Options): Promise<Solution>;

/** The temperature, mean, stops, birthday and atomic weight of an expression, which may hold positions such as `nim 3,5`. */
export function measure(expression: string, options?: Omit<GameOptions, "misere">): Promise<Measures>;

/** How one such expression compares with another. */
export function compare(a: string, b: string, options?: Omit<GameOptions, "misere">): Promise<Relation>;

export interface FigureOptions extends GameOptions {
  /** Plain text, written under the picture. */
  caption?: string;
  /** Moves to make first. What they leave stays where it stood. */
  moves?: string;
  /** A move to point out, such as a Hackenbush cut to ring or a chocolate groove to whiten. */
  mark?: string;
  /** A claim. The squares where it holds are shaded, in a game that is drawn as squares. */
  shade?: string;
  palette?: "default" | "classic";
  ground?: "line" | "root";
  /** Textbook strokes, with no leaves or shading. */
  look?: "default" | "plain";
  /** Writes the value after each move on the picture. */
  notes?: "none" | "values";
  /** Such as `edge 1: a; vertex 2: b; piece 1: G`. */
  labels?: string;
  /** Whether what stands between dollar signs, in the labels and the caption, is LaTeX. */
  math?: boolean;
  /** What Left and Right are called, such as `Ada, Bo`. */
  names?: string;
  /** Shows Make It More with a row for each turn. */
  view?: "default" | "table" | "why";
  /** Draws chocolate in outline, and a marked groove in black, for printing. */
  pale?: boolean;
}

/** The picture that a board shows of a position, as an SVG file or a `tikzpicture`. */
export function figure(game: Game, position: string, format?: "svg" | "tikz", options?: FigureOptions): Promise<string>;

/** The value of a surreal formula such as `(w^2 - 1)/(w + 1)`, or the truth of a comparison. */
export function surreal(expression: string): Promise<Surreal>;

/** The Hackenbush stalk of a formula's value, as a position. */
export function stalk(expression: string): Promise<string>;

/** Every root of a polynomial in x, over the surcomplex numbers. */
export function roots(polynomial: string): Promise<Root[]>;

/** The least set that holds these integers and is closed under the operation. */
export function closure(operation: "add" | "subtract", set: string): Promise<ClosedSet>;

/** Whether that closure holds `n`. */
export function contains(operation: "add" | "subtract", set: string, n: string | number | bigint): Promise<boolean>;

/** Looks for the smallest counterexample to a claim, or for `all` of them. Only typed rules have a budget by default. */
export function refute(family: string, claim: string, options?: FamilyOptions & { all?: boolean }): Promise<Refutation>;

export type Proof = Pick<WholeProof, "verdict" | "counterexample" | "words">;

/** Decides a claim for every position. Where automata cannot, it searches sums of counts up to `upTo` while the budget lasts. */
export function prove(family: string, claim: string, options?: FamilyOptions): Promise<Proof>;

/** Each position of a family where the claim `where` holds, in order of the sum of its counts. */
export function tabulate(family: string, options?: FamilyOptions & { where?: string }): Promise<Row[]>;

/** Formulas that fit every position in range, the simplest first. They are guesses, and no proof. */
export function guess(
  family: string,
  options?: FamilyOptions & {
    /** Where no formula gives the Grundy values, look for claims such as `grundy(2 * n + 1) = grundy(n)`. */
    recurrences?: boolean;
  },
): Promise<Guess[]>;

/** The period of the Grundy values of one heap, or null if none shows in the heaps up to `upTo`, 20,000 by default. */
export function period(game: string, options?: FamilyOptions): Promise<Period | null>;

/** A derivation of a position's value. The last step is the whole. */
export function explain(game: Game, position: string, options?: GameOptions): Promise<Step[]>;

/** A finite Hackenbush position that is worth a game value such as `3/4 + ^`. */
export function realise(value: string, options?: Options): Promise<string>;

export interface PuzzleOptions extends GameOptions {
  /** Find the winning move (the default), name the value, or, in Hackenbush, add edges to make zero. */
  kind?: "move" | "value" | "zero";
  difficulty?: "easy" | "medium" | "hard";
}

/** The puzzle of a seed, which is any text. It is the same in every release. */
export function puzzle(
  game: Exclude<Game, "subdivvy" | "make-it-more" | "value" | "sum">,
  seed: string | number,
  options?: PuzzleOptions,
): Promise<Puzzle>;
