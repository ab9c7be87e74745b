// The exercise of lesson 8. Finish EscapeAlarm; the check is below it.
#include "Check.h"
#include "model/game/Events.h"

#include <memory>

using namespace ufo;

/// Rings once two disks have escaped with no hit between them.
class EscapeAlarm final : public IReceiver<DiskEscaped>, public IReceiver<DiskHit>
{
public:
    explicit EscapeAlarm(Mail& mail)
        : m_escapes(mail.Subscribe<DiskEscaped>(*this, "EscapeAlarm")),
          m_hits(mail.Subscribe<DiskHit>(*this, "EscapeAlarm"))
    {}

    void Receive(const DiskEscaped&) override { ++m_escapesInARow; }
    void Receive(const DiskHit&) override { m_escapesInARow = 0; }

    bool IsRinging() const { return m_escapesInARow >= 2; }

private:
    int m_escapesInARow = 0;
    Subscription m_escapes;
    Subscription m_hits;
};

/// Posts and delivers a letter, and returns how many received it.
std::size_t Send(Mail& mail, const GameEvent& event)
{
    mail.Post(event);
    mail.PreTick();
    return mail.At(mail.PostedCount() - 1).receiverCount;
}

int main()
{
    Mail mail;
    auto alarm = std::make_unique<EscapeAlarm>(mail);

    Check check;
    Send(mail, DiskEscaped{});
    Send(mail, DiskHit{});
    Send(mail, DiskEscaped{});
    check.That(!alarm->IsRinging(), "escape, hit, escape: it is quiet");
    Send(mail, DiskEscaped{});
    check.That(alarm->IsRinging(), "one more escape: it rings");
    alarm.reset();
    check.That(Send(mail, DiskEscaped{}) == 0, "a dead alarm is sent nothing");
    return check.Verdict();
}
