import type { ComponentChildren, VNode } from "preact";
import { PRODUCT } from "../text/phrases";
import { Tile } from "../tiles/Tile";

/** A screen with the product's name and a message, where there is no game to show. */
export function Notice({ message, children }: { message: string; children?: ComponentChildren }): VNode {
  return (
    <main class="notice">
      <h1 aria-label={PRODUCT}>
        {[...PRODUCT.toUpperCase()].map((letter, index) => (
          <Tile key={index} tile={{ letter, blank: false }} alphabet={[]} look={index < 5 ? undefined : "last"} />
        ))}
      </h1>
      <p role="status">{message}</p>
      {children}
    </main>
  );
}
