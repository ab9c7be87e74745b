#include "storage/keys/DiskKeys.h"

#include "engine/config/KeyBinding.h"
#include "model/preset/SoundNames.h"
#include "storage/keys/PresetKeys.h"

#include <algorithm>
#include <iterator>

namespace ufo {

namespace {

Keys SplitKeys(SplitRules& split, const Preset& preset)
{
    return {
        Key{"into", PickField{&split.into, "disk", IdsOf(preset.disks), PickField::Form::One},
            "The kind of the pieces."}
            .Required(),
        {"count", NumberField{&split.count, Whole(1, 12)}, "How many pieces."},
        {"speed", NumberField{&split.speed, {0, 50}}, "m/s at which they fly apart."},
    };
}

/// Each is written only if it is not at its default.
Keys BodyKeys(DiskKind& disk)
{
    static constexpr std::array<std::string_view, 4> kBodies{"free", "fixed", "sensor", "none"};
    static constexpr std::array<std::string_view, 3> kShots{"hit", "pass", "touch"};
    static const DiskKind kPlain;
    return {
        Key{"body", WordOf(disk.body, kBodies),
            "Only its own steps move a `fixed` one, and its `lifetime` is an hour unless given. A "
            "`sensor` passes through others, and "
            "still tells of `collided`. With `none` it meets nothing."}
            .WrittenIf(disk.body != kPlain.body),
        Key{"height", NumberField{&disk.heightMetres, {0, kSize.max}},
            "Of a box, in metres. With 0 it is square."}
            .WrittenIf(disk.heightMetres > 0),
        Key{"mass", NumberField{&disk.massKilograms, {0, 10000}},
            "Kilograms. With 0 it has one for each square metre."}
            .WrittenIf(disk.massKilograms > 0),
        Key{"drag", NumberField{&disk.drag, {0, 10}},
            "The share of its speed and spin that it loses each second, bit by bit."}
            .WrittenIf(disk.drag > 0),
        Key{"friction", NumberField{&disk.friction, {0, 10}},
            "As in Box2D: 0 is ice, and 1 is rubber."}
            .WrittenIf(disk.friction != kPlain.friction),
        Key{"shot", WordOf(disk.shot, kShots),
            "Whether a click strikes it, passes through, or does no harm and sets off `when: "
            "touched`."}
            .WrittenIf(disk.shot != kPlain.shot),
        Key{"face", FlagField{&disk.facesCourse},
            "It turns its right side to its course. `tilt` is added to that."}
            .WrittenIf(disk.facesCourse),
        Key{"layer", NumberField{&disk.layer, Whole(-100, 100)},
            "A higher one is drawn on top, and is shot first. Below 0 it lies behind the HUD."}
            .WrittenIf(disk.layer != 0),
    };
}

Keys LookKeys(DiskKind& disk)
{
    constexpr std::size_t kMostFrames = 64;
    static const DiskKind kPlain;
    return {
        Key{"frames", TextsField{&disk.frames, kMostFrames},
            "In place of `image`: pictures that are played in a loop."}
            .Excludes("image")
            .WrittenIf(!disk.frames.empty()),
        Key{"fps", NumberField{&disk.framesASecond, {0.1, 60}}, "Frames a second."}.WrittenIf(
            disk.framesASecond != kPlain.framesASecond),
        Key{"glow", NumberField{&disk.glow, {0, 2}},
            "How brightly the air around it shines. 0 is not at all."}
            .WrittenIf(disk.glow != kPlain.glow),
        Key{"text", LocalTextField{&disk.text},
            "Written on it, dark or light to suit its `color`. `{ID}` shows a counter."}
            .WrittenIf(!disk.text.In(Language::English).empty()),
        SoundsKey(disk.sounds, "As at the top, for what concerns this disk."),
    };
}

Keys KnockKeys(DiskKind& disk, const Preset& preset)
{
    return {
        Key{"knock", NumberField{&disk.knockSpeed, {0, 50}},
            "m/s at which a shot well off its centre, or a shockwave, sends it away, or sends its "
            "`wreck`."}
            .WrittenIf(disk.knockSpeed > 0),
        Key{"wreck", PickField{&disk.wreck, "disk", IdsOf(preset.disks), PickField::Form::One},
            "When it is destroyed, a disk of this kind takes its place and its size, and its "
            "picture if that has none."}
            .NotedIn(disk.wreckMention)
            .WrittenIf(!disk.wreck.empty()),
        Key{"ram", NumberField{&disk.ramHits, Whole(0, 100)},
            "Hits that it deals to an enemy that it runs into. An enemy rams only just after a "
            "`knock`."}
            .WrittenIf(disk.ramHits > 0),
    };
}

} // namespace

Key SoundsKey(Sounds& sounds, std::string_view help)
{
    return Key{"sounds", TextMapField{&sounds, kMostEntries, kSoundNames}, help}.WrittenIf(
        !sounds.empty());
}

Keys DiskKeys(DiskKind& disk, const Preset& preset, const ScriptKeys& script)
{
    Keys keys{
        Key{"color", ColourField{&disk.colour}, "Tints the hull, the glow and the shards."}
            .Or("colour")
            .Required()
            .Unless("image")
            .Unless("frames"),
        Key{"image", TextField{&disk.image, {}, "picture"},
            "An SVG, PNG, JPEG or WebP file beside the preset, or the name of a built-in picture. "
            "It is drawn "
            "in place of the `shape`, which stays the hit area."}
            .WrittenIf(!disk.image.empty()),
        {"shape", WordOf(disk.shape, kShapeNames), "The outline, which is also the hit area."},
        {"size", RangeField{&disk.sizeMetres, kSize}, "Width in metres."},
        {"speed", NumberField{&disk.speedFactor, kFactor}, "Multiplies the round's speed."},
        {"gravity", NumberField{&disk.gravityFactor, {0, 3}}, "Multiplies the world's gravity."},
        {"points", NumberField{&disk.points, Whole(-kPoints.max, kPoints.max)},
         "What a hit is worth before bonuses."},
        {"bounce", NumberField{&disk.bounce, kFraction}, kBounceHelp},
        {"tilt", RangeField{&disk.tiltDegrees, {-360, 360}}, "Degrees anticlockwise, at launch."},
        {"spin", RangeField{&disk.spinDegrees, {-3600, 3600}}, "Degrees a second."},
        {"lifetime", NumberField{&disk.lifetimeSeconds, {0.1, 3600}},
         "Seconds until it counts as escaped."},
        {"friendly", FlagField{&disk.isFriendly},
         "Not to be shot: a hit costs its points and the streak. Bursts and cards spare it."},
        Key{"resident", FlagField{&disk.isResident},
            "A friend that lives on the field: shots pass through it, no round waits for it, and "
            "it stays from round to round."}
            .WrittenIf(disk.isResident),
        Key{"boss", LocalTextField{&disk.boss},
            "A name. It gets a health bar, which shows its `armour`."}
            .WrittenIf(disk.IsBoss()),
        Key{"shield", NumberField{&disk.shieldMetres, {0, 100}},
            "Enemies within this many metres cannot be harmed, unless they have a shield too."}
            .WrittenIf(disk.shieldMetres > 0),
        Key{"armour", NumberField{&disk.armour, Whole(0, 100)}, "Hits that it survives."}.Or(
            "armor"),
        {"burst", NumberField{&disk.burstMetres, {0, 100}},
         "When it breaks, it strikes the disks within this many metres of its centre."},
        Key{"split", GroupField{SplitKeys(disk.split, preset)}, "Breaks into other disks."}
            .WrittenIf(!disk.split.into.empty()),
    };
    std::ranges::move(BodyKeys(disk), std::back_inserter(keys));
    std::ranges::move(KnockKeys(disk, preset), std::back_inserter(keys));
    std::ranges::move(LookKeys(disk), std::back_inserter(keys));
    keys.push_back(script.Steps("flight", disk.flight,
                                "They run in order from its launch. When they end, it flies on."));
    keys.push_back(
        script.Rules(disk.rules, "They hear what concerns this disk, and what concerns no disk."));
    return keys;
}

} // namespace ufo
