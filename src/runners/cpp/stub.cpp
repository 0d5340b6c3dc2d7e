#include "RisingTides.h"
#include "queue.h"
using namespace std;

/* Says which cells are under water.
 *
 * A source floods if its height is at most the water's.
 * Water then spreads north, south, east and west, to each
 * cell that is no higher than the water.
 */
Grid<bool> floodedRegionsIn(const Grid<double>& terrain,
                            const Vector<GridLocation>& sources,
                            double height) {
    return {};
}
