// The parts that are compiled once. None uses a stream, as streams double the time that linking takes.
#include "strlib.h"
#include <cstdio>
#include <cstdlib>

void error(const std::string& message) {
    throw ErrorException(message);
}

void tides::fail(const char* format, int a, int b, int c, int d) {
    char message[200];
    std::snprintf(message, sizeof message, format, a, b, c, d);
    error(message);
}

std::string realToString(double value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%G", value);
    return digits;
}

double stringToReal(const std::string& text) {
    char* end;
    const double value = std::strtod(text.c_str(), &end);
    if (end == text.c_str() || *end) error("\"" + text + "\" is not a number.");
    return value;
}

int stringToInteger(const std::string& text) {
    const double value = stringToReal(text);
    if (value != int(value)) error("\"" + text + "\" is not an integer.");
    return int(value);
}

Vector<std::string> stringSplit(const std::string& text, const std::string& separator) {
    Vector<std::string> parts;
    for (std::size_t start = 0, end; start < text.size(); start = end + separator.size()) {
        end = std::min(text.find(separator, start), text.size());
        parts.add(text.substr(start, end - start));
    }
    return parts;
}
