import { Refusal } from '../core/refusal.js';
import { printable } from './text/places.js';

export const CONVERT = 'Convert it with "gdal_translate -ot Float32 -co COMPRESS=DEFLATE in.tif out.tif".';

export function damaged(kind: string, fault: string): Refusal {
  return new Refusal(`This ${kind} is damaged: ${fault}. It may be an unfinished download.`);
}

/** Runs a decoder of binary data. Those meet bad input with errors of every kind, such as a read past the end. */
export async function refusingDamage<T>(kind: string, decode: () => T | Promise<T>): Promise<T> {
  try {
    return await decode();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // Some throw a string.
    const message = error instanceof Error ? error.message : String(error);
    if (/allocation|out of memory/i.test(message)) throw new Refusal(`There is not enough memory for this ${kind}.`);
    if (/dynamically imported|importing a module/i.test(message)) {
      throw new Refusal(`The reader for this ${kind} could not be loaded. Check your connection, and reload the page.`);
    }
    if (error instanceof RangeError || error instanceof TypeError) throw damaged(kind, 'a part of it is missing');
    throw damaged(kind, message.replace(/\p{C}/gu, '?').replace(/[.:]$/, ''));
  }
}

/** Starts a refusal with a file's name, once. */
export function named(name: string, refusal: Refusal): Refusal {
  const start = `${printable(name)}: `;
  if (!refusal.message.startsWith(start)) refusal.message = start + refusal.message;
  return refusal;
}

export async function naming<T>(name: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? named(name, error) : error;
  }
}

export async function orRefusal<T>(read: () => T | Promise<T>): Promise<T | Refusal> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
