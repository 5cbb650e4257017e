// The types of `elements.js`, which `crates/site` writes from the list in `crates/protocol/src/elements.rs`.

/** By name, without `coppice-`. `size` is a place in `BUNDLES`, and `height` is in pixels. */
export const ELEMENTS: Record<string, { size: number; height: number; isGame: boolean }>;
/** Every attribute of every element. */
export const ATTRIBUTES: string[];
/** The attributes that go with a position. */
export const OPENING: string[];
export const NEVER_IN_LINKS: string[];
