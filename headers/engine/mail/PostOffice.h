#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/mail/AddressBook.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/scene/ILifeCycle.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

/// Carries typed events from those who cause them to those who care, neither knowing the other.
/// Letters are posted now, and delivered together and in order at the start of the next tick.
///
/// They lie in a journal, a ring of the latest letters, numbered from 0 by a serial. Onlookers
/// such as the view keep a serial of their own and read on from it, without subscribing.
///
/// `Event` is a std::variant of plain values.
template <typename Event>
class PostOffice final : public IPreTick, NonCopyable
{
public:
    struct Letter
    {
        Event event;
        ObjectId address = ObjectId::None; ///< None for a letter to everybody.
        int deliveryTick = 0;              ///< Counts deliveries, from 0.
        std::size_t receiverCount = 0;
        std::array<std::string_view, 2> receivers{}; ///< The first few, for the inspector.
    };

    explicit PostOffice(std::size_t journalSize = 2048) : m_journal(journalSize) {}

    /// With an address, the receiver gets the letters sent to that id and no others.
    template <typename Type>
    [[nodiscard]] Subscription Subscribe(IReceiver<Type>& receiver,
                                         ObjectId address = ObjectId::None)
    {
        return Subscribe(receiver, std::string_view(), address);
    }

    /// The same, under a name that the inspector shows in place of the receiver's class.
    template <typename Type>
    [[nodiscard]] Subscription Subscribe(IReceiver<Type>& receiver, std::string_view name,
                                         ObjectId address = ObjectId::None)
    {
        return {m_book, m_book.Add(address, Event(Type{}).index(), receiver, name)};
    }

    void Post(const Event& event) { PostTo(ObjectId::None, event); }

    void PostTo(ObjectId address, const Event& event)
    {
        // Half the ring is kept for history, so whoever reads once a tick misses nothing.
        if (2 * (m_postedCount - m_deliveredCount) >= m_journal.size())
            GrowJournal();
        Slot(m_postedCount++) = {.event = event, .address = address, .deliveryTick = m_tick};
    }

    /// Delivers what has been posted so far. A reply waits for the next delivery.
    void PreTick() override
    {
        // One Deliver for each type of letter. Unlike std::visit, a debugger can step through this.
        static constexpr std::array kDeliverers = DeliverersFor(static_cast<Event*>(nullptr));
        ++m_tick;
        for (const std::size_t end = m_postedCount; m_deliveredCount < end; ++m_deliveredCount)
        {
            // A copy, since a handler that posts may make the journal grow and move.
            const Event event = Slot(m_deliveredCount).event;
            (this->*kDeliverers[event.index()])(m_deliveredCount, event);
        }
    }

    void ReserveSubscribers(std::size_t count) { m_book.Reserve(count); }

    std::size_t OldestSerial() const
    {
        return std::max(m_oldestAtGrowth,
                        m_postedCount - std::min(m_postedCount, m_journal.size()));
    }
    std::size_t DeliveredCount() const { return m_deliveredCount; }
    std::size_t PostedCount() const { return m_postedCount; }
    /// From OldestSerial up to, but not including, PostedCount.
    const Letter& At(std::size_t serial) const { return m_journal[serial % m_journal.size()]; }

private:
    template <typename... Types>
    static constexpr auto DeliverersFor(std::variant<Types...>* /*event*/)
    {
        return std::array{&PostOffice::Deliver<Types>...};
    }

    template <typename Type>
    void Deliver(std::size_t serial, const Event& event)
    {
        const std::uint64_t lastSubscriber = m_book.LastSerial();
        AddressBook::Ticket ticket{Slot(serial).address, Slot(serial).event.index()};
        while (const auto subscriber = m_book.After(ticket, lastSubscriber))
        {
            ticket = subscriber->ticket;
            Sign(Slot(serial), subscriber->name);
            static_cast<IReceiver<Type>*>(subscriber->receiver)->Receive(std::get<Type>(event));
        }
    }

    static void Sign(Letter& letter, std::string_view receiver)
    {
        if (letter.receiverCount < letter.receivers.size())
            letter.receivers[letter.receiverCount] = receiver;
        ++letter.receiverCount;
    }

    void GrowJournal()
    {
        m_oldestAtGrowth = OldestSerial();
        std::vector<Letter> larger(2 * m_journal.size());
        for (std::size_t serial = m_oldestAtGrowth; serial < m_postedCount; ++serial)
            larger[serial % larger.size()] = At(serial);
        m_journal = std::move(larger);
    }

    Letter& Slot(std::size_t serial) { return m_journal[serial % m_journal.size()]; }

    AddressBook m_book;
    std::vector<Letter> m_journal;
    std::size_t m_postedCount = 0;
    std::size_t m_deliveredCount = 0;
    std::size_t m_oldestAtGrowth = 0;
    int m_tick = 0;
};

} // namespace ufo
