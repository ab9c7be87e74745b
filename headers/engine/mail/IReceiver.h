#pragma once

namespace ufo {

/// The common base of all receivers, so that one AddressBook can list them.
class IAnyReceiver
{
public:
    virtual ~IAnyReceiver() = default;
};

/// Takes letters of one type. A class implements it once for each type that it subscribes to.
template <typename Event>
class IReceiver : public IAnyReceiver
{
public:
    virtual void Receive(const Event& event) = 0;
};

} // namespace ufo
