#pragma once

#include <array>

namespace ufo {

constexpr int kTicksPerSecond = 60;
constexpr float kTickSeconds = 1.0F / kTicksPerSecond;

/// The phases of a tick, in order. An object takes part in a phase by implementing its interface.
enum class Phase
{
    Init,
    PreTick,
    Update,
    PostTick
};

constexpr std::array<Phase, 4> kPhases{Phase::Init, Phase::PreTick, Phase::Update, Phase::PostTick};

/// The common base of the four interfaces, by which LifeCycleMgr knows an object.
class ILifeCycle
{
public:
    virtual ~ILifeCycle() = default;
};

class IInit : public virtual ILifeCycle
{
public:
    /// Runs once, before any other phase of this object.
    virtual void Init() = 0;
};

class IPreTick : public virtual ILifeCycle
{
public:
    virtual void PreTick() = 0;
};

class IUpdate : public virtual ILifeCycle
{
public:
    virtual void Update(float seconds) = 0;
};

class IPostTick : public virtual ILifeCycle
{
public:
    virtual void PostTick(float seconds) = 0;
};

} // namespace ufo
