#include "GUI/SimpleTest.h"
