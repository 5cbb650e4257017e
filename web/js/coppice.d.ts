/** A game element. Its attributes are listed in the guide to embedding. */
export interface CoppiceGameElement extends HTMLElement {
  /** The position now. Setting it starts again. */
  position: string;
  /** Starts the element now, wherever it is on the page. */
  load(): Promise<void>;
}

declare global {
  interface HTMLElementTagNameMap {
    "coppice-hackenbush": CoppiceGameElement;
    "coppice-chocolate": CoppiceGameElement;
    "coppice-subdivvy": CoppiceGameElement;
    "coppice-make-it-more": CoppiceGameElement;
    "coppice-sum": CoppiceGameElement;
  }

  interface GlobalEventHandlersEventMap {
    "coppice-move": CustomEvent<{ move: string; player: "left" | "right"; position: string }>;
    "coppice-end": CustomEvent<{ winner: "left" | "right" | "draw" }>;
    "coppice-error": CustomEvent<{ message: string; offset?: number }>;
  }
}
