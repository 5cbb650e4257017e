// Draws a position, which takes two requests if values are to be written on it.

/** @typedef {{record: object, format: string, attributes: [string, string][], mark?: string, pale?: boolean}} Figure */

/**
 * @param {(name: string, request: object) => Promise<any>} ask
 * @param {Figure} figure @returns {Promise<string>}
 */
export async function draw(ask, figure) {
  const hasNotes = figure.attributes.some(([name, value]) => name === "notes" && value === "values");
  const notes = hasNotes ? await ask("LabelMoves", { record: figure.record, names: ["Left", "Right"] }) : [];
  return ask("DrawFigure", { pale: false, ...figure, notes });
}
