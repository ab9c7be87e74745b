#pragma once

#include "engine/ObjectId.h"
#include "engine/gui/Gui.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/Events.h"
#include "model/game/ReadOnlyScene.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

// The inspector's panels. Each paints one part of the scene, which it reads as const.

/// Writes a panel's rows from the top down, and drops those that no longer fit.
class Sheet
{
public:
    Sheet(Gui& gui, const Box& box) : m_gui(gui), m_box(box) {}

    void Heading(std::string_view text);
    /// A name on the left, and its value on the right.
    void Row(std::string_view name, std::string_view value, Colour colour);
    void Note(std::string_view text);
    /// Room for a picture of that height.
    Box Take(float height);

    int RowsLeft() const;
    Gui& Widgets() { return m_gui; }

private:
    Gui& m_gui;
    Box m_box; ///< What is left.
};

void PaintTickPanel(Sheet& sheet, const ReadOnlyScene& scene);
void PaintPoolsPanel(Sheet& sheet, const ReadOnlyScene& scene, const ObjectPoolManager& viewPools);
void PaintActionsPanel(Sheet& sheet, const ReadOnlyScene& scene);
void PaintMailPanel(Sheet& sheet, const ReadOnlyScene& scene);
void PaintObjectPanel(Sheet& sheet, const ReadOnlyScene& scene, ObjectId id);

/// The chosen disk's running steps, the round's, the counters, and the rules that have just fired.
void PaintStepsPanel(Sheet& sheet, const ReadOnlyScene& scene, ObjectId id);
/// Where the disk will go if nothing touches it, as far as its running steps tell.
std::vector<Vec2> PathAheadOf(const ReadOnlyScene& scene, const GameObject& disk);

/// The disks that a letter is about. Most name one, and the other is None.
std::array<ObjectId, 2> DisksIn(const GameEvent& event);
/// "#12"
std::string Tag(ObjectId id);

} // namespace ufo
