#include "engine/config/Key.h"

#include "engine/config/Translation.h"

#include <algorithm>

namespace ufo {

std::string Describe(const Limits& limits)
{
    return limits.precision == Precision::Whole
               ? Tr("a whole number from {} to {}", limits.min, limits.max)
               : Tr("a number from {} to {}", limits.min, limits.max);
}

bool PickField::IsDefault() const
{
    return whenAbsent == Default::None ? value->empty() : AreAll(*value, ids().size());
}

bool AreAll(const std::vector<Pick>& picks, std::size_t count)
{
    std::size_t index = 0;
    return picks.size() == count && std::ranges::all_of(picks, [&index](const Pick& pick) {
               return pick.index == index++ && pick.weight == 1;
           });
}

Keys KeysOf(LocalText& text)
{
    return {{kLanguageCodes[0], TextField{&text.english}},
            {kLanguageCodes[1], TextField{&text.chinese}}};
}

} // namespace ufo
