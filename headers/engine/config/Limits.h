#pragma once

#include <string>

namespace ufo {

enum class Precision
{
    Real,
    Whole
};

/// What a number in a file may be.
struct Limits
{
    double min = 0;
    double max = 0;
    Precision precision = Precision::Real;
};

constexpr Limits Whole(double min, double max)
{
    return {min, max, Precision::Whole};
}

/// "a whole number from 1 to 10"
std::string Describe(const Limits& limits);

constexpr Limits kWeightLimits{0, 1000000};

/// The largest whole number that a double, and so JSON, holds exactly.
constexpr double kLargestWhole = 9007199254740991;

} // namespace ufo
