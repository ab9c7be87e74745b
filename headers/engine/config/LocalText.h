#pragma once

#include <array>
#include <string>
#include <string_view>

namespace ufo {

enum class Language
{
    English,
    Chinese
};

constexpr std::array<std::string_view, 2> kLanguageCodes{"en", "zh"};

/// A designer's text, in one language or in both.
struct LocalText
{
    std::string english;
    std::string chinese;

    /// The other language stands in for one that is missing.
    const std::string& In(Language language) const
    {
        const bool wantsChinese = language == Language::Chinese;
        return english.empty() || (wantsChinese && !chinese.empty()) ? chinese : english;
    }
};

} // namespace ufo
