// What the collections share.
#ifndef TIDES_COLLECTIONS_H
#define TIDES_COLLECTIONS_H
#include "error.h"
#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

inline int hashCode(int value) { return value & 0x7fffffff; }
inline int hashCode(long value) { return hashCode(int(value)); }
inline int hashCode(double value) { return hashCode(int(std::hash<double>()(value))); }
inline int hashCode(const std::string& value) { return hashCode(int(std::hash<std::string>()(value))); }
template <class A, class B, class... Rest> int hashCode(const A& a, const B& b, const Rest&... rest) {
    return hashCode(int(33u * hashCode(a) + hashCode(b, rest...)));
}

namespace tides {
    /* `error`, with a printf format. It keeps the making of messages out of the student's compile. */
    [[noreturn]] void fail(const char* format, int a = 0, int b = 0, int c = 0, int d = 0);

    struct Hash {
        template <class T> std::size_t operator()(const T& value) const { return hashCode(value); }
    };

    template <class T> void print(std::ostream& out, const T& value) { out << value; }
    inline void print(std::ostream& out, bool value) { out << (value ? "true" : "false"); }
    inline void print(std::ostream& out, const std::string& value) { out << '"' << value << '"'; }

    /* An iterator that, like Stanford's, refuses to go on once its collection has grown or shrunk. */
    template <class Inner> class Cursor {
        using Traits = std::iterator_traits<Inner>;
        Inner at{};
        const unsigned* changes = nullptr;
        unsigned seen = 0;

        const Inner& checked() const {
            if (*changes != seen) fail("A collection was changed while a loop was going through it.");
            return at;
        }

    public:
        using iterator_category = typename Traits::iterator_category;
        using value_type = typename Traits::value_type;
        using difference_type = typename Traits::difference_type;
        using pointer = typename Traits::pointer;
        using reference = typename Traits::reference;

        Cursor() = default;
        Cursor(Inner at, const unsigned& changes) : at(at), changes(&changes), seen(changes) {}
        reference operator*() const { return *checked(); }
        pointer operator->() const { return &**this; }
        reference operator[](difference_type by) const { return checked()[by]; }
        Cursor& operator++() { return checked(), ++at, *this; }
        Cursor& operator--() { return checked(), --at, *this; }
        Cursor operator++(int) { Cursor old = *this; return ++*this, old; }
        Cursor operator--(int) { Cursor old = *this; return --*this, old; }
        Cursor& operator+=(difference_type by) { return at += by, *this; }
        Cursor& operator-=(difference_type by) { return at -= by, *this; }
        Cursor operator+(difference_type by) const { return Cursor(*this) += by; }
        Cursor operator-(difference_type by) const { return Cursor(*this) -= by; }
        difference_type operator-(const Cursor& other) const { return at - other.at; }
        bool operator==(const Cursor& other) const { return at == other.at; }
        bool operator!=(const Cursor& other) const { return at != other.at; }
        bool operator<(const Cursor& other) const { return at < other.at; }
        bool operator>(const Cursor& other) const { return at > other.at; }
        bool operator<=(const Cursor& other) const { return at <= other.at; }
        bool operator>=(const Cursor& other) const { return at >= other.at; }
    };

    /* Gives comparisons, printing and the like to a class that has `size`, `begin` and `end`. */
    template <class Self> class Collection {
        const Self& self() const { return static_cast<const Self&>(*this); }

    public:
        bool isEmpty() const { return self().size() == 0; }
        bool equals(const Self& other) const {
            return self().size() == other.size() && std::equal(self().begin(), self().end(), other.begin());
        }
        bool precedes(const Self& other) const {
            return std::lexicographical_compare(self().begin(), self().end(), other.begin(), other.end());
        }
        template <class Visit> void mapAll(Visit visit) const {
            for (const auto& each : self()) visit(each);
        }
        void printOn(std::ostream& out) const {
            const char* comma = "";
            out << '{';
            for (const auto& each : self()) print(out << std::exchange(comma, ", "), each);
            out << '}';
        }
        std::string toString() const {
            std::ostringstream out;
            self().printOn(out);
            return out.str();
        }
        friend std::ostream& operator<<(std::ostream& out, const Self& it) { return it.printOn(out), out; }
        friend bool operator==(const Self& a, const Self& b) { return a.equals(b); }
        friend bool operator!=(const Self& a, const Self& b) { return !a.equals(b); }
        friend bool operator<(const Self& a, const Self& b) { return a.precedes(b); }
        friend bool operator>(const Self& a, const Self& b) { return b.precedes(a); }
        friend bool operator<=(const Self& a, const Self& b) { return !b.precedes(a); }
        friend bool operator>=(const Self& a, const Self& b) { return !a.precedes(b); }
        friend int hashCode(const Self& it) {
            unsigned hash = 0;
            for (const auto& each : it) hash = 33 * hash + Hash()(each);
            return hash & 0x7fffffff;
        }
    };
}
#endif
