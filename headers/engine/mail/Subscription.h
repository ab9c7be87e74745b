#pragma once

#include "engine/mail/AddressBook.h"

#include <utility>

namespace ufo {

/// A place in an AddressBook, given up on destruction. A receiver keeps it as a member, and so
/// cannot be sent a letter once it is dead. It must not outlive the post office.
class Subscription
{
public:
    Subscription() = default;
    Subscription(AddressBook& book, const AddressBook::Ticket& ticket)
        : m_book(&book), m_ticket(ticket)
    {}
    Subscription(Subscription&& other) noexcept
        : m_book(std::exchange(other.m_book, nullptr)), m_ticket(other.m_ticket)
    {}
    ~Subscription() { Unsubscribe(); }

    Subscription& operator=(Subscription&& other) noexcept
    {
        Unsubscribe();
        m_book = std::exchange(other.m_book, nullptr);
        m_ticket = other.m_ticket;
        return *this;
    }

    void Unsubscribe()
    {
        if (m_book != nullptr)
            std::exchange(m_book, nullptr)->Remove(m_ticket);
    }

private:
    AddressBook* m_book = nullptr;
    AddressBook::Ticket m_ticket;
};

} // namespace ufo
