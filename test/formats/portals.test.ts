import { readdirSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../src/formats/files/read-file.js';
import { middleCellSize } from '../../src/geo/geography.js';
import { GAPPED, GRID, gridOf, notesOf, points, readSample, readTyped, sample, zip } from './samples.js';

const portal = (name) => readFileSync(`test/samples/portals/${name}`);
/** A sample, zipped with the files that GDAL wrote beside it. */
const download = (name) =>
  zip(
    Object.fromEntries(
      readdirSync('test/samples/portals')
        .filter((each) => each.split('.')[0] === name.split('.')[0])
        .map((each) => [each, portal(each)]),
    ),
  );
const widthOf = (file) => file.geography && middleCellSize(file, file.geography).width;
const body = GRID.map((row) => row.join(' ')).join('\n');
const ESRI = 'ncols 4\nnrows 3\nxllcorner 400000\nyllcorner 5600000\ncellsize 5\n';
const floats = Buffer.from(Float32Array.from(GRID.flat()).buffer);
const bil = (keys) => zip({ 'a.bil': floats, 'a.hdr': `ncols 4\nnrows 3\nbyteorder I\n${keys}` });
const png = (...colours) =>
  encode({
    width: colours.length,
    height: 1,
    channels: 3,
    data: Uint8Array.from(colours.flatMap((colour) => [colour >> 16, colour >> 8, colour])),
  });

it.each([
  'aux-packed.tif',
  'aux-south-up.tif',
  'aux-grey.png',
  'mask.tif',
  'colours.tif',
  'classic.nc',
  'deflated.nc',
  'envi.dat',
  'esri.bil',
])('reads the heights, the gap and the cell size of %s', async (name) => {
  const file = await readTyped('a.zip', download(name));
  expect([gridOf(file), file.geography.unit, widthOf(file)]).toEqual([GAPPED, 'projected', expect.closeTo(10, 1)]);
});

describe('NetCDF', () => {
  it.each(['model3.nc', 'model4.nc'])('asks which grid of %s is meant, and turns it the right way', async (name) => {
    const { choices } = await readFile('a', portal(name));
    expect(choices.map(({ label }) => label).sort()).toEqual(['Read count', 'Read deptho']);
    const file = await readTyped('a', portal(name), { variable: 'deptho' });
    expect([gridOf(file), file.geography]).toEqual([
      GAPPED,
      { unit: 'degrees', west: 3.75, north: 53.25, cellWidth: 0.5, cellHeight: 0.5 },
    ]);
  });

  it.each([
    ['layers.nc', 0, /2 layers along "time"/],
    ['classic.nc', 30, /damaged/],
    ['deflated.nc', 30, /damaged: its end is missing/],
  ])('refuses %s, less %i bytes', async (name, cut, message) => {
    await expect(readFile('a', portal(name).subarray(0, -cut || undefined))).rejects.toThrow(message);
  });
});

describe('a world file', () => {
  const grey = encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(1, 2, 3, 4) });

  it.each([
    ['a.pgw', '10\n0\n0\n-10\n500005\n5799995\n', [1, 2, 3, 4]],
    ['A.PNGW', '10,0\r\n0\r\n0\r\n10,0\r\n500005\r\n5799995', [3, 4, 1, 2]],
    ['a.wld', '6\n8\n8\n-6\n500005\n5799995', [1, 2, 3, 4]],
  ])('named %s places its raster, in the system of its .prj', async (name, text, heights) => {
    const file = await readTyped('a.zip', zip({ 'a.png': grey, [name]: text, 'a.prj': 'EPSG:32631' }));
    expect([[...file.heights], file.geography.unit, widthOf(file)]).toEqual([
      heights,
      'projected',
      expect.closeTo(10, 1),
    ]);
  });

  it('gives way to the raster’s own position', async () => {
    const file = await readTyped('a.zip', zip({ 'a.tif': sample('plain.tif'), 'a.tfw': '1 0 0 1 0 0' }));
    expect(file).toEqual(await readSample('plain.tif'));
  });
});

it('guesses no area from a coordinate system that it does not know', async () => {
  const file = await readTyped(
    'a.zip',
    zip({ 'a.asc': ESRI + body, 'a.prj': 'PROJCS["Moon base",PROJECTION["Odd"]]' }),
  );
  expect([file.geography, notesOf(file)]).toEqual([undefined, expect.stringContaining('"Moon base"')]);
});

it.each(['nbits 32\ndatatype R32', 'data_type float32', 'nbits 32'])(
  'reads a BIL file of floats, given %j',
  async (keys) => {
    expect(gridOf(await readTyped('a.zip', bil(keys)))).toEqual(GRID);
  },
);

describe('Japan’s colours', () => {
  it.each([
    ['low land', [50, 4000], [0.5, 40]],
    ['the sea, and land below it', [2 ** 23, 2 ** 24 - 150, 150_000], [NaN, -1.5, 1500]],
  ])('are known by %s', async (_, colours, heights) => {
    expect(gridOf(await readTyped('a.png', png(...colours)))).toEqual([heights]);
  });

  it('are asked about where Terrain-RGB is as likely', async () => {
    const { choices } = await readFile('a.png', png(30_000, 120_000));
    const readings = await Promise.all(choices.map(({ options }) => readTyped('a.png', png(30_000, 120_000), options)));
    expect(readings.flatMap(gridOf)).toEqual([[-7000, 2000], [300, 1200]]); // prettier-ignore
  });
});

const inDegrees = (line) => points((x, y, z, id) => line(-74 + (x % 100) / 500, 40 + (y % 100) / 500, z, id));
const grouped = (number, mark) => number.toLocaleString('en').replaceAll(',', mark);

describe('a list of points', () => {
  it.each([
    [
      'names, then units',
      ['latitude,longitude,altitude', 'degrees_north,degrees_east,m', ...inDegrees((x, y, z) => [y, x, z])],
    ],
    [
      'a time, and decimetres below the name',
      [
        'time,lat,lon,topo',
        'UTC,degrees_north,degrees_east,dm',
        ...inDegrees((x, y, z) => ['2020-01-01T00:00Z', y, x, 10 * z]),
      ],
    ],
    ['only units', ['degrees_north,degrees_east,m', ...inDegrees((x, y, z) => [y, x, z])]],
    ['an underline', ['N E H', '--- --- ---', ...points((x, y, z) => `${y} ${x} ${z}`)]],
    [
      'names with qualifiers',
      ['Y_UTM32;X_UTM32;elev_stdev;ElevCm', ...points((x, y, z, id) => `${y};${x};${id / 8};${100 * z}`)],
    ],
    ['units between spaces', ['# northing (m) easting (m) depth (m)', ...points((x, y, z) => `${y} ${x} ${-z}`)]],
    ['R’s row numbers', ['y x z', ...points((x, y, z, id) => `${id} ${y} ${x} ${z}`)]],
    ['no names, and a longitude second', inDegrees((x, y, z) => [y, x - 50, z])],
    ['a colour after the height', points((x, y, z, id) => [x, y, z, id, 2 * id, 255 - id])],
    ['thousands, between spaces', points((x, y, z) => `${grouped(x, ',')} ${grouped(y, ',')} ${z}`)],
    ['thousands, quoted', ['x,y,z', ...points((x, y, z) => `"${grouped(x, ',')}","${grouped(y, ',')}",${z}`)]],
    ['German thousands', points((x, y, z) => `${grouped(x, '.')};${grouped(y, '.')};${String(z).replace('.', ',')}`)],
    ['Swiss thousands', points((x, y, z) => `${grouped(x, "'")}\t${grouped(y, "'")}\t${z}`)],
  ])('with %s is the grid that it fills', async (_, lines) => {
    expect(gridOf(await readTyped('a.csv', lines.join('\n')))).toEqual(GRID);
  });

  it.each([
    ['no names', points((x, y, z) => [x, y, z - 0.5, z + 0.5, z, 7])],
    ['names that fit alike', ['x,y,z_min,z_max,z_mean,n', ...points((x, y, z) => [x, y, z - 0.5, z + 0.5, z, 7])]],
  ])('asks which of several columns with %s is the height', async (_, lines) => {
    const { choices } = await readFile('a.emo', Buffer.from(lines.join('\n')));
    expect(choices.map(({ options }) => options.columns.join())).toEqual(['1,2,3', '1,2,4', '1,2,5']);
    expect(gridOf(await readTyped('a.emo', lines.join('\n'), choices[2].options))).toEqual(GRID);
  });

  it('asks about depths that are all negative', async () => {
    const text = ['x y depth', ...points((x, y, z) => `${x} ${y} ${z - 10}`)].join('\n');
    const { choices } = await readFile('a.xyz', Buffer.from(text));
    const readings = await Promise.all(choices.map(({ options }) => readTyped('a.xyz', text, options)));
    expect(readings.map(({ heights }) => heights[0])).toEqual([-8.5, 8.5]);
  });

  it('offers to swap unnamed degrees', async () => {
    const text = inDegrees((x, y, z) => [y, x, z]).join('\n');
    const { notes } = await readTyped('a.csv', text);
    expect(gridOf(await readTyped('a.csv', text, notes[0].offer.options))).toEqual(GRID);
  });

  it('says that thousands cannot be told from the commas between its cells', async () => {
    const text = points((x, y, z) => [grouped(x, ','), grouped(y, ','), z]).join('\n');
    await expect(readTyped('a.xyz', text)).rejects.toThrow(/"400,000" on line 1, .* thousands separator/);
  });
});

it.each([
  ['a table', `Heights in feet\n${body}`],
  ['a table, above each column', `a b c d\nft ft ft ft\n${body}`],
  ['an ASCII grid', `Units: feet\n${ESRI}${body}`],
  ['a list of points', `# elevation (ft)\n${points((...point) => point.slice(0, 3).join(' ')).join('\n')}`],
])('reads the unit in the title of %s', async (_, text) => {
  expect((await readTyped('a.txt', text)).heights[1]).toBe(0.6096);
});

it.each([
  ['N52E004.hgt', -2, /SRTM tile has/],
  ['N52E004.hgt', -1, /SRTM tile has/],
  ['N52E004.hgt', -257, /SRTM tile has/],
  ['download', -2, /binary file/],
])('does not call a cut-off %s text, when its heights start at %i', async (name, first, message) => {
  const bytes = Buffer.alloc(9000);
  for (let at = 0; at < 4500; at++) bytes.writeInt16BE(first - (at % 3), 2 * at);
  await expect(readFile(name, bytes)).rejects.toThrow(message);
});

const beside = (files) => zip({ 'a.asc': ESRI + body, ...files });
const aux = (inner) => beside({ 'a.asc.aux.xml': `<PAMDataset>${inner}</PAMDataset>` });
const item = (key, value) => aux(`<Metadata><MDI key="${key}">${value}</MDI></Metadata>`);
const wide = (row) => Array.from({ length: 9 }, (_, col) => (row < 0 ? -74 + col / 60 : (col * col * 7 + row) % 11));

it.each([
  ['"zfactor"', `${ESRI}zfactor 0.1\n${body}`],
  ['"furlongs"', `${ESRI}zunits furlongs\n${body}`],
  ['"m/s"', aux('<PAMRasterBand band="1"><UnitType>m/s</UnitType></PAMRasterBand>')],
  ['"GCPList"', aux('<GCPList><GCP Id="1"/></GCPList>')],
  ['"SourceGCPs"', aux('<Metadata domain="xml:ESRI"><GeodataXform><SourceGCPs/></GeodataXform></Metadata>')],
  ['.aux.xml', beside({ 'a.asc.aux.xml': '<PAMDataset><PAMRasterBand band="1"><NoDat' })],
  ['.aux file', beside({ 'a.aux': 'EHFA_HEADER_TAG' })],
  ['world file', zip({ 'a.csv': body, 'a.wld': '10\n0\n0' })],
  ['"gain"', bil('nbits 32\npixeltype float\ngain 2')],
  [
    '"reflectance scale factor"',
    zip({ 'a.dat': portal('envi.dat'), 'a.hdr': `${portal('envi.hdr')}reflectance scale factor = 2` }),
  ],
  ['"scale_factor = 0.1"', `Our bay in spring, scale_factor = 0.1\n${body}`],
  ['"row,col,value"', ['row,col,value', ...points((x, y, z) => [x, y, z])].join('\n')],
  ['"first,second,third"', ['x,y,z', 'first,second,third', ...points((x, y, z) => [x, y, z])].join('\n')],
  ['"lat_dd"', ['lat_dd,z', ...points((x, y, z) => [y, z])].join('\n')],
  ['first row', [-1, 0, 1, 2].map(wide).join('\n')],
  ['spacing of its "x"', portal('uneven.nc')],
  ['"gain 0.1"', `gain 0.1\n${ESRI}${body}`],
  ['"cubits"', `Units: cubits\n${body}`],
  ['"10"', beside({ 'a.prj': 'Projection UTM\nZone 31\nZunits 10\nUnits METERS' })],
  ['"scale_factor = 0.5"', item('scale_factor', 0.5)],
  ['"NODATA_VALUES = 0 0 255"', item('NODATA_VALUES', '0 0 255')],
  ['"add_offset = -100"', portal('attribute-offset.tif')],
  ['"gain 2" in its .hdr', zip({ 'a.dat': portal('envi.dat'), 'a.hdr': `${portal('envi.hdr')}gain 2` })],
  ['"degree_C"', ['x,y,sst', 'm,m,degree_C', ...points((x, y, z) => [x, y, z])].join('\n')],
  ['"degree_C"', ['x,y,sst (degree_C)', ...points((x, y, z) => [x, y, z])].join('\n')],
  ['column "unit"', ['x,y,z,unit', ...points((x, y, z) => [x, y, z, 'ft'])].join('\n')],
  ['extra number on line 3', ['x y z', ...points((x, y, z, id) => `${x} ${y} ${id === 2 ? '1 250' : z}`)].join('\n')],
])('names %s as not understood, and skips it only when told to', async (what, content) => {
  const question = await readFile('a.csv', Buffer.from(content));
  expect(question.message).toMatch(new RegExp(`${what}.* is not understood`));
  expect(notesOf(await readTyped('a.csv', content, question.choices[0].options))).toContain(what);
});

it.each([
  ['a comment in the header', `${ESRI}# heights in feet\n${body}`, 0.6096],
  ['a title of yards', `Heights in yards\n${body}`, 1.8288],
  ['a unit after no-break spaces', `Heights\u00a0in\u00a0feet\n${body}`, 0.6096],
  ['no data after no-break spaces', `No\u00a0data\u202f=\u00a02\n${ESRI}${body}`, NaN],
  [
    'a column’s unit after a no-break space',
    ['x,y,height\u00a0(ft)', ...points((x, y, z) => [x, y, z])].join('\n'),
    0.6096,
  ],
  ['a title of depths', `Depths in metres\n${body}`, -2],
  ['a title of depths, above points', `# Depth below datum\n${points((x, y, z) => [x, y, z]).join('\n')}`, -2],
  ['a title that is of no depths', `Depth-first search, scale 1:500\n${body}`, 2],
  ['a datum in brackets', ['x,y,z (NAVD88)', ...points((x, y, z) => [x, y, z])].join('\n'), 2],
  ['a unit among attributes', item('units', 'ft'), 0.6096],
  ['a direction among attributes', item('positive', 'down'), -2],
  ['no data among attributes', item('NODATA', 2), NaN],
  ['a scale of 1 among attributes', item('scale_factor', 1), 2],
  ['a TIFF’s own attributes', portal('attribute-feet.tif'), -0.6096],
  ['a long name, and a unit with a capital', portal('long-name.nc'), -0.6096],
])('takes %s at its word', async (_, content, height) => {
  expect((await readTyped('a.txt', content)).heights[1]).toBe(height);
});

it('says so when a NetCDF grid may be no heights, or has cells outside its valid range', async () => {
  expect(notesOf(await readTyped('a.nc', portal('codes.nc')))).toMatch(
    /only grid, "tid".*\n.*valid range .*\(2 cells\)/,
  );
});

it('asks whether a layer’s one depth is meant, or its values', async () => {
  const text = ['depth,y,x,ROSE', ...points((x, y, z) => [0, y, x, z])].join('\n');
  const { choices } = await readFile('a.csv', Buffer.from(text));
  expect(gridOf(await readTyped('a.csv', text, choices[1].options))).toEqual(GRID);
});

it.each([
  ['a key with two values', bil('nbits 32\nbyteorder M'), /byteorder a second time, on line 5/],
  [
    'spaces between thousands',
    points((x, y, z) => `${grouped(x, ' ')};${grouped(y, ' ')};${z}`).join('\n'),
    /thousands/,
  ],
  ['spaces everywhere', points((x, y, z) => `${grouped(x, ' ')} ${grouped(y, ' ')} ${z}`).join('\n'), /thousands/],
])('gives the true cause for %s', async (_, content, message) => {
  await expect(readTyped('a.xyz', content)).rejects.toThrow(message);
});

it.each([
  ['netcdf a {\ndimensions:\n x = 2 ;\ndata:\n x = 500005, 500015,\n 500025, 500035, 1', /NetCDF file printed as text/],
  ['[general]\ncreator=R\n[georeference]\nnrows=3\nncols=4', /header of an R, .*gdal_translate/],
  ['NAME\t= a\nPOSITION_XMIN\t= 5\nCELLSIZE\t= 10', /SAGA.*gdal_translate/],
  [`a.dem  1  1  ${'   0.000000000000000D+00'.repeat(9)}`, /USGS DEM.*gdal_translate/],
])('calls a grid that it cannot read by its name (%#)', async (text, message) => {
  await expect(readTyped('a', text)).rejects.toThrow(message);
});

it('passes over the statistics that QGIS leaves beside a raster, and LaTeX’s .aux', async () => {
  const statistics =
    '<PAMRasterBand band="1"><Histograms><HistItem/></Histograms><Metadata><MDI key="STATISTICS_MEAN">3</MDI></Metadata></PAMRasterBand>';
  expect(await readTyped('a.zip', beside({ 'a.aux': '\\relax' }))).toEqual(await readTyped('a.asc', ESRI + body));
  expect(await readTyped('a.zip', aux(statistics))).toEqual(await readTyped('a.asc', ESRI + body));
});
