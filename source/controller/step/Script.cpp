#include "controller/step/Script.h"

#include "controller/rules/RoundController.h"

#include <cstdint>

namespace ufo {

Script::Script(const Stage& stage, std::span<const StepSpec> steps, const Cue& cue, Random random)
    : m_stage(stage), m_cue(cue), m_random(random), m_steps(*this, steps)
{}

Script::Script(const Stage& stage, GameObject& disk)
    : Script(stage, disk.attributes->kind->flight, {disk.id, disk.Position()}, Random())
{
    const GameState& state = stage.tools.game.state;
    m_flown = &disk;
    m_cue.parent = disk.scripted->parent;
    m_form = disk.scripted->form;
    const std::int64_t form = std::int64_t{m_form} << 32;
    m_random =
        RandomForOne(state.seed, state.round.number, Purpose::Flights, form + NumberOf(disk.id));
    m_squadRandom = RandomForOne(state.seed, state.round.number, Purpose::Squads,
                                 form + disk.scripted->squad.id);
}

GameObject* Script::Disk() const
{
    if (m_flown != nullptr)
        return m_flown->IsTarget() && m_flown->scripted->form == m_form ? m_flown : nullptr;
    GameObject* disk = m_stage.tools.game.sky.Find(m_cue.disk);
    return disk != nullptr && disk->IsTarget() ? disk : nullptr;
}

Vec2 Script::Point() const
{
    const GameObject* disk = m_flown != nullptr ? m_flown : Disk();
    return disk != nullptr ? disk->Position() : m_cue.point;
}

void Script::EndGame(Outcome outcome)
{
    hasEndedGame = hasEndedGame || !m_stage.tools.game.state.outcomeByStep;
    m_stage.rounds.EndGameByStep(outcome);
}

void Script::Update(float seconds)
{
    // For the steps that go on when the disk is gone.
    m_cue.point = Point();
    if (m_steps.RunInOrder(seconds))
        Finish();
}

} // namespace ufo
