#pragma once

#include "controller/script/Prefetcher.h"
#include "controller/script/RuleBook.h"
#include "controller/step/Script.h"
#include "engine/scene/ILifeCycle.h"

#include <memory>
#include <optional>
#include <vector>

namespace ufo {

/// The action inside a CCFlyAction, in a preset that has steps: the Script of the disk's kind, and
/// then that of each kind that it becomes.
class DiskScript final : public SSAction
{
public:
    DiskScript(const Stage& stage, GameObject& disk, Prefetcher<DiskScript>& prefetcher)
        : m_stage(stage), m_disk(disk), m_prefetcher(prefetcher)
    {
        prefetcher.Add(*this);
    }
    ~DiskScript() override { m_prefetcher.Remove(*this); }

    void PrefetchParts() const
    {
        Prefetch<2>(&m_disk.carried);
        if (m_script)
            m_script->PrefetchSteps();
    }

    std::vector<const SSAction*> Children() const override
    {
        return m_script ? m_script->Children() : std::vector<const SSAction*>();
    }

private:
    void Start() override { m_stage.rules.SetDisk(m_disk); }

    void Update(float seconds) override
    {
        m_prefetcher.NoteTurnOf(*this);
        if (m_disk.carried && m_disk.carried->isCarriedOff)
            Finish(SSActionEventType::Expired);
        if (m_disk.carried)
            return;
        if (m_script && m_form == m_disk.scripted->form)
            m_script->Advance(seconds);
        while (m_form != m_disk.scripted->form && m_disk.IsTarget())
        {
            m_form = m_disk.scripted->form;
            m_script.emplace(m_stage, m_disk);
            m_script->Advance(0);
        }
    }

    const Stage& m_stage;
    GameObject& m_disk;
    Prefetcher<DiskScript>& m_prefetcher;
    std::optional<Script> m_script;
    int m_form = -1;
};

/// Makes each DiskScript, and starts it between its disk's launch and the disk's first movement. It
/// cannot start sooner, since its steps may plan launches while those are being sent.
class DiskScripts final : public IUpdate
{
public:
    explicit DiskScripts(const Stage& stage) : m_stage(stage) {}

    std::unique_ptr<SSAction> MakeFor(GameObject& disk, const Launch& launch)
    {
        disk.scripted = ScriptState{.headingDegrees = launch.angleDegrees,
                                    .squad = launch.squad,
                                    .parent = launch.parent,
                                    .text = launch.text,
                                    .remains = launch.remains};
        auto script = std::make_unique<DiskScript>(m_stage, disk, m_prefetcher);
        m_unstarted.push_back(script.get());
        return script;
    }

    void Update(float /*seconds*/) override
    {
        for (DiskScript* script : m_unstarted)
            script->Advance(0);
        m_unstarted.clear();
        m_prefetcher.StartOver();
    }

private:
    const Stage& m_stage;
    std::vector<DiskScript*> m_unstarted;
    Prefetcher<DiskScript> m_prefetcher;
};

} // namespace ufo
