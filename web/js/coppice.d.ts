/** A game or a tool. Its attributes are listed in the guide to embedding. */
export interface CoppiceElement extends HTMLElement {
  /** The position now. Setting it starts again. */
  position: string;
  /** Starts the element now, wherever it is on the page. */
  load(): Promise<void>;
}

declare global {
  interface GlobalEventHandlersEventMap {
    "coppice-move": CustomEvent<{ move: string; player: "left" | "right"; position: string }>;
    "coppice-end": CustomEvent<{ winner: "left" | "right" | "draw" }>;
    "coppice-answer": CustomEvent<{ right: boolean }>;
    "coppice-hint": CustomEvent<Record<string, never>>;
    "coppice-rules": CustomEvent<{ words: string; usual: boolean }>;
    "coppice-position": CustomEvent<{ game: string; position: string; misere: boolean }>;
    "coppice-choose": CustomEvent<{ position: string }>;
    "coppice-change": CustomEvent<{
      position: string;
      /** From the studio or the laboratory. */
      game?: string;
      /** From the studio or the laboratory, for a game of typed rules. */
      rules?: string;
      /** From a tool: those of an element that would open as it is now. */
      attributes?: [string, string][];
    }>;
    "coppice-error": CustomEvent<{ message: string; offset?: number }>;
  }
}
