#ifndef TIDES_PRIORITYQUEUE_H
#define TIDES_PRIORITYQUEUE_H
#include "collections.h"
#include <map>

/* The lowest priority leaves first, and equals leave in the order in which they came. */
template <class T> class PriorityQueue {
    std::multimap<double, T> items;

    auto first() const {
        if (items.empty()) tides::fail("The PriorityQueue is empty.");
        return items.begin();
    }

public:
    int size() const { return int(items.size()); }
    bool isEmpty() const { return items.empty(); }
    void clear() { items.clear(); }
    void enqueue(const T& value, double priority) { items.emplace(priority, value); }
    const T& peek() const { return first()->second; }
    double peekPriority() const { return first()->first; }
    T dequeue() { T value = peek(); return items.erase(first()), value; }
    void changePriority(const T& value, double priority) {
        auto found = std::find_if(items.begin(), items.end(), [&](const auto& each) { return each.second == value; });
        if (found == items.end()) tides::fail("The PriorityQueue does not hold that value.");
        items.erase(found);
        enqueue(value, priority);
    }
};
#endif
