//! Which sound answers which event.

use ashroot_sim::{
    arsenal::Source,
    loot::{CacheKind, Item, ItemEffect, Ware},
    math::{Vec3, apart},
    menace::Kind,
    run::{Event, Outcome, Run},
};

/// Metres within which spikes are heard.
const NEAR: f32 = 9.0;

/// The sounds the game asks for by name; each is a file in `sounds/`.
#[derive(Clone, Copy, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    Beat,
    Chain,
    Jump,
    Land,
    Dash,
    Miss,
    Hurt,
    Graze,
    Appear,
    WindUp,
    Volley,
    Hit,
    Phase,
    Kill,
    DoorsShut,
    DoorsOpen,
    Take,
    Descend,
    Win,
    Lose,
    Pickup,
    Chest,
    Shatter,
    Unlock,
    Fuse,
    Blast,
    Spikes,
    Launch,
    Snare,
    Wave,
    Swing,
    Block,
    Deflect,
    RaiseShield,
    Heal,
    Buff,
    Vanish,
    TimeStop,
    Relic,
    Amber,
    Forge,
    Switch,
    Critical,
    Lob,
    LaserCharge,
    Laser,
    Rush,
    Rumble,
    Quake,
    Roar,
    Ward,
    Summon,
    Acorn,
    #[strum(serialize = "steps/stone")]
    StoneStep,
    #[strum(serialize = "steps/water")]
    WaterStep,
    #[strum(serialize = "menu/move")]
    Move,
    #[strum(serialize = "menu/choose")]
    Choose,
    #[strum(serialize = "menu/lesson")]
    Lesson,
}

impl Cue {
    pub(super) fn stem(self) -> String {
        <&str>::from(self).to_owned()
    }
}

/// The cue of an event that is always heard alike, and its place unless it is in the player's head.
pub(super) fn cue_of(event: &Event, run: &Run) -> Option<(Cue, Option<Vec3>)> {
    Some(match *event {
        Event::Jumped => (Cue::Jump, None),
        Event::Landed { .. } => (Cue::Land, None),
        Event::Dashed => (Cue::Dash, None),
        Event::Missed { at } => (Cue::Miss, Some(at)),
        Event::Hurt { .. } => (Cue::Hurt, None),
        Event::EnemyAppeared { id, .. }
            if run.state().enemies.iter().any(|it| it.id == id && it.is_entering) =>
        {
            (Cue::Roar, None)
        }
        Event::EnemyAppeared { at, .. } => (Cue::Appear, Some(at)),
        Event::Menaced { at, kind: Kind::Rush, .. } => (Cue::WindUp, Some(at)),
        Event::Menaced { at, kind: Kind::Bomb, .. } => (Cue::Lob, Some(at)),
        Event::Menaced { at, kind: Kind::Beam, .. } => (Cue::LaserCharge, Some(at)),
        Event::Menaced { .. } => (Cue::Rumble, None),
        Event::Unleashed { at, kind: Kind::Bomb } | Event::Blast { at } => (Cue::Blast, Some(at)),
        Event::Unleashed { at, kind: Kind::Beam } => (Cue::Laser, Some(at)),
        Event::Unleashed { at, kind: Kind::Rush } => (Cue::Rush, Some(at)),
        Event::Unleashed { .. } => (Cue::Quake, None),
        Event::Warded { at, .. } => (Cue::Ward, Some(at)),
        Event::Summoned { at } => (Cue::Summon, Some(at)),
        Event::EnemyHealed { at, .. } => (Cue::Heal, Some(at)),
        Event::EnemyHurt { source: Source::Critical, .. } => (Cue::Critical, None),
        Event::EnemyHurt { .. } => (Cue::Hit, None),
        Event::Deflected { at } => (Cue::Deflect, Some(at)),
        Event::PhaseChanged { .. } => (Cue::Phase, None),
        Event::EnemyDied { at, .. } => (Cue::Kill, Some(at)),
        Event::Swung => (Cue::Swing, None),
        Event::RaisedShield => (Cue::RaiseShield, None),
        Event::Blocked { .. } => (Cue::Block, None),
        Event::Healed { .. } => (Cue::Heal, None),
        Event::Switched => (Cue::Switch, None),
        Event::Threw { at } => (Cue::Acorn, Some(at)),
        Event::Used { ref item } => match run.content().items.get(item)?.effect {
            ItemEffect::Invisibility(_) => (Cue::Vanish, None),
            ItemEffect::TimeStop(_) => (Cue::TimeStop, None),
            ItemEffect::Boost(_) | ItemEffect::Orbs { .. } => (Cue::Buff, None),
            _ => return None,
        },
        Event::DoorsShut => (Cue::DoorsShut, None),
        Event::DoorsOpened => (Cue::DoorsOpen, None),
        Event::Took { ware: Ware::Relic(_), .. } => (Cue::Relic, None),
        Event::Took { ware: Ware::Reroll | Ware::Raise, .. } | Event::Salvaged { .. } => (Cue::Forge, None),
        Event::Took { .. } => (Cue::Take, None),
        Event::PickedUp { item: Item::Amber(_), .. } => (Cue::Amber, None),
        Event::PickedUp { .. } => (Cue::Pickup, None),
        Event::Opened { kind: CacheKind::Chest, at } => (Cue::Chest, Some(at)),
        Event::Opened { at, .. } => (Cue::Shatter, Some(at)),
        Event::Unlocked { .. } => (Cue::Unlock, None),
        Event::Lit { at } => (Cue::Fuse, Some(at)),
        Event::Rose { at } if apart(at, run.state().player.body.feet) < NEAR => (Cue::Spikes, Some(at)),
        Event::Launched => (Cue::Launch, None),
        Event::Snared { .. } => (Cue::Snare, None),
        Event::Wave => (Cue::Wave, None),
        Event::Descended | Event::Travelled => (Cue::Descend, None),
        Event::Ended(Outcome::Won) => (Cue::Win, None),
        Event::Ended(Outcome::Died) => (Cue::Lose, None),
        _ => return None,
    })
}
