import { DataTexture, Mesh, Scene, Vector2, WebGLRenderer, type IUniform, type Material } from 'three';
import { stepAt } from '../../../core/curve.js';
import { islandsOfHills } from '../../../core/hills.js';
import { Refusal } from '../../../core/refusal.js';
import { formatCount } from '../../../formats/numbers.js';
import type { Water } from '../../../map/flood/flood-pixels.js';
import { geometriesOf, type Geometries } from './geometry.js';
import { materialOf } from './materials.js';
import type { Model } from './model.js';
import { PLINTH, type Shot } from './shot.js';
import { editTexture, integerTexture, levelTexture, listTexture, paintTints, slopeTexture, TINTS } from './textures.js';

/** The sun is to the left of the eye and a little behind it, from whichever side the terrain is seen. */
const SUN_DEGREES = -105;

/**
 * Draws shots on a canvas, and only when asked. A model's mesh and cells go to the graphics card once: a new water
 * height sends only a few numbers and the ramps of colour.
 */
export class ReliefRenderer {
  readonly #three: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #uniforms: Record<string, IUniform> = {};
  readonly #tints = new DataTexture(new Uint8Array(4 * 4 * TINTS), TINTS, 4);
  #meshes: Mesh[] = [];
  #model?: Model;
  #water?: Water;

  /** Throws a Refusal where there is no WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) throw new Refusal('3D needs WebGL 2, which this browser lacks or has turned off.');
    this.#three = new WebGLRenderer({ canvas, context, alpha: true });
    this.#three.setClearAlpha(0);
  }

  get isLost(): boolean {
    return this.#three.getContext().isContextLost();
  }

  /** `density` is the canvas's pixels to each of the shot's. */
  draw(shot: Shot, water: Water, density: number): void {
    const { model } = shot;
    if (model !== this.#model) this.#load(model);
    if (water !== this.#water) this.#flood(model, water);
    const sun = ((shot.view.turn + SUN_DEGREES) * Math.PI) / 180;
    this.#set({
      scale: shot.scale,
      toSun: new Vector2(Math.sin(sun), -Math.cos(sun)),
      period: Math.max(Math.round(6 * density), 3),
    });
    const [width, height] = [Math.round(shot.width * density), Math.round(shot.height * density)];
    if (width !== this.canvas.width || height !== this.canvas.height) this.#three.setSize(width, height, false);
    this.#three.render(this.#scene, shot.camera);
  }

  /** A browser allows only a few contexts, so this one is given back at once. */
  dispose(): void {
    this.#three.dispose();
    if (!this.isLost) this.#three.forceContextLoss();
  }

  /** A texture among them is sent to the graphics card, and the one that it replaces is freed. */
  #set(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) {
      const uniform = (this.#uniforms[name] ??= { value });
      if (uniform.value instanceof DataTexture && uniform.value !== value) uniform.value.dispose();
      if (value instanceof DataTexture) value.needsUpdate = true;
      uniform.value = value;
    }
  }

  #load(model: Model): void {
    const { rows, cols, flood, edits } = model;
    const { maxTextureSize } = this.#three.capabilities;
    if (Math.max(rows, cols) > maxTextureSize) {
      throw new Refusal(`On this device, 3D can show at most ${formatCount(maxTextureSize)} rows and columns.`);
    }
    this.#set({
      stepByCell: integerTexture(flood.index.stepByCell, model),
      levelByCell: levelTexture(model),
      editByCell: editTexture(model, edits),
      hillByCell: listTexture(new Int32Array()),
      islandByHill: listTexture(new Int32Array()),
      slopes: slopeTexture(model),
      cellCount: [cols, rows],
      hasEdits: edits.length > 0,
      seaLevel: model.seaLevel,
      plinth: PLINTH,
    });
    const old = this.#meshes;
    this.#meshes = Object.entries(geometriesOf(model)).map(([part, geometry]) => {
      const mesh = new Mesh(geometry, materialOf(part as keyof Geometries, model, this.#uniforms));
      // The water goes first, so that the ground under it need not be coloured. Only the shader knows where a mesh is.
      return Object.assign(mesh, { renderOrder: part === 'waterTop' ? 0 : 1, frustumCulled: false });
    });
    this.#scene.clear().add(...this.#meshes);
    for (const { geometry, material } of old) [geometry, material as Material].forEach((each) => each.dispose());
    this.#model = model;
    this.#water = undefined;
  }

  #flood(model: Model, water: Water): void {
    const { index } = model.flood;
    const { height, future = height, hills } = water;
    const waterStep = stepAt(index, height);
    if (hills && hills !== this.#water?.hills) this.#set({ hillByCell: integerTexture(hills.hillByCell, model) });
    if (hills) this.#set({ islandByHill: listTexture(islandsOfHills(hills, waterStep)) });
    paintTints(model, height, this.#tints);
    this.#set({
      tints: this.#tints,
      waterLevel: model.levelOf(height),
      waterStep,
      futureStep: stepAt(index, future),
      seaStep: stepAt(index, 0),
      showsIslands: hills !== undefined,
    });
    this.#water = water;
  }
}
