#ifndef TIDES_GRIDLOCATION_H
#define TIDES_GRIDLOCATION_H
#include "vector.h"

class GridLocationRange;

struct GridLocation {
    int row, col;

    GridLocation() : row(0), col(0) {}
    GridLocation(int row, int col) : row(row), col(col) {}
    /* The square round this cell, itself included. */
    GridLocationRange neighbors(int range = 1, bool rowMajor = true) const;
    std::string toString() const { return "r" + std::to_string(row) + "c" + std::to_string(col); }
};

inline bool operator==(const GridLocation& a, const GridLocation& b) { return a.row == b.row && a.col == b.col; }
inline bool operator!=(const GridLocation& a, const GridLocation& b) { return !(a == b); }
inline bool operator<(const GridLocation& a, const GridLocation& b) { return a.row != b.row ? a.row < b.row : a.col < b.col; }
inline bool operator>(const GridLocation& a, const GridLocation& b) { return b < a; }
inline bool operator<=(const GridLocation& a, const GridLocation& b) { return !(b < a); }
inline bool operator>=(const GridLocation& a, const GridLocation& b) { return !(a < b); }
inline std::ostream& operator<<(std::ostream& out, const GridLocation& cell) { return out << cell.toString(); }
inline int hashCode(const GridLocation& cell) { return int((65599u * cell.row + cell.col) & 0x7fffffff); }

/* A rectangle of cells, with both corners included. */
class GridLocationRange {
    GridLocation first, last;
    bool rowMajor;

public:
    struct iterator {
        const GridLocationRange* range;
        int index;
        mutable GridLocation cell;

        const GridLocation& operator*() const {
            const int rows = range->numRows(), cols = range->numCols();
            cell = range->rowMajor ? GridLocation(index / cols, index % cols) : GridLocation(index % rows, index / rows);
            return cell = {cell.row + range->first.row, cell.col + range->first.col};
        }
        iterator& operator++() { return ++index, *this; }
        bool operator!=(const iterator& other) const { return index != other.index; }
    };

    GridLocationRange(const GridLocation& first, const GridLocation& last, bool rowMajor = true)
        : first(first), last(last), rowMajor(rowMajor) {}
    GridLocationRange(int startRow = 0, int startCol = 0, int endRow = 0, int endCol = 0, bool rowMajor = true)
        : first(startRow, startCol), last(endRow, endCol), rowMajor(rowMajor) {}
    int numRows() const { return std::max(last.row - first.row + 1, 0); }
    int numCols() const { return std::max(last.col - first.col + 1, 0); }
    int size() const { return numRows() * numCols(); }
    bool isEmpty() const { return size() == 0; }
    bool contains(const GridLocation& cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
    }
    iterator begin() const { return {this, 0, {}}; }
    iterator end() const { return {this, size(), {}}; }
};

inline GridLocationRange GridLocation::neighbors(int range, bool rowMajor) const {
    return GridLocationRange(row - range, col - range, row + range, col + range, rowMajor);
}
#endif
