#ifndef TIDES_RANDOM_H
#define TIDES_RANDOM_H
#include <cstdlib>

inline double randomReal(double low, double high) { return low + (high - low) * std::rand() / (RAND_MAX + 1.0); }
inline int randomInteger(int low, int high) { return low + int(randomReal(0, high - low + 1.0)); }
inline bool randomChance(double chance) { return randomReal(0, 1) < chance; }
inline bool randomBool() { return randomChance(0.5); }
inline void setRandomSeed(int seed) { std::srand(seed); }
#endif
