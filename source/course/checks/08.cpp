// Checks 08-post-office.cpp.
#include "08-post-office.cpp"
#include "Check.h"

#include <memory>

using namespace ufo;

namespace lesson8 {

/// Posts and delivers a letter, and returns how many received it.
std::size_t Send(Mail& mail, const GameEvent& event)
{
    mail.Post(event);
    mail.PreTick();
    return mail.At(mail.PostedCount() - 1).receiverCount;
}

} // namespace lesson8

void RunChecks(Check& check, const char* /*file*/)
{
    Mail mail;
    auto alarm = std::make_unique<EscapeAlarm>(mail);
    lesson8::Send(mail, DiskEscaped{});
    lesson8::Send(mail, DiskHit{});
    lesson8::Send(mail, DiskEscaped{});
    check.Claim(!alarm->IsRinging(),
                {"escape, hit, escape: it is quiet", "逃脱、命中、逃脱：警报不响"});
    lesson8::Send(mail, DiskEscaped{});
    check.Claim(alarm->IsRinging(), {"one more escape: it rings", "再逃脱一个：警报响起"});
    alarm.reset();
    check.Claim(lesson8::Send(mail, DiskEscaped{}) == 0,
                {"a dead alarm is sent nothing", "销毁后的警报器不再收到消息"});
}
