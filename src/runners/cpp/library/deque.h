#ifndef TIDES_DEQUE_H
#define TIDES_DEQUE_H
#include "collections.h"
#include <deque>

template <class T> class Deque : public tides::Collection<Deque<T>> {
    std::deque<T> items;

    const std::deque<T>& filled() const {
        if (items.empty()) tides::fail("The Deque is empty.");
        return items;
    }

public:
    Deque() = default;
    Deque(std::initializer_list<T> list) : items(list) {}

    int size() const { return int(items.size()); }
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
    void clear() { items.clear(); }
    void enqueueFront(const T& value) { items.push_front(value); }
    void enqueueBack(const T& value) { items.push_back(value); }
    const T& peekFront() const { return filled().front(); }
    const T& peekBack() const { return filled().back(); }
    T dequeueFront() { T value = peekFront(); return items.pop_front(), value; }
    T dequeueBack() { T value = peekBack(); return items.pop_back(), value; }
    void enqueue(const T& value) { enqueueBack(value); }
    const T& peek() const { return peekFront(); }
    T dequeue() { return dequeueFront(); }
};
#endif
