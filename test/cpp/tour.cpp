// Uses Stanford's library as its documentation describes it. Each line has what it should print.
#include "deque.h"
#include "grid.h"
#include "hashmap.h"
#include "hashset.h"
#include "map.h"
#include "priorityqueue.h"
#include "queue.h"
#include "set.h"
#include "stack.h"
#include "strlib.h"
#include "vector.h"
#include <iostream>
using namespace std;

#define SHOW(...) cout << (__VA_ARGS__) << endl

void tour() {
    Grid<int> grid = {{1, 2, 3}, {4, 5, 6}};
    const Grid<int>& fixed = grid;
    SHOW(grid); // {{1, 2, 3}, {4, 5, 6}}
    SHOW(10 * grid.numRows() + grid.numCols()); // 23
    SHOW(fixed[1][0] + fixed.get(0, 2) + fixed[{1, 2}] + fixed.get({0, 0})); // 14
    SHOW(grid.inBounds(1, 2) && !grid.inBounds(2, 1) && !grid.inBounds({0, -1})); // 1
    grid[0][0] = 7, grid[{0, 1}] = 8, grid.set({1, 1}, 9), grid.set(1, 2, 0);
    SHOW(grid); // {{7, 8, 3}, {4, 9, 0}}
    grid.resize(3, 2, true);
    SHOW(grid); // {{7, 8}, {4, 9}, {0, 0}}
    SHOW(Grid<int>(1, 2) == Grid<int>(2, 1)); // 0
    Grid<bool> marks(1, 2);
    bool& mark = marks[0][1];
    mark = true;
    SHOW(marks[0][0] + 2 * marks[0][1]); // 2
    Vector<GridLocation> cells;
    for (GridLocation cell : Grid<int>(2, 2).locations()) cells += cell;
    cells += {4, 5};
    SHOW(cells); // {r0c0, r0c1, r1c0, r1c1, r4c5}
    SHOW(GridLocation() < GridLocation(0, 1) && GridLocation(1, 0) > GridLocation(0, 5)); // 1

    Vector<int> list = {3, 1};
    list.add(2), list.insert(0, 9), list.remove(1);
    list += 5, 4;
    SHOW(list); // {9, 1, 2, 5, 4}
    list.sort();
    SHOW(list.subList(1, 2) + Vector<int>(2, 7)); // {2, 4, 7, 7}
    Vector<int> copy = list;
    copy[0] = 0;
    SHOW(list[0]); // 1

    Queue<int> queue = {1, 2};
    for (int i = 0; i < 5000; i++) queue.enqueue(queue.dequeue() + 2);
    SHOW(queue); // {5001, 5002}
    Stack<int> stack = {1, 2};
    stack.push(3), stack.pop();
    SHOW(stack.peek()); // 2
    Deque<int> ends;
    ends.enqueueBack(1), ends.enqueueFront(2);
    SHOW(ends.dequeueBack()); // 1
    PriorityQueue<string> urgent;
    urgent.enqueue("b", 2), urgent.enqueue("a", 1), urgent.enqueue("c", 3);
    SHOW(urgent.dequeue()); // a

    Set<int> set = {3, 1, 3};
    set += 2;
    SHOW(set); // {1, 2, 3}
    SHOW(set * Set<int>{2, 3, 4} - 3); // {2}
    HashSet<GridLocation> seen = {{0, 1}, {0, 1}};
    SHOW(seen.size() + 10 * seen.contains({0, 1})); // 11
    Map<string, int> counts;
    counts["b"]++, counts.put("a", 5);
    SHOW(counts); // {"a":5, "b":1}
    SHOW(counts.get("z") + counts.size()); // 2
    HashMap<GridLocation, bool> wet;
    wet[{1, 1}] = true;
    SHOW(wet.containsKey({1, 1})); // 1
    SHOW(integerToString(stringToInteger("-4")) + realToString(0.5) + stringSplit("a,b", ",")[1]); // -40.5b
}
