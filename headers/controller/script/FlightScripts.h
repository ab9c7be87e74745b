#pragma once

#include "controller/script/RuleBook.h"
#include "controller/step/Script.h"
#include "engine/scene/ILifeCycle.h"

#include <memory>
#include <optional>
#include <vector>

namespace ufo {

/// The action inside a CCFlyAction, in a preset that has steps: the Script of the disk's kind, and
/// then that of each kind that it becomes.
class Flight final : public SSAction
{
public:
    Flight(const Stage& stage, GameObject& disk) : m_stage(stage), m_disk(disk) {}

    std::vector<const SSAction*> Children() const override
    {
        return m_script ? m_script->Children() : std::vector<const SSAction*>();
    }

private:
    void Start() override { m_stage.rules.SetDisk(m_disk); }

    void Update(float seconds) override
    {
        if (m_disk.attributes->heldBy != ObjectId::None)
            return;
        if (m_script && m_form == m_disk.attributes->form)
            m_script->Advance(seconds);
        while (m_form != m_disk.attributes->form && m_disk.IsTarget())
        {
            m_form = m_disk.attributes->form;
            m_script.emplace(m_stage, m_disk);
            m_script->Advance(0);
        }
    }

    const Stage& m_stage;
    GameObject& m_disk;
    std::optional<Script> m_script;
    int m_form = -1;
};

/// Makes each Flight, and starts it between its disk's launch and the disk's first movement. It
/// cannot start sooner, since its steps may plan launches while those are being sent.
class FlightScripts final : public IUpdate
{
public:
    explicit FlightScripts(const Stage& stage) : m_stage(stage) {}

    std::unique_ptr<SSAction> MakeFor(GameObject& disk)
    {
        auto flight = std::make_unique<Flight>(m_stage, disk);
        m_unstarted.push_back(flight.get());
        return flight;
    }

    void Update(float /*seconds*/) override
    {
        for (Flight* flight : m_unstarted)
            flight->Advance(0);
        m_unstarted.clear();
    }

private:
    const Stage& m_stage;
    std::vector<Flight*> m_unstarted;
};

} // namespace ufo
