// GCC's header for the whole standard library, which many students include from habit.
#include "Precompiled.h"

#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <numeric>
#include <queue>
#include <sstream>
#include <stack>
#include <unordered_set>
