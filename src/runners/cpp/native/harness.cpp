// Linked with the student's code. machine.ts calls what this exports.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <typeinfo>

#define EXPORT(name) __attribute__((export_name(#name))) name

[[gnu::weak]] Grid<bool> floodedRegionsIn(const Grid<double>&, const Vector<GridLocation>&, double);

namespace tides {
    State state;
    /* As many as MOST_SITES in editing/copy.ts. */
    bool flags[4096];

    [[noreturn]] void TIDES_IMPORT(crash)(const char* type, const char* words);
    void TIDES_IMPORT(reserve)(std::size_t end);

    struct Question {
        Grid<double> terrain;
        Vector<GridLocation> sources;
        Grid<bool> flood;
    };
    static Question* question;

    State* EXPORT(stateAt)() { return &state; }
    bool* EXPORT(flagsAt)() { return flags; }
    bool EXPORT(isWritten)() { return floodedRegionsIn != nullptr; }

    /* Gives the place for the heights. */
    double* EXPORT(prepare)(int rows, int cols) {
        delete question;
        question = new Question{Grid<double>(rows, cols), {}, {}};
        return &question->terrain[0][0];
    }
    void EXPORT(addSource)(int row, int col) { question->sources.add({row, col}); }
    void EXPORT(call)(double height) { question->flood = floodedRegionsIn(question->terrain, question->sources, height); }
    int EXPORT(floodRows)() { return question->flood.numRows(); }
    int EXPORT(floodCols)() { return question->flood.numCols(); }
    bool* EXPORT(floodCells)() { return &question->flood[0][0]; }

    double EXPORT(readAt)(double (*at)(const void*, int, int), const void* it, int a, int b) { return at(it, a, b); }

    /* What is printed must reach the host at once, so that it knows the line. */
    [[gnu::constructor(101)]] static void unbuffer() { std::setvbuf(stdout, nullptr, _IONBF, 0); }
}

extern "C" {
    /* The host limits the heap. Its end is a static here, so putting the statics back also empties the heap. */
    extern char __heap_end;
    void* sbrk(std::intptr_t more) {
        static std::size_t end = std::size_t(&__heap_end);
        tides::reserve(std::min<unsigned long long>(0ULL + end + std::size_t(more), SIZE_MAX));
        return (void*) std::exchange(end, end + more);
    }

    /* This Clang cannot unwind the stack, so whatever is thrown ends the call. */
    void* __cxa_allocate_exception(std::size_t size) noexcept { return std::malloc(size); }
    void __cxa_free_exception(void*) noexcept {}
    void __cxa_throw(void* thrown, std::type_info* type, void* (*)(void*)) {
        const char* name = type->name();
        if (*type == typeid(ErrorException)) tides::crash("ErrorException", ((std::exception*) thrown)->what());
        if (*type == typeid(const char*)) tides::crash("Exception", *(const char**) thrown);
        const bool isStandard = std::strncmp(name, "St", 2) == 0;
        tides::crash(isStandard ? name + 2 + std::strspn(name + 2, "0123456789") : "Exception",
                     isStandard ? ((std::exception*) thrown)->what() : "The code throws an exception.");
    }

    void __ubsan_handle_out_of_bounds_minimal_abort() { tides::crash("Error", "An index is outside its array."); }
}

/* The standard library's own checks end here, as "file:line: libc++ Hardening assertion TEST failed: WORDS". */
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
    static char message[600];
    va_list rest;
    va_start(rest, format);
    std::vsnprintf(message, sizeof message, format, rest);
    const char* words = std::strstr(message, "failed: ");
    tides::crash("Error", words ? words + 8 : message);
}
