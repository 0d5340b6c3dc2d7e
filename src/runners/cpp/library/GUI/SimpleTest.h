// The tests below a student's function must compile, but they are never run: each becomes a function that nothing calls.
#ifndef TIDES_SIMPLETEST_H
#define TIDES_SIMPLETEST_H
#include "error.h"

namespace tides {
    template <class A, class B = A> void compare(const A&, const B&) {}
}

#define TIDES_TEST_NUMBERED(number) [[maybe_unused]] static void tidesTest##number()
#define TIDES_TEST(number) TIDES_TEST_NUMBERED(number)
#define PROVIDED_TEST(...) TIDES_TEST(__COUNTER__)
#define STUDENT_TEST(...) TIDES_TEST(__COUNTER__)
#define MANUAL_TEST(...) TIDES_TEST(__COUNTER__)
#define ADD_TEST(...) TIDES_TEST(__COUNTER__)

#define EXPECT(...) (void) bool(__VA_ARGS__)
#define EXPECT_EQUAL(...) tides::compare(__VA_ARGS__)
#define EXPECT_NOT_EQUAL(...) tides::compare(__VA_ARGS__)
#define EXPECT_LESS_THAN(...) tides::compare(__VA_ARGS__)
#define EXPECT_GREATER_THAN(...) tides::compare(__VA_ARGS__)
#define EXPECT_LESS_THAN_OR_EQUAL_TO(...) tides::compare(__VA_ARGS__)
#define EXPECT_GREATER_THAN_OR_EQUAL_TO(...) tides::compare(__VA_ARGS__)
#define EXPECT_ERROR(...) do { __VA_ARGS__; } while (false)
#define EXPECT_NO_ERROR(...) do { __VA_ARGS__; } while (false)
#define EXPECT_COMPLETES_IN(seconds, ...) do { (void) (seconds); __VA_ARGS__; } while (false)
#define TIME_OPERATION(size, ...) do { (void) (size); __VA_ARGS__; } while (false)
#define SHOW_ERROR(...) error(__VA_ARGS__)
#endif
