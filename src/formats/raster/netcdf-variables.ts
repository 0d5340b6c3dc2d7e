import { Refusal } from '../../core/refusal.js';
import { damaged } from '../refusals.js';
import { readCells, type CellType } from './binary-cells.js';

/** One array of numbers in a NetCDF file, whichever of the two formats that is in. */
export interface Variable {
  name: string;
  /** The names of its dimensions. A coordinate is a variable that has its one dimension's name. */
  dimensions: string[];
  shape: number[];
  /** Undefined for text and the like. */
  type?: string;
  attributes: Record<string, unknown>;
  read: () => Float64Array;
}

const TYPE_BY_NAME: Partial<Record<string, CellType>> = {
  byte: 'Int8', short: 'Int16', int: 'Int32', float: 'Float32', double: 'Float64',
}; // prettier-ignore
const [HDF_INTEGER, HDF_FLOAT] = [0, 1];
/** These attributes tie a grid to its coordinates, and hold no values. */
const HDF_LINKS = /^(DIMENSION|REFERENCE)_LIST$/;
const PATH = '/grid.nc';

/** Lends a job the file's variables. */
export function withVariables<Result>(bytes: Uint8Array, job: (variables: Variable[]) => Result): Promise<Result> {
  return bytes[0] === 'C'.charCodeAt(0) ? classicVariables(bytes).then(job) : withHdfVariables(bytes, job);
}

async function classicVariables(bytes: Uint8Array): Promise<Variable[]> {
  const { variables, dimensions, recordDimension } = new (await import('netcdfjs')).NetCDFReader(bytes);
  return (variables ?? []).map(({ name, type: typeName, offset, record, attributes, dimensions: ids }) => {
    const shape = ids.map((id) => dimensions[id].size || recordDimension.length);
    const type = TYPE_BY_NAME[typeName];
    const cols = shape.slice(1).reduce((a, b) => a * b, 1);
    const rowStep = record ? recordDimension.recordStep : undefined;
    return {
      name,
      dimensions: ids.map((id) => dimensions[id].name),
      shape,
      type,
      attributes: Object.fromEntries(
        // The library takes bytes for unsigned.
        (attributes as { name: string; type: string; value: number[] }[]).map(({ name, type, value }) => [
          name,
          type === 'byte' ? [...Int8Array.from(value)] : value,
        ]),
      ),
      // The library's own reading makes a plain array, and one for each byte.
      read: () => readCells(bytes, { rows: shape[0], cols, type: type!, start: offset, rowStep }),
    };
  });
}

/** NetCDF 4 is HDF5, whose library is 4 MB. */
async function withHdfVariables<Result>(bytes: Uint8Array, job: (variables: Variable[]) => Result): Promise<Result> {
  const { ready, File, Dataset } = await import('h5wasm').catch(() => {
    throw new Refusal('The reader for NetCDF 4 could not be loaded. It needs the network the first time.');
  });
  const hdf = await ready;
  hdf.activate_throwing_error_handler();
  hdf.FS.writeFile(PATH, bytes, { canOwn: true } as object);
  let file: InstanceType<typeof File> | undefined;
  try {
    file = new File(PATH, 'r');
    const datasets = file
      .keys()
      .map((key) => file!.get(key))
      .filter((each) => each instanceof Dataset);
    // NetCDF keeps a dimension with no coordinates as a dataset of zeros, and says so in its name.
    const variables = datasets.filter((each) => !each.get_scale_name()?.includes('not a netCDF variable'));
    return job(
      variables.map((dataset) => {
        const { shape, type, signed, size } = dataset.metadata;
        const kind = type === HDF_FLOAT ? 'Float' : type === HDF_INTEGER && (signed ? 'Int' : 'Uint');
        const nameOf = (path = dataset.path) => path.slice(1);
        return {
          name: nameOf(),
          dimensions: (shape ?? []).map((_, at) => nameOf(dataset.get_attached_scales(at)[0])),
          shape: shape ?? [],
          type: kind ? `${kind}${8 * size}` : undefined,
          attributes: Object.fromEntries(
            Object.entries(dataset.attrs).flatMap(([key, each]) =>
              HDF_LINKS.test(key) ? [] : [[key, each.json_value]],
            ),
          ),
          read: () =>
            size === 8
              ? Float64Array.from(dataset.value as Float64Array, Number)
              : new Float64Array(dataset.value as Float32Array),
        };
      }),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // The library's own message is a page long.
    const { message } = error as Error;
    if (/filter.*not registered|plugin/i.test(message)) {
      throw new Refusal('Its compression cannot be read. Convert it with "nccopy -F none in.nc out.nc".');
    }
    throw damaged(
      'NetCDF or HDF file',
      /truncated/.test(message) ? 'its end is missing' : 'a part of it cannot be read',
    );
  } finally {
    file?.close();
    hdf.FS.unlink(PATH);
  }
}
