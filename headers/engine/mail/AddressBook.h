#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/mail/IReceiver.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ufo {

/// Who has subscribed to what. A delivery holds no iterator into the book: it asks each time for
/// the next subscriber after the last, so a handler may subscribe and unsubscribe freely.
class AddressBook : NonCopyable
{
public:
    struct Ticket
    {
        ObjectId address = ObjectId::None; ///< None for letters to everybody.
        std::size_t eventType = 0;
        std::uint64_t serial = 0; ///< Counts subscriptions, from 1.

        // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the code generated for this
        auto operator<=>(const Ticket&) const = default;
    };

    struct Subscriber
    {
        Ticket ticket;
        IAnyReceiver* receiver = nullptr;
        std::string_view name;
    };

    /// With no name, the inspector shows the receiver's class.
    Ticket Add(ObjectId address, std::size_t eventType, IAnyReceiver& receiver,
               std::string_view name);
    void Remove(const Ticket& ticket);
    void Reserve(std::size_t count) { m_subscribers.reserve(count); }

    /// The next subscriber with the same address and event type, unless it came after `lastSerial`.
    std::optional<Subscriber> After(const Ticket& ticket, std::uint64_t lastSerial) const;
    std::uint64_t LastSerial() const { return m_lastSerial; }

private:
    std::vector<Subscriber> m_subscribers; ///< Sorted by ticket.
    std::uint64_t m_lastSerial = 0;
};

} // namespace ufo
