/** A game or a tool. Its attributes are listed in the guide to embedding. */
export interface CoppiceElement extends HTMLElement {
  /** The position now. Setting it starts again. */
  position: string;
  /** Starts the element now, wherever it is on the page. */
  load(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "coppice-game": CoppiceElement;
    "coppice-hackenbush": CoppiceElement;
    "coppice-chocolate": CoppiceElement;
    "coppice-subdivvy": CoppiceElement;
    "coppice-make-it-more": CoppiceElement;
    "coppice-sum": CoppiceElement;
    "coppice-closure": CoppiceElement;
    "coppice-conjecture": CoppiceElement;
    "coppice-surreal": CoppiceElement;
    "coppice-number-tree": CoppiceElement;
    "coppice-table": CoppiceElement;
    "coppice-value": CoppiceElement;
    "coppice-equation": CoppiceElement;
    "coppice-options": CoppiceElement;
    "coppice-sheet": CoppiceElement;
    "coppice-studio": CoppiceElement;
    "coppice-lab": CoppiceElement;
  }

  interface GlobalEventHandlersEventMap {
    "coppice-move": CustomEvent<{ move: string; player: "left" | "right"; position: string }>;
    "coppice-end": CustomEvent<{ winner: "left" | "right" | "draw" }>;
    "coppice-answer": CustomEvent<{ right: boolean }>;
    "coppice-position": CustomEvent<{ game: string; position: string; misere: boolean }>;
    "coppice-choose": CustomEvent<{ position: string }>;
    "coppice-change": CustomEvent<{
      position: string;
      /** From the studio or the laboratory. */
      game: string;
      /** From a tool: those of an element that would open as it is now. */
      attributes?: [string, string][];
    }>;
    "coppice-error": CustomEvent<{ message: string; offset?: number }>;
  }
}
