/** From back to front. Each names a rule in deck.css. */
export const PAINTS = ['niche', 'ink', 'trim', 'linen', 'hair', 'skin', 'gold', 'rose', 'line'] as const;

/** Some of a figure: path data for each paint that it uses. */
export type Part = Partial<Record<(typeof PAINTS)[number], string>>;

/** One `<path>`. */
export interface Layer {
  paint: keyof Part | 'rank' | 'suit';
  d: string;
}
