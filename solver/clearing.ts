import type { Spot } from './spots';

/** The unit of both searches: unload some cells onto the columns, then move one whole run. */
export interface Clearing {
  /** The cards that stay in their cells. Any other is unloaded first. */
  readonly keptCD: number;
  readonly keptHS: number;
  readonly head: Spot;
  /** Whether the run goes card by card into cells, rather than in one move to another column. */
  readonly toCells: boolean;
}
