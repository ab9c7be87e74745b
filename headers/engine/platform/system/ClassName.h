#pragma once

#include <string_view>
#include <typeinfo>

namespace ufo {

/// A class's name with no namespace and no template arguments, as the inspector lists it. So the
/// classes that it lists need say nothing for its sake.
std::string_view ClassNameOf(const std::type_info& type);

} // namespace ufo
