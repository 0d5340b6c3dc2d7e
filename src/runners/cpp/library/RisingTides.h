// For a RisingTides.cpp that comes without the starter's header.
#ifndef TIDES_RISINGTIDES_H
#define TIDES_RISINGTIDES_H
#include "grid.h"
#include "vector.h"

Grid<bool> floodedRegionsIn(const Grid<double>& terrain, const Vector<GridLocation>& sources, double height);
#endif
