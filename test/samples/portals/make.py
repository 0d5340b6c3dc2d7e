"""Writes one made-up grid in the forms that portals offer, with GDAL and netCDF's own tools.

Run it with a Python that has osgeo and numpy, and with ncgen on the path.
"""
import os
import subprocess

import numpy as np
from osgeo import gdal, osr

gdal.UseExceptions()
gdal.SetConfigOption('GDAL_TIFF_INTERNAL_MASK', 'NO')
os.chdir(os.path.dirname(os.path.abspath(__file__)))

GRID = np.array([[1.5, 2, 7, 3], [4, -5, 6, 9], [8, 0.5, 3, 2]])
GAP = GRID == -5
UTM = (500000, 10, 0, 5800000, 0, -10)


def write(name, driver, bands, kind='Float32', options='', transform=UTM, system='EPSG:32631', change=None):
    source = gdal.GetDriverByName('MEM').Create('', 4, 3, len(bands), gdal.GetDataTypeByName(kind))
    source.SetGeoTransform(transform)
    reference = osr.SpatialReference()
    reference.SetFromUserInput(system)
    source.SetSpatialRef(reference)
    for at, values in enumerate(bands):
        source.GetRasterBand(at + 1).WriteArray(values)
    if change:
        change(source.GetRasterBand(1))
    gdal.GetDriverByName(driver).CreateCopy(name, source, options=options.split())


def packed(band):
    band.SetScale(0.5)
    band.SetOffset(-10)
    band.SetNoDataValue(0)
    band.SetUnitType('m')


def masked(band):
    band.GetDataset().CreateMaskBand(gdal.GMF_PER_DATASET)
    band.GetMaskBand().WriteArray(np.where(GAP, 0, 255))


PACKED = np.where(GAP, 0, 2 * (GRID + 10))
GAPPED = np.where(GAP, -99, GRID)
gapped = lambda band: band.SetNoDataValue(-99)
colours = (10 * GRID).astype(int) + 100000

write('aux-packed.tif', 'GTiff', [PACKED], 'Int16', 'PROFILE=BASELINE', change=packed)
write('aux-south-up.tif', 'GTiff', [PACKED[::-1]], 'Int16', 'PROFILE=BASELINE', (500000, 10, 0, 5799970, 0, 10), change=packed)
write('aux-grey.png', 'PNG', [PACKED], 'UInt16', change=packed)
write('mask.tif', 'GTiff', [GRID], change=masked)
write('colours.tif', 'GTiff', [colours >> 16, colours >> 8 & 255, colours & 255, np.where(GAP, 0, 255)], 'Byte', 'PHOTOMETRIC=RGB ALPHA=YES')
write('classic.nc', 'netCDF', [PACKED], 'Int16', 'FORMAT=NC', change=packed)
write('deflated.nc', 'netCDF', [GAPPED], options='FORMAT=NC4 COMPRESS=DEFLATE WRITE_BOTTOMUP=NO', change=gapped)
gdal.SetConfigOption('GDAL_PAM_ENABLED', 'NO')
write('envi.dat', 'ENVI', [GAPPED, GRID], options='INTERLEAVE=BIP', change=gapped)
write('esri.bil', 'EHdr', [GAPPED], change=gapped)

# GDAL writes none of these: longitude first, east to west, one step of time, depths in bytes, and two grids.
DEPTHS = ', '.join('%d' % value for value in np.where(GAP, 99, -2 * GRID)[:, ::-1].T.flat)
CDL = '''netcdf model {
dimensions: time = UNLIMITED; lon = 4; lat = 3; nv = 2;
variables:
  double time(time); float lon(lon); lon:units = "degrees_east"; float lat(lat); lat:units = "degrees_north";
  lat:bounds = "lat_bnds"; float lat_bnds(lat, nv); short count(time, lon, lat);
  byte deptho(time, lon, lat); deptho:positive = "down"; deptho:scale_factor = 0.5; deptho:units = "m";
  deptho:valid_range = -100b, 50b;
data: time = 0; lon = 5.5, 5, 4.5, 4; lat = 53, 52.5, 52; deptho = %s;
}''' % DEPTHS
for name, kind in [('model3.nc', 'nc6'), ('model4.nc', 'nc4')]:
    subprocess.run(['ncgen', '-k', kind, '-o', name], input=CDL.encode(), check=True)
LAYERS = 'netcdf layers { dimensions: time = 2; y = 2; x = 2; variables: float z(time, y, x); data: z = 1, 2, 3, 4, 5, 6, 7, 8; }'
subprocess.run(['ncgen', '-o', 'layers.nc'], input=LAYERS.encode(), check=True)
UNEVEN = 'netcdf uneven { dimensions: y = 2; x = 3; variables: float x(x), y(y), z(y, x); data: x = 0, 1, 5; y = 0, 1; z = 1, 2, 3, 4, 5, 6; }'
subprocess.run(['ncgen', '-o', 'uneven.nc'], input=UNEVEN.encode(), check=True)

# What only a free-form attribute says.
for name, items in [('attribute-feet.tif', 'units=ft positive=down'), ('attribute-offset.tif', 'add_offset=-100')]:
    flags = [word for item in items.split() for word in ('-mo', item)]
    subprocess.run(['gdal_translate', '-q', *flags, 'esri.bil', name], check=True)
SMALL = 'netcdf a { dimensions: y = 2; x = 2; variables: float x(x), y(y); %s data: x = 0, 1; y = 1, 0; %s = 1, 2, 3, 4; }'
for name, grid, declared in [
    ('long-name.nc', 'z', 'float z(y, x); z:long_name = "Water depth"; z:Units = "ft";'),
    ('codes.nc', 'tid', 'byte tid(y, x); tid:valid_max = 2b;'),
]:
    subprocess.run(['ncgen', '-o', name], input=(SMALL % (declared, grid)).encode(), check=True)
