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
    using App::Sounds;
    using App::View;
    using App::Widgets;

    /// Has the next frame painted, though the game is still.
    void NoteChange() { m_hasChanged = true; }
    /// Each throws InputError for a bad file.
    void Play(const std::string& nameOrPath, int round = 1, const RunChoice& run = {});
    /// The same run, from its file as that is now.
    void Reopen();
    /// The verdict is a worker's: there is one Director, so no second game can run beside this.
    void Watch(const std::string& file, const ReplayVerdict& verdict);
    /// Plays the game again with the edited file, and with the same shots, to the same moment. If
    /// the edit shifts the rounds before this one, it plays this round alone.
    void ShowEdit(const std::string& file);

    /// The file that is being played. Empty in the menu and in a replay.
    std::string PlayedFile();
    /// Marks the disk at a point of the window. Returns the line of that file which it is running,
    /// or else the one that defines it.
    std::optional<int> PickDiskAt(int x, int y);
    /// Null if there is none, or it is gone.
    const GameObject* PickedDisk();
    /// The game so far, or in the menu the last one. Empty if there is none.
    std::string ReplayText();

private:
    /// How far the game is, and what the player has done since it began in `firstRound`.
    struct Moment
    {
        std::optional<int> firstRound; ///< None if it began with a score or cards from before.
        int round = 1;
        int roundTick = 0; ///< When that round began.
        int tick = 0;
        std::vector<Command> commands{};
        // Of the scene that was last brought there.
        int sceneNumber = 0;
        int shownTick = 0;
    };

    Moment CurrentMoment();
    bool PlayEarlierRounds(const PresetFile& file, const Moment& moment);
    void Repeat(const Moment& moment, int fromTick);
    void Update(const Frame& frame) override;
    bool IsStill() const override { return !m_hasChanged && App::IsStill(); }
    void SkipToFirstDisk();

    bool m_hasChanged = false;
    bool m_resumesAfterJump = false;
    std::optional<Moment> m_moment;
    ObjectId m_picked = ObjectId::None;
};

} // namespace ufo
