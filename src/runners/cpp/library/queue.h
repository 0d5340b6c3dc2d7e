#ifndef TIDES_QUEUE_H
#define TIDES_QUEUE_H
#include "vector.h"

template <class T> class Queue : public tides::Collection<Queue<T>> {
    Vector<T> items;
    int head = 0;

    /* Done only when half of the items have left, so that dequeue takes constant time on average. */
    [[gnu::noinline]] void compact() {
        const int left = size();
        for (int i = 0; i < left; i++) items[i] = std::move(items[head + i]);
        for (; head > 0; head--) items.removeBack();
    }

public:
    Queue() = default;
    Queue(std::initializer_list<T> list) : items(list) {}

    int size() const { return items.size() - head; }
    auto begin() const { return items.begin() + head; }
    auto end() const { return items.end(); }
    void clear() { items.clear(), head = 0; }
    void enqueue(const T& value) { items.add(value); }
    const T& peek() const {
        if (size() == 0) tides::fail("The Queue is empty, so it has no front.");
        return items[head];
    }
    T dequeue() {
        T value = peek();
        if (++head > 1024 && head > size()) compact();
        return value;
    }
    void add(const T& value) { enqueue(value); }
    T remove() { return dequeue(); }
    const T& front() const { return peek(); }
    const T& back() const { return peek(), items.back(); }
};
#endif
