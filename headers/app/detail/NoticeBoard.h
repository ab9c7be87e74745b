#pragma once

#include "view/IAppAction.h"

#include <vector>

namespace ufo {

/// Keeps each notice up for long enough to be read.
class NoticeBoard
{
public:
    explicit NoticeBoard(std::vector<Notice>& shown) : m_shown(shown) {}

    /// It takes the place of any other of its kind.
    void Post(Notice notice);
    void TakeDown(Notice::Kind kind);
    /// Returns whether one has been taken down.
    bool Update(float seconds);

private:
    std::vector<Notice>& m_shown;
};

} // namespace ufo
