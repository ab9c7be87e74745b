#include "engine/mail/AddressBook.h"

#include "engine/platform/system/ClassName.h"

#include <algorithm>

namespace ufo {

AddressBook::Ticket AddressBook::Add(ObjectId address, std::size_t eventType,
                                     IAnyReceiver& receiver, std::string_view name)
{
    const Ticket ticket{address, eventType, ++m_lastSerial};
    const auto place = std::ranges::upper_bound(m_subscribers, ticket, {}, &Subscriber::ticket);
    m_subscribers.insert(place,
                         {ticket, &receiver, name.empty() ? ClassNameOf(typeid(receiver)) : name});
    return ticket;
}

void AddressBook::Remove(const Ticket& ticket)
{
    const auto found = std::ranges::lower_bound(m_subscribers, ticket, {}, &Subscriber::ticket);
    if (found != m_subscribers.end() && found->ticket == ticket)
        m_subscribers.erase(found);
}

std::optional<AddressBook::Subscriber> AddressBook::After(const Ticket& ticket,
                                                          std::uint64_t lastSerial) const
{
    const Ticket last{ticket.address, ticket.eventType, lastSerial};
    const auto next = std::ranges::upper_bound(m_subscribers, ticket, {}, &Subscriber::ticket);
    if (next == m_subscribers.end() || next->ticket > last)
        return std::nullopt;
    return *next;
}

} // namespace ufo
