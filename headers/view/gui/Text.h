#pragma once

#include "engine/config/Strings.h"
#include "model/Profile.h"
#include "view/hand/FanLayout.h"

namespace ufo {

/// Every line of the interface. A test holds this list and both string files in step.
namespace Text {

// Menus
constexpr TextId Tagline{"tagline"};
constexpr TextId Play{"play"};
constexpr TextId ChoosePreset{"choose-preset"};
constexpr TextId Games{"games"};
constexpr TextId Examples{"examples"};
constexpr TextId HowToPlay{"how-to-play"};
constexpr TextId Settings{"settings"};
constexpr TextId Quit{"quit"};
constexpr TextId Back{"back"};
constexpr TextId More{"more"};
constexpr TextId Best{"best"};
constexpr TextId OwnPresets{"own-presets"};
constexpr TextId OwnPresetsInPage{"own-presets-in-page"};
constexpr TextId ExamplesHint{"examples-hint"};
constexpr TextId ExamplesHintInPage{"examples-hint-in-page"};
constexpr TextId Paused{"paused"};
constexpr TextId Resume{"resume"};
constexpr TextId Restart{"restart"};
constexpr TextId WithKey{"with-key"};
constexpr TextId WatchAgain{"watch-again"};
constexpr TextId ReplayPaused{"replay-paused"};
constexpr TextId Menu{"menu"};
constexpr TextId EndRun{"end-run"};
constexpr TextId EndRunHint{"end-run-hint"};
constexpr TextId KeepRun{"keep-run"};
constexpr TextId EndIt{"end-it"};
constexpr TextId Volume{"volume"};
constexpr TextId Fullscreen{"fullscreen"};
constexpr TextId Calm{"calm"};
constexpr TextId LanguageLabel{"language-label"};
constexpr TextId LanguageName{"language-name"};
constexpr TextId On{"is-on"};
constexpr TextId Off{"is-off"};

// How to play
constexpr TextId HowShoot{"how-shoot"};
constexpr TextId HowShootBody{"how-shoot-body"};
constexpr TextId HowQuota{"how-quota"};
constexpr TextId HowQuotaBody{"how-quota-body"};
constexpr TextId HowStreak{"how-streak"};
constexpr TextId HowStreakBody{"how-streak-body"};
constexpr TextId HowChain{"how-chain"};
constexpr TextId HowChainBody{"how-chain-body"};
constexpr TextId HowFriend{"how-friend"};
constexpr TextId HowFriendBody{"how-friend-body"};
constexpr TextId HowCards{"how-cards"};
constexpr TextId HowCardsBody{"how-cards-body"};
constexpr TextId HowKeys{"how-keys"};
constexpr TextId HowShootTouch{"how-shoot-touch"};
constexpr TextId HowCardsTouch{"how-cards-touch"};
constexpr TextId HowTouch{"how-touch"};

// During play
constexpr TextId Score{"score"};
constexpr TextId Streak{"streak"};
constexpr TextId Round{"round"};
constexpr TextId RoundOf{"round-of"};
constexpr TextId RoundTitled{"round-titled"};
constexpr TextId TrialOf{"trial-of"};
constexpr TextId HitsSoFar{"hits-so-far"};
constexpr TextId TrialNumber{"trial-number"};
constexpr TextId SecondsLeft{"seconds-left"};
constexpr TextId LeftToClear{"left-to-clear"};
constexpr TextId Quota{"quota"};
constexpr TextId Shells{"shells"};
constexpr TextId NoShells{"no-shells"};
constexpr TextId Energy{"energy"};
constexpr TextId ForColour{"for-colour"};
constexpr TextId ForSize{"for-size"};
constexpr TextId ForSpeed{"for-speed"};
constexpr TextId ForCombo{"for-combo"};
constexpr TextId ForCard{"for-card"};
constexpr TextId ForStreak{"for-streak"};
constexpr TextId Double{"double"};
constexpr TextId Chain{"chain"};
constexpr TextId BankShot{"bank-shot"};
constexpr TextId ReplayBadge{"replay-badge"};
constexpr TextId PracticeBadge{"practice-badge"};
constexpr TextId ToBeat{"to-beat"};
constexpr TextId AheadBy{"ahead-by"};

// The draft
constexpr TextId RoundPassed{"round-passed"};
constexpr TextId PerfectRound{"perfect-round"};
constexpr TextId Forgiven{"forgiven"};
constexpr TextId StillForgiven{"still-forgiven"};
constexpr TextId YourDeck{"your-deck"};
constexpr TextId PickCard{"pick-card"};
constexpr TextId PickReward{"pick-reward"};
constexpr TextId RelicOffer{"relic-offer"};
constexpr TextId Next{"next"};
constexpr TextId NextQuota{"next-quota"};
constexpr TextId Skip{"skip"};

// Results
constexpr TextId Completed{"completed"};
constexpr TextId Failed{"failed"};
constexpr TextId Stopped{"stopped"};
constexpr TextId Lost{"lost"};
constexpr TextId NewRecord{"new-record"};
constexpr TextId NotCounted{"not-counted"};
constexpr TextId RoundReached{"round-reached"};
constexpr TextId Hits{"hits"};
constexpr TextId Accuracy{"accuracy"};
constexpr TextId BestStreak{"best-streak"};
constexpr TextId RecentRuns{"recent-runs"};
constexpr TextId NoRuns{"no-runs"};
constexpr TextId SeedLine{"seed-line"};
constexpr TextId OwnTitle{"own-title"};
constexpr TextId MusicVolume{"music-volume"};
constexpr TextId SpeedAssist{"speed-assist"};
constexpr TextId AimAssist{"aim-assist"};
constexpr TextId AssistHint{"assist-hint"};
constexpr TextId AssistedNote{"assisted-note"};
constexpr TextId CardJammed{"card-jammed"};
constexpr TextId CardTooDear{"card-too-dear"};
constexpr TextId CardUseless{"card-useless"};
constexpr TextId RoundWaits{"round-waits"};
constexpr TextId QuotaOutOfReach{"quota-out-of-reach"};
constexpr TextId PickRoute{"pick-route"};
constexpr TextId RankNumber{"rank-number"};
constexpr TextId RankTitled{"rank-titled"};
constexpr TextId RankLocked{"rank-locked"};
constexpr TextId Daily{"daily"};
constexpr TextId DailyHint{"daily-hint"};
constexpr TextId DailyBest{"daily-best"};
constexpr TextId DailyLine{"daily-line"};
constexpr TextId NextUnlock{"next-unlock"};
constexpr TextId AllUnlocked{"all-unlocked"};
constexpr TextId Practise{"practise"};
constexpr TextId EarlierScores{"earlier-scores"};
constexpr TextId IsUnlocked{"is-unlocked"};
constexpr TextId NeedsWins{"needs-wins"};
constexpr TextId NeedsRound{"needs-round"};
constexpr TextId WentWell{"went-well"};
constexpr TextId WhatNext{"what-next"};
constexpr TextId Furthest{"furthest"};
constexpr TextId Praise{"praise"};
constexpr TextId SteadyAim{"steady-aim"};
constexpr TextId RankOpened{"rank-opened"};
constexpr TextId NewlyUnlocked{"newly-unlocked"};
constexpr TextId ToUnlock{"to-unlock"};
constexpr TextId WinToOpen{"win-to-open"};
constexpr TextId TryDaily{"try-daily"};
constexpr TextId NextRank{"next-rank"};
constexpr TextId SeedLineInWorkshop{"seed-line-in-workshop"};
constexpr TextId PlayAgain{"play-again"};
constexpr TextId Challenge{"challenge"};
constexpr TextId ChallengeWon{"challenge-won"};
constexpr TextId ChallengeLost{"challenge-lost"};
constexpr TextId ReplayEnded{"replay-ended"};
constexpr TextId ReplayNote{"replay-note"};
constexpr TextId PracticeWon{"practice-won"};
constexpr TextId PracticeNote{"practice-note"};
constexpr TextId Losses{"losses"};
constexpr TextId LossRound{"loss-round"};
constexpr TextId LossUnnamed{"loss-unnamed"};
constexpr TextId SameSeed{"same-seed"};

// Messages
constexpr TextId PresetErrors{"preset-errors"};
constexpr TextId PresetErrorsInGame{"preset-errors-in-game"};
constexpr TextId Close{"close"};
constexpr TextId Reloaded{"reloaded"};
constexpr TextId ProfileDamaged{"profile-damaged"};
constexpr TextId ProfileNewer{"profile-newer"};
constexpr TextId NotSaved{"not-saved"};
constexpr TextId Diverged{"diverged"};
constexpr TextId Recorded{"recorded"};
constexpr TextId Copied{"copied"};

// The inspector
constexpr TextId TabTick{"tab-tick"};
constexpr TextId TabPools{"tab-pools"};
constexpr TextId TabActions{"tab-actions"};
constexpr TextId TabMail{"tab-mail"};
constexpr TextId TabObject{"tab-object"};
constexpr TextId TabSteps{"tab-steps"};
constexpr TextId Lesson{"lesson"};
constexpr TextId Run{"run"};
constexpr TextId Hold{"hold"};
constexpr TextId StepBack{"step-back"};
constexpr TextId Step{"step"};
constexpr TextId NextEvent{"next-event"};
constexpr TextId Speed{"speed"};
constexpr TextId Launches{"launches"};
constexpr TextId Cards{"cards"};
constexpr TextId TickNumber{"tick-number"};
constexpr TextId TickOf{"tick-of"};
constexpr TextId Seeking{"seeking"};
constexpr TextId TickTotal{"tick-total"};
constexpr TextId TimeScale{"time-scale"};
constexpr TextId Shapes{"shapes"};
constexpr TextId Velocities{"velocities"};
constexpr TextId Contacts{"contacts"};
constexpr TextId SpatialIndex{"spatial-index"};
constexpr TextId Examined{"examined"};
constexpr TextId SlotUsed{"slot-used"};
constexpr TextId SlotFree{"slot-free"};
constexpr TextId SlotLocked{"slot-locked"};
constexpr TextId SlotExpiring{"slot-expiring"};
constexpr TextId PoolCounts{"pool-counts"};
constexpr TextId PoolReuse{"pool-reuse"};
constexpr TextId FirstSlots{"first-slots"};
constexpr TextId AndMore{"and-more"};
constexpr TextId Waiting{"waiting"};
constexpr TextId JustAdded{"just-added"};
constexpr TextId Running{"running"};
constexpr TextId Finished{"finished"};
constexpr TextId Posted{"posted"};
constexpr TextId Delivered{"delivered"};
constexpr TextId Nobody{"nobody"};
constexpr TextId ClickADisk{"click-a-disk"};
constexpr TextId Components{"components"};
constexpr TextId NotInSky{"not-in-sky"};
constexpr TextId Story{"story"};
constexpr TextId StepsOf{"steps-of"};
constexpr TextId ClickForSteps{"click-for-steps"};
constexpr TextId OtherSteps{"other-steps"};
constexpr TextId Counters{"counters"};
constexpr TextId RulesFired{"rules-fired"};

} // namespace Text

} // namespace ufo
