import { GRID } from '../grid-colors.js';
import { gradient, hexOf } from '../palette.js';
import type { CellLook } from './step-looks.js';

/** From the first cell to the last. They darken all the way, so the order shows without colour too. */
export const ORDER_TINTS = gradient(['#93dcf2', '#55b0e6', '#2f74c4', '#35409e', '#4a2a86'], 32).map(hexOf);

/** From this tint on, white is the easier to read. */
const FIRST_DARK = 15;

/** `order` counts from 1. */
export function orderLook(order: number, inAll: number, text: CellLook['text']): CellLook {
  const tint = Math.floor(((order - 1) / inAll) * ORDER_TINTS.length);
  return { fill: ORDER_TINTS[tint], ink: tint < FIRST_DARK ? GRID.darkInk : GRID.lightInk, text };
}
