//! Describes a sandbox, and starts its run.

use super::{
    augment_spec::AugmentSpec,
    subject::{Subject, YARD_ID, add_attacker},
};
use ashroot_content::{Behavior, BossFight, Content, RoomTemplate, augment::Augment};
use ashroot_core::ids::Depth;
use ashroot_level::dungeon::{FloorError, RunSetup, look_up};
use ashroot_sim::run::{Command, Run};
use std::sync::Arc;

/// What to try, where, and with what. The default is an ordinary run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sandbox {
    pub subject: Option<Subject>,
    /// The one room to play in. Without it, a subject that needs a room gets the yard.
    pub room: Option<String>,
    /// The realm to begin in.
    pub realm: Option<String>,
    /// The weapon that replaces the hero's own.
    pub weapon: Option<String>,
    /// The augments that are worn from the start. The hero gets slots for them, up to four.
    pub augments: Vec<AugmentSpec>,
}

impl Sandbox {
    /// The most augments that can be worn.
    pub const MAX_AUGMENTS: usize = 4;

    /// A boss of a realm in its arena, or in the yard if the arena is carved from rock.
    pub fn of_boss(fight: BossFight, realm_id: &str) -> Self {
        let subject = fight.arena.is_none().then(|| Subject::Enemy(fight.boss.to_owned()));
        Self {
            subject,
            room: fight.arena.map(str::to_owned),
            realm: Some(realm_id.to_owned()),
            ..Self::default()
        }
    }

    pub fn of_pattern(pattern_id: &str) -> Self {
        Self { subject: Some(Subject::Pattern(pattern_id.to_owned())), ..Self::default() }
    }

    /// An enemy that runs one node of a behavior once. That enemy is added to the content.
    pub(crate) fn of_one_attack(content: &mut Content, behavior_id: &str, node: &Behavior) -> Self {
        Self { subject: Some(add_attacker(content, behavior_id, node)), ..Self::default() }
    }

    /// Starts the run. `yard` is an empty, walled room.
    pub fn start(
        &self,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: RunSetup,
    ) -> Result<Run, FloorError> {
        self.start_with_prepared_content(self.prepare_content(content, yard, &setup)?, setup)
    }

    /// The content that the run is played with, and that [`Run::reload`] needs.
    pub fn prepare_content(
        &self,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &RunSetup,
    ) -> Result<Arc<Content>, FloorError> {
        let mut content = content.clone();
        let hero = setup.hero_id(&content)?.to_owned();
        if let Some(weapon) = &self.weapon {
            look_up(&content.weapons, "weapons", weapon)?;
            Arc::make_mut(&mut content).heroes.entry(hero.clone()).or_default().weapon = weapon.clone();
        }
        let slots = self.augments.len().min(Self::MAX_AUGMENTS) as u32;
        if slots > content.heroes[&hero].augment_slots {
            Arc::make_mut(&mut content).heroes.entry(hero).or_default().augment_slots = slots;
        }
        if let Some(realm) = &self.realm {
            look_up(&content.realms, "realms", realm)?;
            // A single room is on the first floor. A realm that the mode lacks also becomes the first floor.
            let is_single_room = self.room.is_some() || self.subject.is_some();
            if is_single_room || !content.modes[&setup.mode].floors.contains(realm) {
                let mode = Arc::make_mut(&mut content).modes.entry(setup.mode.clone()).or_default();
                mode.floors[0].clone_from(realm);
            }
        }
        if let Some(subject) = &self.subject {
            subject.apply_to_content(Arc::make_mut(&mut content), yard, &setup.mode)?;
        }
        Ok(content)
    }

    pub(super) fn start_with_prepared_content(
        &self,
        content: Arc<Content>,
        setup: RunSetup,
    ) -> Result<Run, FloorError> {
        let augments: Vec<Augment> =
            self.augments.iter().map(|spec| spec.augment(&content)).collect::<Result<_, _>>()?;
        let gift = self.subject.as_ref().map_or(Ok(None), |subject| subject.gift(&content))?;
        let needs_room = self.subject.as_ref().is_some_and(Subject::needs_room);
        let mut run = match self.room.as_deref().or(needs_room.then_some(YARD_ID)) {
            Some(room) => Run::single_room(content, setup, room)?,
            None => Run::new(content, setup)?,
        };
        let realm_depth = run.mode().floors.iter().position(|realm| Some(realm) == self.realm.as_ref());
        if let Some(depth @ 1..) = realm_depth {
            run = run.with_floor(Depth(depth as u32))?;
        }
        if let Some(offer) = gift {
            // Giving fails only for an id that the content lacks, which `gift` has ruled out.
            let _ = run.command(&Command::Give(offer));
        }
        Ok(run.with_augments(augments))
    }
}
