// This folder stands in for Stanford's C++ library. It is written from that library's documentation, and has the
// parts that a solution could want. It is plain C++17, so any compiler takes it.
#ifndef TIDES_ERROR_H
#define TIDES_ERROR_H
#include <exception>
#include <string>

class ErrorException : public std::exception {
public:
    ErrorException(std::string message) : message(message) {}
    std::string getMessage() const { return message; }
    const char* what() const noexcept override { return message.c_str(); }

private:
    std::string message;
};

[[noreturn]] void error(const std::string& message);
#endif
