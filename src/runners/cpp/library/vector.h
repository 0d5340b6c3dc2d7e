#ifndef TIDES_VECTOR_H
#define TIDES_VECTOR_H
#include "collections.h"

/* Not built on std::vector, which is slow to compile, and whose bools are no real bools. */
template <class T> class Vector : public tides::Collection<Vector<T>> {
    T* items = nullptr;
    int count = 0, room = 0;
    unsigned changes = 0;

    [[gnu::noinline]] void reserve(int wanted) {
        if (wanted < 0) tides::fail("A Vector cannot have the size %d.", wanted);
        if (wanted <= room) return;
        T* larger = std::allocator<T>().allocate(wanted);
        for (int i = 0; i < count; i++) new (larger + i) T(std::move(items[i])), items[i].~T();
        ::operator delete(items);
        items = larger, room = wanted;
    }
    void append(const T* from, int many) {
        reserve(count + many);
        for (int i = 0; i < many; i++) new (items + count + i) T(from[i]);
        count += many;
    }
    T& at(int index) const {
        if (unsigned(index) >= unsigned(count)) tides::fail("The index %d is outside a Vector of size %d.", index, count);
        return items[index];
    }

public:
    using value_type = T;
    using iterator = tides::Cursor<T*>;
    using const_iterator = tides::Cursor<const T*>;

    Vector() = default;
    explicit Vector(int size, const T& value = T()) {
        reserve(size);
        for (int i = 0; i < size; i++) new (items + i) T(value);
        count = size;
    }
    Vector(std::initializer_list<T> list) { append(list.begin(), int(list.size())); }
    Vector(const Vector& other) { append(other.items, other.count); }
    Vector(Vector&& other) noexcept : items(other.items), count(other.count), room(other.room) {
        other.items = nullptr, other.count = other.room = 0;
    }
    Vector& operator=(Vector other) {
        clear();
        ::operator delete(items);
        items = other.items, count = other.count, room = other.room;
        other.items = nullptr, other.count = 0;
        return *this;
    }
    ~Vector() {
        clear();
        ::operator delete(items);
    }

    int size() const { return count; }
    T& operator[](int index) { return at(index); }
    const T& operator[](int index) const { return at(index); }
    const T& get(int index) const { return at(index); }
    void set(int index, const T& value) { at(index) = value; }
    T& front() { return at(0); }
    T& back() { return at(count - 1); }
    const T& front() const { return at(0); }
    const T& back() const { return at(count - 1); }
    iterator begin() { return {items, changes}; }
    iterator end() { return {items + count, changes}; }
    const_iterator begin() const { return {items, changes}; }
    const_iterator end() const { return {items + count, changes}; }

    void add(T value) {
        if (count == room) reserve(2 * room + 4);
        new (items + count++) T(std::move(value));
        changes++;
    }
    void push_back(const T& value) { add(value); }
    Vector& addAll(Vector other) {
        for (int i = 0; i < other.count; i++) add(other.items[i]);
        return *this;
    }
    void insert(int index, const T& value) {
        if (index != count) at(index);
        add(value);
        std::rotate(items + index, items + count - 1, items + count);
    }
    T remove(int index) {
        T value = std::move(at(index));
        for (int i = index + 1; i < count; i++) items[i - 1] = std::move(items[i]);
        items[--count].~T();
        changes++;
        return value;
    }
    T removeFront() { return remove(0); }
    T removeBack() { return remove(count - 1); }
    T pop_front() { return removeFront(); }
    T pop_back() { return removeBack(); }
    void clear() {
        for (int i = 0; i < count; i++) items[i].~T();
        count = 0;
        changes++;
    }

    int indexOf(const T& value) const {
        for (int i = 0; i < count; i++) {
            if (items[i] == value) return i;
        }
        return -1;
    }
    bool contains(const T& value) const { return indexOf(value) >= 0; }
    void reverse() { std::reverse(items, items + count); }
    void sort() { std::sort(items, items + count); }
    Vector subList(int start) const { return subList(start, count - start); }
    Vector subList(int start, int length) const {
        Vector part;
        for (int i = 0; i < length; i++) part.add(at(start + i));
        return part;
    }

    Vector& operator+=(const T& value) { return add(value), *this; }
    Vector& operator+=(const Vector& other) { return addAll(other); }
    Vector& operator,(const T& value) { return *this += value; }
    Vector operator+(const T& value) const { return Vector(*this) += value; }
    Vector operator+(const Vector& other) const { return Vector(*this) += other; }
};
#endif
