// For the copy of the code in which edits can be switched on. It only hands values to editor.ts, which makes the edits.
namespace tides {
    void TIDES_IMPORT(enter)(int function);
    void TIDES_IMPORT(leave)();

    struct Call : Frame {
        Call(int function) { enter(function); }
        ~Call() { leave(); }
    };

    // ---- Variables

    /* In the order of KINDS in variables.ts. */
    enum Kind { kOther, kBool, kInt, kFloat, kDouble, kCell, kCells, kBoolGrid, kNumberGrid };

    template <class T> constexpr Kind kNumberKind = std::is_same_v<T, bool> ? kBool : std::is_integral_v<T> ? kInt
        : std::is_same_v<T, float> ? kFloat : std::is_floating_point_v<T> ? kDouble : kOther;

    template <int rank> struct Rank : Rank<rank - 1> {};
    template <> struct Rank<0> {};
    template <class T> using IfInt = std::enable_if_t<std::is_integral_v<std::decay_t<T>>, GridLocation>;

    template <class T> auto cellOf(const T& it, Rank<3>) -> IfInt<decltype(it.row + it.col)> { return {int(it.row), int(it.col)}; }
    template <class T> auto cellOf(const T& it, Rank<2>) -> IfInt<decltype(it.r + it.c)> { return {int(it.r), int(it.c)}; }
    inline GridLocation cellOf(const std::pair<int, int>& it, Rank<1>) { return {it.first, it.second}; }
    inline GridLocation cellOf(const std::array<int, 2>& it, Rank<1>) { return {it[0], it[1]}; }

    /* The standard queue and stack keep their items in a protected member. */
    template <class T> struct Opened : T {
        static const auto& items(const T& it) { return it.*&Opened::c; }
    };
    template <class T> auto itemsOf(const T& it, Rank<1>) -> decltype(std::begin(it), it) { return it; }
    template <class T, class = decltype(std::declval<T>().pop())>
    auto itemsOf(const T& it, Rank<0>) -> const typename T::container_type& { return Opened<T>::items(it); }

    /*
     * How the host reads a value. `at(it, a, b)` is part b of cell a of a list, or row a and column b of a grid.
     * With a = -1 it is the length of a list, or a grid's rows (b = 0) or columns (b = 1).
     */
    template <class T, class = void> struct Reader {
        static constexpr Kind kind = kNumberKind<T>;
        static double at(const T& it, int, int) {
            if constexpr (kind == kOther) return 0;
            else return it;
        }
    };
    template <class T> using IfCell = std::enable_if_t<std::is_same_v<T, GridLocation>>;
    template <class T> struct Reader<T, IfCell<decltype(cellOf(std::declval<T&>(), Rank<3>()))>> {
        static constexpr Kind kind = kCell;
        static double at(const T& it, int, int b) { return b ? cellOf(it, Rank<3>()).col : cellOf(it, Rank<3>()).row; }
    };
    template <class T> struct Reader<T, IfCell<decltype(cellOf(*std::begin(itemsOf(std::declval<T&>(), Rank<1>())), Rank<3>()))>> {
        static constexpr Kind kind = kCells;
        static double at(const T& it, int a, int b) {
            int index = 0;
            for (const auto& each : itemsOf(it, Rank<1>())) {
                if (index++ == a) return b ? cellOf(each, Rank<3>()).col : cellOf(each, Rank<3>()).row;
            }
            return index;
        }
    };
    template <class V> using IfNumber = std::enable_if_t<std::is_arithmetic_v<V>>;
    template <class V> struct Reader<Grid<V>, IfNumber<V>> {
        static constexpr Kind kind = std::is_same_v<V, bool> ? kBoolGrid : kNumberGrid;
        static double at(const Grid<V>& it, int a, int b) { return a >= 0 ? it.get(a, b) : b ? it.numCols() : it.numRows(); }
    };
    template <class T> struct RowsReader {
        static constexpr Kind kind = kBoolGrid;
        static double at(const T& it, int a, int b) {
            if (a < 0) return b && it.size() > 0 ? it[0].size() : b ? 0 : it.size();
            return b < int(it[a].size()) && it[a][b];
        }
    };
    template <> struct Reader<Vector<Vector<bool>>> : RowsReader<Vector<Vector<bool>>> {};
    template <> struct Reader<std::vector<std::vector<bool>>> : RowsReader<std::vector<std::vector<bool>>> {};

    /* `at` also tells one type from another. */
    void TIDES_IMPORT(show)(int variable, Kind kind, const void* at, const volatile void* address);
    void TIDES_IMPORT(hide)();

    /* Shows a variable to the host for as long as it lives. */
    struct Shown {
        template <class T> Shown(int variable, const T& it) {
            using R = Reader<std::remove_cv_t<T>>;
            tides::show(variable, R::kind, (const void*) &R::at, __builtin_addressof(it));
        }
        Shown(...) { show(-1, kOther, nullptr, nullptr); }
        ~Shown() { hide(); }
    };

    // ---- Sites

    /* For each site, whether the host wants to hear of it. */
    extern bool flags[];

    bool TIDES_IMPORT(isOn)(int site);
    double TIDES_IMPORT(number)(int site, Kind kind, double value);
    void* TIDES_IMPORT(object)(int site, const void* address);

    /* Whether the site's other text is to run, or its own text is to be skipped. */
    inline bool on(int site) { return flags[site] && isOn(site); }

    /* Gives back what it is given, unless the host changes it. A variable stays one, as it may be passed by reference. */
    template <class T> T value(int site, T&& it) {
        using V = std::decay_t<T>;
        if constexpr (std::is_arithmetic_v<V>) {
            if (flags[site]) {
                static V spare[16];
                static unsigned next;
                const double changed = number(site, kNumberKind<V>, it);
                if (changed != double(it)) return static_cast<T&&>(spare[next++ % 16] = V(changed));
            }
        }
        return static_cast<T&&>(it);
    }

    inline bool truth(int site, bool it) { return flags[site] ? number(site, kBool, it) != 0 : it; }

    /* The host may put another variable of the same type in its place. */
    template <class T> T& which(int site, T& it) { return flags[site] ? *(T*) tides::object(site, __builtin_addressof(it)) : it; }

    /* Whether the left side of a && or || decides it. */
    inline bool decided;
    inline bool decides(int site, bool isOr, bool left) { return (decided = left) == (isOr != on(site)); }
}
