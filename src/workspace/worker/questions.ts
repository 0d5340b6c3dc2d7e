// What a click or a layer asks about a flood. The first view needs none of it, so it is loaded at the first question.
export { findHills } from '../../core/hills.js';
export { islandOf } from '../../core/land-and-water.js';
export { wayIn } from '../../core/way-in.js';
