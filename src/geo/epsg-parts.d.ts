/** Made by `scripts/places/epsg-plugin.ts`. */
declare module 'virtual:epsg' {
  export const loaderByThousand: Partial<Record<number, () => Promise<{ default: Partial<Record<number, string>> }>>>;
  /** The well-known text of each vertical system, cut down to its unit and its axis. */
  export const verticalByCode: Partial<Record<number, string>>;
}
