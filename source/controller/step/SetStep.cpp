#include "controller/step/SetStep.h"

#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"
#include "engine/action/Easing.h"

#include <algorithm>

namespace ufo {

StepType SetStep::Describe()
{
    const auto duration = [](const StepSpec& spec) { return DurationOf(spec[kSeconds]); };
    const auto check = [](const StepSpec& spec) -> std::optional<StepFault> {
        if (spec[kSize].isGiven || spec[kOpacity].isGiven || spec[kColour].isGiven ||
            spec[kText].isGiven)
            return std::nullopt;
        return {{{},
                 "this 'set' changes nothing",
                 "add 'size', 'opacity', 'color' or 'text'. For a counter, write 'do: count'"}};
    };
    return {.name = "set",
            .help = "Changes the disk's size or look, at once or over some time.",
            .keys = {kSize, kOpacity, kColour, kText, kSeconds, kEaseKey, kOn},
            .scope = StepScope::Disk,
            .duration = duration,
            .check = check};
}

void SetStep::Start()
{
    m_changes.clear();
    m_lengthSeconds = Drawn(kSeconds);
    m_ageSeconds = 0;
    TargetedStep::Start();
    if (Has(kSize))
        Owner().Scene().limits.WatchOverlaps(Spec().mention.place);
}

void SetStep::ActOn(GameObject& disk)
{
    ScriptState& state = *disk.scripted;
    const DiskKind& kind = *disk.attributes->kind;
    // A picture begins with no tint.
    const Colour plain = PictureOf(Tools().game.preset, kind) != nullptr ? Colour() : kind.colour;
    const float size = Drawn(kSize);
    m_changes.push_back({disk.id, state.form, disk.collider.WidthMetres(), size, state.opacity,
                         Drawn(kOpacity), state.colour.value_or(plain)});
    if (Has(kText))
        state.text = &Spec().text;
}

void SetStep::Update(float seconds)
{
    if (!Owner().Scene().limits.AllowWork(Spec().mention.place, m_changes.size()))
        return;
    m_ageSeconds += seconds;
    const bool isDone = m_ageSeconds + kHairSeconds >= m_lengthSeconds;
    const float share =
        isDone ? 1
               : Ease(static_cast<Easing>(Spec()[kEaseKey].word), m_ageSeconds / m_lengthSeconds);
    for (const Change& change : m_changes)
    {
        GameObject* disk = Tools().game.sky.Find(change.disk);
        if (disk != nullptr && disk->IsTarget() && disk->scripted->form == change.form)
            Apply(change, *disk, share);
    }
    if (isDone)
        FinishWith(std::max(0.0F, m_ageSeconds - m_lengthSeconds));
}

void SetStep::Apply(const Change& change, GameObject& disk, float share) const
{
    // An ease may overshoot.
    const float within = std::clamp(share, 0.0F, 1.0F);
    if (Has(kOpacity))
        disk.scripted->opacity = Lerp(change.fromOpacity, change.toOpacity, within);
    if (Has(kColour))
        disk.scripted->colour = Mix(change.fromColour, Spec()[kColour].colour, within);
    if (!Has(kSize))
        return;
    disk.collider.Resize(*disk.attributes->kind,
                         std::max(Lerp(change.fromMetres, change.toMetres, share),
                                  static_cast<float>(kSize.limits.min)));
    disk.scripted->isResized = true;
    Tools().flight.Resize(disk);
    Tools().game.sky.NoteMovement();
}

} // namespace ufo
