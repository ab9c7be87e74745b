// Read once, when a browser first uses the compiler. The game's own headers are left out: their
// names could clash with a student's.
#include "StandardLibrary.h"

#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>
#include <box2d/box2d.h>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <array>
#include <cmath>
#include <deque>
#include <filesystem>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <unordered_map>
#include <variant>
#include <vector>
