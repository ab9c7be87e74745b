#pragma once

#include "app/App.h"
#include "app/Options.h"
#include "engine/math/Vec2.h"
#include "tools/ReplayCheck.h"

#include <optional>
#include <string>

namespace ufo {

/// The App inside a page. The browser calls each frame, and the page's controls act between frames.
class PageGame final : public App
{
public:
    PageGame(const GameOptions& game, const WindowOptions& window);

    using App::GameCanvas;
    using App::IsPlaying;
    using App::ReopenRenderer;
    using App::View;

    /// Has the next frame painted, though the game is still.
    void NoteChange() { m_hasChanged = true; }
    /// Each throws InputError for a bad file.
    void Play(const std::string& nameOrPath, int round = 1);
    /// The verdict is a worker's: there is one Director, so no second game can run beside this.
    void Watch(const std::string& file, const ReplayVerdict& verdict);
    /// Goes on with the edited file, from the first disk of the current round.
    void ShowEdit(const std::string& file);

    /// The file that is being played. Empty in the menu and in a replay.
    std::string PlayedFile();
    /// The line of that file which defines the disk at a point of the window.
    std::optional<int> LineOfDiskAt(int x, int y);
    /// The game so far, or in the menu the last one. Empty if there is none.
    std::string ReplayText();

private:
    void Update(const Frame& frame) override;
    bool IsStill() const override { return !m_hasChanged && App::IsStill(); }
    void SkipToFirstDisk();

    bool m_hasChanged = false;
};

} // namespace ufo
