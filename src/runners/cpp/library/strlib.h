#ifndef TIDES_STRLIB_H
#define TIDES_STRLIB_H
#include "vector.h"

inline std::string boolToString(bool value) { return value ? "true" : "false"; }
inline std::string charToString(char letter) { return std::string(1, letter); }
inline std::string integerToString(int value) { return std::to_string(value); }
std::string realToString(double value);
inline std::string doubleToString(double value) { return realToString(value); }
int stringToInteger(const std::string& text);
double stringToReal(const std::string& text);
inline bool stringContains(const std::string& text, const std::string& part) { return text.find(part) != text.npos; }
inline bool startsWith(const std::string& text, const std::string& start) { return text.rfind(start, 0) == 0; }
Vector<std::string> stringSplit(const std::string& text, const std::string& separator);
inline Vector<std::string> stringSplit(const std::string& text, char separator) {
    return stringSplit(text, charToString(separator));
}
#endif
