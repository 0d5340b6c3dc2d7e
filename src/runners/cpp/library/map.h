#ifndef TIDES_MAP_H
#define TIDES_MAP_H
#include "vector.h"
#include <map>
#include <unordered_map>

namespace tides {
    template <class Items> class MapOf : public Collection<MapOf<Items>> {
        using K = typename Items::key_type;
        using V = typename Items::mapped_type;
        Items items;

    public:
        /* A loop over a Map gives its keys. */
        struct iterator {
            typename Items::const_iterator at;
            const K& operator*() const { return at->first; }
            iterator& operator++() { return ++at, *this; }
            bool operator!=(const iterator& other) const { return at != other.at; }
        };

        MapOf() = default;
        MapOf(std::initializer_list<std::pair<const K, V>> list) : items(list) {}

        int size() const { return int(items.size()); }
        iterator begin() const { return {items.begin()}; }
        iterator end() const { return {items.end()}; }
        bool containsKey(const K& key) const { return items.find(key) != items.end(); }
        V get(const K& key) const { return containsKey(key) ? items.find(key)->second : V(); }
        V operator[](const K& key) const { return get(key); }
        V& operator[](const K& key) { return items[key]; }
        void put(const K& key, const V& value) { items.insert_or_assign(key, value); }
        void remove(const K& key) { items.erase(key); }
        void clear() { items.clear(); }
        K firstKey() const {
            if (items.empty()) fail("The Map is empty.");
            return *begin();
        }
        K lastKey() const { return firstKey(), std::next(items.begin(), size() - 1)->first; }
        Vector<K> keys() const {
            Vector<K> all;
            for (const auto& entry : items) all.add(entry.first);
            return all;
        }
        Vector<V> values() const {
            Vector<V> all;
            for (const auto& entry : items) all.add(entry.second);
            return all;
        }

        bool equals(const MapOf& other) const { return items == other.items; }
        void printOn(std::ostream& out) const {
            const char* comma = "";
            out << '{';
            for (const auto& entry : items) {
                print(out << std::exchange(comma, ", "), entry.first);
                print(out << ':', entry.second);
            }
            out << '}';
        }
    };
}

template <class K, class V> using Map = tides::MapOf<std::map<K, V>>;
template <class K, class V> using HashMap = tides::MapOf<std::unordered_map<K, V, tides::Hash>>;
#endif
