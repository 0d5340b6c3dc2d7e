#ifndef TIDES_STACK_H
#define TIDES_STACK_H
#include "vector.h"

template <class T> class Stack : public tides::Collection<Stack<T>> {
    Vector<T> items;

public:
    Stack() = default;
    Stack(std::initializer_list<T> list) : items(list) {}

    int size() const { return items.size(); }
    auto begin() const { return items.begin(); }
    auto end() const { return items.end(); }
    void clear() { items.clear(); }
    void push(const T& value) { items.add(value); }
    const T& peek() const {
        if (size() == 0) tides::fail("The Stack is empty, so it has no top.");
        return items.back();
    }
    T pop() { return peek(), items.removeBack(); }
    void add(const T& value) { push(value); }
    T remove() { return pop(); }
    const T& top() const { return peek(); }
};
#endif
