#include "engine/platform/system/ClassName.h"

#include <cstdlib>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#ifndef _MSC_VER
#include <cxxabi.h>
#endif

namespace ufo {

namespace {

std::string FullNameOf(const std::type_info& type)
{
#ifdef _MSC_VER
    return type.name();
#else
    const std::unique_ptr<char, decltype(&std::free)> name(
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), std::free);
    return name != nullptr ? name.get() : type.name();
#endif
}

} // namespace

std::string_view ClassNameOf(const std::type_info& type)
{
    // Each name is worked out once, so that a tick allocates nothing for it.
    static std::map<const std::type_info*, std::string> names;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    std::string& name = names[&type];
    if (name.empty())
    {
        name = FullNameOf(type);
        name = name.substr(0, name.find('<'));
        name.erase(0, name.find_last_of(" :") + 1);
    }
    return name;
}

} // namespace ufo
