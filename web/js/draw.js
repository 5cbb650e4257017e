// Draws a position, which takes two engines if values are to be written on it.

/** @import { EngineName } from "./runner.js" */
/** @typedef {{record: object, format: string, attributes: [string, string][], mark?: string, pale?: boolean}} Figure */

/**
 * @param {(engine: EngineName, name: string, request: object) => Promise<any>} ask
 * @param {Figure} figure @returns {Promise<string>}
 */
export async function draw(ask, figure) {
  const hasNotes = figure.attributes.some(([name, value]) => name === "notes" && value === "values");
  const notes = hasNotes ? await ask("games", "LabelMoves", { record: figure.record, names: ["Left", "Right"] }) : [];
  return ask("pictures", "DrawFigure", { pale: false, ...figure, notes });
}
