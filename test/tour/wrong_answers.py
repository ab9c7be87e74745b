"""Plausible mistakes. Each is the right answer with one part replaced, and must get that status."""

WRONG = {
    "00": [
        ("failed", "Saucer& saucer)\n{", "Saucer saucer)\n{"),
        ("crashed", "return *m_saucers.back();", "Saucer copy = *m_saucers.back(); Saucer* it = &copy; return *it;"),
    ],
    "01": [
        ("failed", "std::max(1.0F, m_playback.speed)", "m_playback.speed"),
        ("failed", "kMostTicksAFrame * std::max(1.0F, m_playback.speed)", "32"),
    ],
    "02": [
        ("failed", "gui.Take(InputEvent::Kind::RightPress)", "gui.IsPending(InputEvent::Kind::RightPress)"),
        ("failed", "PlayCard(0,", "PlayCard(1,"),
    ],
    "03": [
        ("crashed", "locked != free.end() ? **locked : *free.back()", "*free[locked - free.begin()]"),
        ("failed", "*free.back()", "*free.front()"),
    ],
    "04": [
        ("failed", "if (!m_step->HasEnded())", "static int updates = 0; if (++updates % 2 != 0)"),
        ("failed", "--m_timesLeft == 0", "m_timesLeft-- == 0"),
        ("crashed", "if (m_step == nullptr)\n            m_step = m_make();", ""),
        ("hung", "if (!m_step->HasEnded())\n            return;", "while (!m_step->HasEnded()) {}"),
    ],
    "05": [
        ("failed", "motion.velocity - n * (2 * along)", "motion.velocity * -1"),
        ("failed", "n * (2 * along)", "n * along"),
    ],
    "06": [
        ("failed", "void Init() override { x = ship.x; }", "void Init() override { x = 100; }"),
        ("failed", "IPostTick", "IUpdate", "PostTick(", "Update("),
    ],
    "07": [
        ("failed", "object->armour ?", "object->attributes->kind->armour > 0 ?"),
        ("failed", "change * 0.5F : change", "Vec2{} : change"),
    ],
    "08": [
        ("failed", "m_hits(mail.Subscribe<DiskHit>(*this))", "m_hits()"),
        ("failed", "(*this))\n    {}", "(*this))\n    { Subscription local = std::move(m_escapes); }"),
    ],
    "09": [
        ("failed", "area.min.x - m_widest", "area.min.x"),
        ("failed", " && LeftOf(*item) <= area.max.x", ""),
    ],
    "10": [
        ("failed", "1 - 0.2F / std::abs(steps)", "1 - 0.2F / steps"),
        ("failed", "1 - 0.2F / std::abs(steps)", "0.8F"),
    ],
    "11": [
        ("failed", "armour: 1", "armour: 2"),
        ("failed", "trials: 3", "count: 3"),
        ("failed", "points:", "pionts:"),
    ],
    "12": [
        ("failed", "m_state.streak /= 2", "m_state.streak = (m_state.streak + 1) / 2"),
        ("failed", "if (!m_state.modifiers.isStreakSafe)", ""),
    ],
    "13": [
        ("failed", "Tools().flight.SetVelocity(*disk, ", "disk->motion->velocity = ("),
        ("crashed", "if (GameObject* disk = Disk())", "GameObject* disk = Disk();"),
    ],
    "A1": [
        ("failed", "void Start() override\n    {\n        m_ageSeconds = 0;", "void Start() override\n    {"),
        ("failed", "Lerp(1.0F, m_keep, share)", "Lerp(1.0F, Drawn(kKeep), share)"),
        ("failed", "float m_keep = 0;", "static inline float m_keep = 0;"),
        ("failed", "FinishWith(", "FinishWith(0 * "),
    ],
    "A2": [
        ("failed", " * m_game.state.modifiers.timeScale", ""),
        ("failed", "m_ages.clear();\n        m_score", "m_score"),
    ],
    "A3": [
        ("failed", "m_star.Bounds().Overlaps(m_basket)", "m_basket.Contains(m_star.position)"),
        ("failed", "if (m_lives == 0)\n            return;", ""),
        ("crashed", "[&gui = m_gui, &keys = m_keys, seed = m_seed + 1]", "[this]", "(gui, keys, seed)",
         "(m_gui, m_keys, m_seed)"),
    ],
}
