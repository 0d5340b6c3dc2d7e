/** Code with a mistake that no solution can be read from: it floods all low ground, whether water can reach it or not. */
export const BATHTUBS = [
  {
    language: 'Python',
    course: 'Python',
    file: 'rising_tides.py',
    source: `def flooded_regions_in(terrain, sources, height):
    rows, cols = len(terrain), len(terrain[0])
    flooded = [[False] * cols for _ in range(rows)]

    # Is all low ground under water?
    for row in range(rows):
        for col in range(cols):
            if terrain[row][col] <= height:
                flooded[row][col] = True

    return flooded
`,
    broken: ['<= height:', '<= height', 8, /SyntaxError/],
    endless: ['flooded[row][col] = True', 'while True: print(row)'],
    greedy: ['flooded[row][col] = True', 'while True: flooded.append([0] * 10**8)'],
  },
  {
    language: 'C++',
    course: 'Stanford',
    file: 'RisingTides.cpp',
    source: `#include "RisingTides.h"
using namespace std;

Grid<bool> floodedRegionsIn(const Grid<double>& terrain, const Vector<GridLocation>& sources, double height) {
    Grid<bool> flooded(terrain.numRows(), terrain.numCols());
    for (int row = 0; row < terrain.numRows(); row++) {
        for (int col = 0; col < terrain.numCols(); col++) {
            if (terrain[row][col] <= height) {
                flooded[row][col] = true;
            }
        }
    }
    return flooded;
}
`,
    broken: ['<= height)', '<= heigth)', 8, /undeclared identifier 'heigth'/],
    endless: ['flooded[row][col] = true;', 'while (true) cout << row;'],
    greedy: ['flooded[row][col] = true;', 'for (Vector<Grid<double>> all;;) all.add(Grid<double>(4000, 4000));'],
  },
];
