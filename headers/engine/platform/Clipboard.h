#pragma once

#include <string>

namespace ufo {

void CopyToClipboard(const std::string& text);

} // namespace ufo
