#include "set.h"
