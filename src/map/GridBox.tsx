import type { ComponentProps, ReactElement } from 'react';
import type { GridSize } from '../core/grid.js';
import { isSmallGrid } from './camera.js';
import './grid-box.css';

type GridBoxProps = ComponentProps<'div'> & { size: GridSize; zoom: number };

/** Holds a view's map of a grid in which every cell matters, so that the zoom buttons cover none. */
export function GridBox({ size, zoom, className = '', ...div }: GridBoxProps): ReactElement {
  const isSmall = isSmallGrid(size);
  return <div {...div} className={`grid-box ${isSmall ? 'small' : ''} ${zoom > 1 ? '' : 'whole'} ${className}`} />;
}
