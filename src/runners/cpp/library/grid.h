#ifndef TIDES_GRID_H
#define TIDES_GRID_H
#include "gridlocation.h"
#include "strlib.h"

template <class T> class Grid : public tides::Collection<Grid<T>> {
    Vector<T> cells;
    int rows = 0, cols = 0;

    int indexOf(int row, int col) const {
        if (!inBounds(row, col)) tides::fail("(%d, %d) is outside a Grid of %d by %d.", row, col, rows, cols);
        return row * cols + col;
    }
    static int areaOf(int rows, int cols) {
        if (rows < 0 || cols < 0) tides::fail("A Grid cannot be %d by %d.", rows, cols);
        return int(std::min(1LL * rows * cols, 0x7fffffffLL));
    }

    template <class Owner, class Value> struct Row {
        Owner& grid;
        int row;
        Value& operator[](int col) const { return grid.cells[grid.indexOf(row, col)]; }
        int size() const { return grid.cols; }
    };

public:
    using GridRow = Row<Grid, T>;
    using GridRowConst = Row<const Grid, const T>;

    Grid() = default;
    Grid(int rows, int cols, const T& value = T()) : cells(areaOf(rows, cols), value), rows(rows), cols(cols) {}
    Grid(std::initializer_list<std::initializer_list<T>> lists) : rows(int(lists.size())) {
        if (rows > 0) cols = int(lists.begin()->size());
        for (const auto& list : lists) {
            if (int(list.size()) != cols) tides::fail("The rows of a Grid must be equally long.");
            for (const T& value : list) cells.add(value);
        }
    }

    int numRows() const { return rows; }
    int numCols() const { return cols; }
    int height() const { return rows; }
    int width() const { return cols; }
    int size() const { return cells.size(); }
    bool inBounds(int row, int col) const { return unsigned(row) < unsigned(rows) && unsigned(col) < unsigned(cols); }
    bool inBounds(const GridLocation& cell) const { return inBounds(cell.row, cell.col); }
    GridLocationRange locations(bool rowMajor = true) const { return {0, 0, rows - 1, cols - 1, rowMajor}; }

    const T& get(int row, int col) const { return cells[indexOf(row, col)]; }
    const T& get(const GridLocation& cell) const { return get(cell.row, cell.col); }
    void set(int row, int col, const T& value) { cells[indexOf(row, col)] = value; }
    void set(const GridLocation& cell, const T& value) { set(cell.row, cell.col, value); }
    GridRow operator[](int row) { return {*this, row}; }
    GridRowConst operator[](int row) const { return {*this, row}; }
    T& operator[](const GridLocation& cell) { return cells[indexOf(cell.row, cell.col)]; }
    const T& operator[](const GridLocation& cell) const { return get(cell); }
    auto begin() { return cells.begin(); }
    auto end() { return cells.end(); }
    auto begin() const { return cells.begin(); }
    auto end() const { return cells.end(); }

    void fill(const T& value) {
        for (int i = 0; i < size(); i++) cells[i] = value;
    }
    void clear() { fill(T()); }
    void resize(int newRows, int newCols, bool retain = false) {
        Grid next(newRows, newCols);
        for (int row = 0; retain && row < rows && row < newRows; row++) {
            for (int col = 0; col < cols && col < newCols; col++) next.set(row, col, get(row, col));
        }
        *this = std::move(next);
    }

    bool equals(const Grid& other) const { return rows == other.rows && cols == other.cols && cells == other.cells; }
    void printOn(std::ostream& out, const char* between = ", ") const {
        out << '{';
        for (int row = 0; row < rows; row++) out << (row > 0 ? between : "") << cells.subList(row * cols, cols);
        out << '}';
    }
    std::string toString2D() const {
        std::ostringstream out;
        printOn(out, ",\n ");
        return out.str();
    }
};
#endif
