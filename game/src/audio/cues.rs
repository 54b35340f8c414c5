//! The sounds that the game asks for by name, and the event that plays each.

use ashroot_content::{Content, ItemEffect};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::loot::{ContainerKind, Item, Offer};
use ashroot_sim::{
    event::{EnemyDamageSource, Event, Outcome},
    run::PlayerView,
    special_attack::SpecialAttackKind,
};
use strum::VariantArray;

/// Rising spikes are heard within this many metres.
const SPIKES_RANGE: f32 = 9.0;

/// A sound that the game asks for by name. The variant's name in snake case is the id of a file in `sounds/`.
#[derive(Clone, Copy, PartialEq, strum_macros::IntoStaticStr, strum_macros::VariantArray)]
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
    Parry,
    BulletBreak,
    BulletSplit,
    BulletAim,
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
    #[strum(serialize = "menu/click")]
    Click,
}

impl Cue {
    /// The ids of the sounds that every content folder must have.
    pub fn required_ids() -> impl Iterator<Item = String> {
        Self::VARIANTS.iter().filter(|cue| cue.stand_in().is_none()).map(|cue| cue.sound_id())
    }

    /// The id of the sound to play, which is that of the stand-in if the content lacks the cue's own.
    pub(super) fn sound_id_in(self, content: &Content) -> String {
        self.stand_in().filter(|_| !content.sounds.contains_key(&self.sound_id())).unwrap_or(self).sound_id()
    }

    /// A cue with a stand-in needs no file of its own, so that older content folders still load.
    fn stand_in(self) -> Option<Self> {
        match self {
            Self::Parry => Some(Self::Deflect),
            Self::Click => Some(Self::Beat),
            Self::BulletBreak => Some(Self::Shatter),
            Self::BulletSplit | Self::BulletAim => Some(Self::Volley),
            _ => None,
        }
    }

    pub(super) fn sound_id(self) -> String {
        <&str>::from(self).to_owned()
    }
}

/// The cue of an event that always sounds the same, and its position in the world if it has one.
pub(super) fn cue_for_event(event: &Event, view: PlayerView) -> Option<(Cue, Option<Vec3>)> {
    Some(match *event {
        Event::Jumped { .. } => (Cue::Jump, None),
        Event::Landed { .. } => (Cue::Land, None),
        Event::Dashed { .. } => (Cue::Dash, None),
        Event::ShotHitWall { position, .. } => (Cue::Miss, Some(position)),
        Event::PlayerHurt { .. } => (Cue::Hurt, None),
        Event::EnemyAppeared { id, .. }
            if view.world().enemies.iter().any(|enemy| enemy.id == id && enemy.is_entering) =>
        {
            (Cue::Roar, None)
        }
        Event::EnemyAppeared { position, .. } => (Cue::Appear, Some(position)),
        Event::SpecialAttackTelegraphed {
            position,
            kind: SpecialAttackKind::Rush | SpecialAttackKind::Stomp,
            ..
        } => (Cue::WindUp, Some(position)),
        Event::SpecialAttackTelegraphed { position, kind: SpecialAttackKind::Lob, .. } => {
            (Cue::Lob, Some(position))
        }
        Event::SpecialAttackTelegraphed { position, kind: SpecialAttackKind::Laser, .. } => {
            (Cue::LaserCharge, Some(position))
        }
        Event::SpecialAttackTelegraphed { .. } => (Cue::Rumble, None),
        Event::SpecialAttackFired { position, kind: SpecialAttackKind::Lob | SpecialAttackKind::Stomp }
        | Event::BombExploded { position } => (Cue::Blast, Some(position)),
        Event::SpecialAttackFired { position, kind: SpecialAttackKind::Laser } => {
            (Cue::Laser, Some(position))
        }
        Event::SpecialAttackFired { position, kind: SpecialAttackKind::Rush } => (Cue::Rush, Some(position)),
        Event::SpecialAttackFired { .. } => (Cue::Quake, None),
        Event::EnemyShielded { position, .. } => (Cue::Ward, Some(position)),
        Event::Summoned { position } => (Cue::Summon, Some(position)),
        Event::EnemyHealed { position, .. } => (Cue::Heal, Some(position)),
        Event::BrokeWeakPoint { position, .. } => (Cue::Shatter, Some(position)),
        Event::ArenaShook => (Cue::Rumble, None),
        Event::ArenaChanged => (Cue::Quake, None),
        Event::EnemyHurt { source: EnemyDamageSource::Critical, .. } | Event::HitWeakPoint { .. } => {
            (Cue::Critical, None)
        }
        Event::EnemyHurt { .. } => (Cue::Hit, None),
        Event::Deflected { position } => (Cue::Deflect, Some(position)),
        Event::PhaseChanged { .. } => (Cue::Phase, None),
        Event::EnemyDied { position, .. } => (Cue::Kill, Some(position)),
        Event::SwungSword { .. } => (Cue::Swing, None),
        Event::Parried { .. } => (Cue::Parry, None),
        Event::BrokeBullet { position, .. } => (Cue::BulletBreak, Some(position)),
        Event::RaisedShield { .. } => (Cue::RaiseShield, None),
        Event::Blocked { .. } => (Cue::Block, None),
        Event::Healed { health, .. } if health >= Event::NOTABLE_HEAL => (Cue::Heal, None),
        Event::SwitchedSelection { .. } => (Cue::Switch, None),
        Event::CompanionThrew { position, .. } => (Cue::Acorn, Some(position)),
        Event::UsedItem { ref item, .. } => match view.content().items.get(item)?.effect {
            ItemEffect::Invisibility(_) => (Cue::Vanish, None),
            ItemEffect::TimeStop(_) => (Cue::TimeStop, None),
            ItemEffect::Boost(_) | ItemEffect::Orbs { .. } => (Cue::Buff, None),
            _ => return None,
        },
        Event::DoorsClosed => (Cue::DoorsShut, None),
        Event::DoorsOpened => (Cue::DoorsOpen, None),
        Event::TookOffer { offer: Offer::Relic(_), .. } => (Cue::Relic, None),
        Event::TookOffer { offer: Offer::RerollBane | Offer::RaiseRarity | Offer::Engrave, .. }
        | Event::Salvaged { .. } => (Cue::Forge, None),
        Event::TookOffer { .. } => (Cue::Take, None),
        Event::PickedUp { item: Item::Amber(_), .. } => (Cue::Amber, None),
        Event::PickedUp { .. } => (Cue::Pickup, None),
        Event::ContainerOpened { kind: ContainerKind::Chest, position } => (Cue::Chest, Some(position)),
        Event::ContainerOpened { position, .. } => (Cue::Shatter, Some(position)),
        Event::Unlocked { .. } => (Cue::Unlock, None),
        Event::BombThrown { position, .. } => (Cue::Fuse, Some(position)),
        Event::SpikesRose { position } if distance_xz(position, view.player().body.feet) < SPIKES_RANGE => {
            (Cue::Spikes, Some(position))
        }
        Event::Launched { .. } => (Cue::Launch, None),
        Event::PulledUp { .. } => (Cue::Jump, None),
        Event::Snared { .. } => (Cue::Snare, None),
        Event::WaveSpawned => (Cue::Wave, None),
        Event::Descended | Event::Travelled { .. } | Event::Fell { .. } => (Cue::Descend, None),
        Event::Ended(Outcome::Won) => (Cue::Win, None),
        Event::Ended(Outcome::Died) => (Cue::Lose, None),
        _ => return None,
    })
}
