#pragma once

// Debian 12's Emscripten has libc++ 13, which lacks these parts of C++20. The browser build alone
// reads this file, before each of the game's own. It has only the forms that the game calls.

#include <algorithm>
#include <bit>
#include <functional>
#include <iterator>
#include <string>

#if _LIBCPP_VERSION < 14000

namespace std {

template <typename To, typename From>
constexpr To bit_cast(const From& from)
{
    return __builtin_bit_cast(To, from);
}

} // namespace std

namespace std::ranges {

template <typename Test, typename Projection>
auto Projected(Test test, Projection project)
{
    return [=](const auto&... items) { return std::invoke(test, std::invoke(project, items)...); };
}

// An algorithm that takes a range, a test of one or two items, and a projection.
#define UFO_WITH_TEST(name)                                                                        \
    template <typename Range, typename Test = std::less<>, typename Projection = identity>         \
    auto name(Range&& range, Test test = {}, Projection project = {})                              \
    {                                                                                              \
        return std::name(std::begin(range), std::end(range), Projected(test, project));            \
    }
// clang-format off
UFO_WITH_TEST(all_of) UFO_WITH_TEST(any_of) UFO_WITH_TEST(none_of) UFO_WITH_TEST(count_if)
UFO_WITH_TEST(find_if) UFO_WITH_TEST(min_element) UFO_WITH_TEST(max_element) UFO_WITH_TEST(sort)
UFO_WITH_TEST(stable_sort) UFO_WITH_TEST(find_if_not)
// clang-format on
#undef UFO_WITH_TEST

// One that hands its other arguments on as they are.
#define UFO_PLAIN(name)                                                                            \
    template <typename Range, typename... Rest>                                                    \
    auto name(Range&& range, Rest... rest)                                                         \
    {                                                                                              \
        return std::name(std::begin(range), std::end(range), rest...);                             \
    }
    // clang-format off
UFO_PLAIN(copy) UFO_PLAIN(for_each)  UFO_PLAIN(replace_if) UFO_PLAIN(reverse)
UFO_PLAIN(partition_copy) UFO_PLAIN(binary_search) UFO_PLAIN(move)
// clang-format on
#undef UFO_PLAIN

            template <typename Range, typename Value, typename Projection = identity>
            auto find(Range&& range, const Value& value, Projection project = {})
{
    return ranges::find_if(
        range, [&value](const auto& item) { return item == value; }, project);
}

template <typename Range, typename Value, typename Projection = identity>
auto count(Range&& range, const Value& value, Projection project = {})
{
    return ranges::count_if(
        range, [&value](const auto& item) { return item == value; }, project);
}

template <typename Range, typename Value, typename Less = std::less<>,
          typename Projection = identity>
auto lower_bound(Range&& range, const Value& value, Less isLess = {}, Projection project = {})
{
    return std::partition_point(std::begin(range), std::end(range), [&](const auto& item) {
        return isLess(std::invoke(project, item), value);
    });
}

template <typename Range, typename Value, typename Less = std::less<>,
          typename Projection = identity>
auto upper_bound(Range&& range, const Value& value, Less isLess = {}, Projection project = {})
{
    return std::partition_point(std::begin(range), std::end(range), [&](const auto& item) {
        return !isLess(value, std::invoke(project, item));
    });
}

template <typename Range, typename Old, typename New>
void replace(Range&& range, const Old& old, const New& value)
{
    ranges::replace_if(
        range, [&old](const auto& item) { return item == old; }, value);
}

template <typename Range, typename... Rest>
auto max(Range&& range, Rest... rest)
{
    return *ranges::max_element(range, rest...);
}

template <typename Range, typename Output, typename Function>
auto transform(Range&& range, Output output, Function function)
{
    return std::transform(std::begin(range), std::end(range), output,
                          Projected(function, identity()));
}

template <typename First, typename Second, typename Test = std::equal_to<>>
bool equal(First&& first, Second&& second, Test test = {})
{
    return std::equal(std::begin(first), std::end(first), std::begin(second), std::end(second),
                      test);
}

} // namespace std::ranges

#endif
