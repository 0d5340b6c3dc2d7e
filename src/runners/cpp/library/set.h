#ifndef TIDES_SET_H
#define TIDES_SET_H
#include "vector.h"
#include <set>
#include <unordered_set>

namespace tides {
    template <class Items> class SetOf : public Collection<SetOf<Items>> {
        using T = typename Items::value_type;
        Items items;
        unsigned changes = 0;

        void expectItems() const {
            if (items.empty()) fail("The Set is empty.");
        }

    public:
        using iterator = Cursor<typename Items::const_iterator>;

        SetOf() = default;
        SetOf(std::initializer_list<T> list) : items(list) {}

        int size() const { return int(items.size()); }
        iterator begin() const { return {items.begin(), changes}; }
        iterator end() const { return {items.end(), changes}; }
        bool contains(const T& value) const { return items.find(value) != items.end(); }
        T first() const { return expectItems(), *items.begin(); }
        T last() const { return expectItems(), *std::next(items.begin(), size() - 1); }
        T front() const { return first(); }
        T back() const { return last(); }
        void add(const T& value) { changes += items.insert(value).second; }
        void insert(const T& value) { add(value); }
        void remove(const T& value) { changes += items.erase(value); }
        void clear() { items.clear(), changes++; }

        bool equals(const SetOf& other) const { return items == other.items; }
        bool isSubsetOf(const SetOf& other) const { return (*this - other).isEmpty(); }
        bool isSupersetOf(const SetOf& other) const { return other.isSubsetOf(*this); }
        SetOf& unionWith(const SetOf& other) {
            for (const T& value : other.items) add(value);
            return *this;
        }
        SetOf& difference(SetOf other) {
            for (const T& value : other.items) remove(value);
            return *this;
        }
        SetOf& intersect(const SetOf& other) { return difference(*this - other); }
        SetOf& addAll(const SetOf& other) { return unionWith(other); }

        SetOf& operator+=(const T& value) { return add(value), *this; }
        SetOf& operator-=(const T& value) { return remove(value), *this; }
        SetOf& operator,(const T& value) { return *this += value; }
        SetOf& operator+=(const SetOf& other) { return unionWith(other); }
        SetOf& operator-=(const SetOf& other) { return difference(other); }
        SetOf& operator*=(const SetOf& other) { return intersect(other); }
        SetOf operator+(const T& value) const { return SetOf(*this) += value; }
        SetOf operator-(const T& value) const { return SetOf(*this) -= value; }
        SetOf operator+(const SetOf& other) const { return SetOf(*this) += other; }
        SetOf operator-(const SetOf& other) const { return SetOf(*this) -= other; }
        SetOf operator*(const SetOf& other) const { return SetOf(*this) *= other; }
    };
}

template <class T> using Set = tides::SetOf<std::set<T>>;
template <class T> using HashSet = tides::SetOf<std::unordered_set<T, tides::Hash>>;
#endif
