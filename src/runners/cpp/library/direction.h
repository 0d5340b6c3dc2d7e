#ifndef TIDES_DIRECTION_H
#define TIDES_DIRECTION_H
enum Direction { NORTH, EAST, SOUTH, WEST };

inline Direction leftFrom(Direction way) { return Direction((way + 3) % 4); }
inline Direction rightFrom(Direction way) { return Direction((way + 1) % 4); }
inline Direction opposite(Direction way) { return Direction((way + 2) % 4); }
inline Direction operator++(Direction& way, int) {
    const Direction old = way;
    return way = Direction(way + 1), old;
}
#endif
