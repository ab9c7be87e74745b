// Lesson 8: finish EscapeAlarm. 第 8 课：完成 EscapeAlarm。
#include "model/game/Events.h"

using namespace ufo;

/// Rings once two disks have escaped with no hit between them.
class EscapeAlarm final
{
public:
    explicit EscapeAlarm(Mail& mail) {}

    bool IsRinging() const { return m_escapesInARow >= 2; }

private:
    int m_escapesInARow = 0;
};
