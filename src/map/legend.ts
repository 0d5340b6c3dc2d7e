export interface LegendEntry {
  text: string;
  pattern: 'flat' | 'line' | 'ramp' | 'rising' | 'falling' | 'dots' | 'mesh' | 'disc' | 'ring';
  /** A ramp's stops, or a pattern's ground and figure. */
  colors: readonly string[];
  /** The values at a ramp's two ends. */
  ends?: [first: string, last: string];
}

export function swatchCss({ pattern, colors }: LegendEntry): string {
  const [ground, figure] = colors;
  const stripes = (angle: number, gap: string): string =>
    `repeating-linear-gradient(${angle}deg, ${figure} 0 1.5px, ${gap} 1.5px 4.5px)`;
  return {
    flat: ground,
    line: `linear-gradient(${ground} 42%, ${figure} 0 58%, ${ground} 0)`,
    ramp: `linear-gradient(90deg, ${colors.join(', ')})`,
    rising: stripes(135, ground),
    falling: stripes(45, ground),
    dots: `radial-gradient(${figure} 1px, ${ground} 1.5px) 0 0 / 5px 5px`,
    mesh: `${stripes(0, 'transparent')}, ${stripes(90, ground)}`,
    disc: `radial-gradient(${figure} 32%, ${ground} 38%)`,
    ring: `radial-gradient(${ground} 30%, ${figure} 36%)`,
  }[pattern];
}
