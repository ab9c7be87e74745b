#include "app/detail/NoticeBoard.h"

#include <utility>

namespace ufo {

void NoticeBoard::Post(Notice notice)
{
    const bool isRoutine =
        notice.kind == Notice::Kind::Reloaded || notice.kind == Notice::Kind::Recorded;
    notice.secondsLeft = isRoutine ? 2 + static_cast<float>(notice.detail.size()) / 20 : 10;
    TakeDown(notice.kind);
    m_shown.push_back(std::move(notice));
}

void NoticeBoard::TakeDown(Notice::Kind kind)
{
    std::erase_if(m_shown, [kind](const Notice& notice) { return notice.kind == kind; });
}

bool NoticeBoard::Update(float seconds)
{
    for (Notice& notice : m_shown)
        notice.secondsLeft -= seconds;
    return std::erase_if(m_shown, [](const Notice& notice) { return notice.secondsLeft <= 0; }) > 0;
}

} // namespace ufo
