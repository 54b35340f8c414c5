//! The checks of content that need a generator, a nav grid or a grown tree.

use crate::dungeon::Plan;

impl Definition for Realm {
    const FOLDER: &'static str = "realms";

    fn audit(&self, content: &Content, audit: &mut Validator) {
        let has_weight = self.hazards.iter().any(|scatter| scatter.weight > 0.0);
        audit.require(
            has_weight || self.hazards_per_room.max == 0,
            "hazards",
            "needs an entry with a weight above 0",
        );
        audit.require(self.treasure_guards.len() <= 12, "treasure_guards", "has more than 12 entries");
        let (stem, mut proved) = (audit.stem.clone(), Vec::new());
        let uses =
            content.modes.values().flat_map(|mode| (0..).zip(&mode.floors).map(move |floor| (mode, floor)));
        for (mode, (depth, _)) in uses.filter(|(_, (_, realm))| **realm == stem) {
            for difficulty in content.difficulties.values() {
                let plan = Plan::of(content, (&stem, self), mode, difficulty, Depth(depth), Seed(0));
                if proved.contains(&(depth, plan.generator.clone())) {
                    continue;
                }
                match plan.prove() {
                    Ok(()) => proved.push((depth, plan.generator)),
                    Err(Failure::Generator(cause)) => return audit.fault("generator", cause),
                    Err(Failure::Rooms(cause)) => return audit.fault("rooms", cause),
                }
            }
        }
    }
}

impl Definition for RoomList {
    const FOLDER: &'static str = "room_lists";

    fn audit(&self, content: &Content, audit: &mut Validator) {
        let mut inspect = |field: String, name: &str, kind: Option<RoomKind>| {
            // A scene that could not be read has been reported already.
            let Some(room) = content.rooms.get(name) else { return };
            let usage = (name.to_owned(), kind.unwrap_or(room.likely_kind()));
            if audit.fit_rooms.contains(&usage) {
                return;
            }
            let flaws = [room.inspect(usage.1), room.unknown_names(&audit.names)].concat();
            audit.fit_rooms.extend(flaws.is_empty().then_some(usage));
            flaws.iter().for_each(|flaw| audit.fault(&field, format!("rooms/{name}.rgs {}", flaw.text)));
        };
        for kind in RoomKind::ALL {
            for (index, choice) in self.of(kind).iter().enumerate() {
                inspect(format!("{kind}[{index}].name"), &choice.name, Some(kind));
            }
        }
        self.required
            .iter()
            .enumerate()
            .for_each(|(index, name)| inspect(format!("required[{index}]"), name, None));
        for kind in [RoomKind::Start, RoomKind::Boss] {
            let rooms = self.required.iter().filter_map(|name| content.rooms.get(name));
            let count = rooms.filter(|room| room.likely_kind() == kind).count();
            audit.require(count <= 1, "required", format!("has {count} {kind} rooms, and a floor has one"));
        }
    }
}

impl Definition for TreeStyle {
    const FOLDER: &'static str = "trees";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        audit.require(self.girth.tip <= self.girth.trunk, "girth.tip", "is thicker than the trunk");
        if let Some((field, message)) = (0..3).find_map(|seed| self.grow(Seed(seed)).err()) {
            audit.fault(field, message);
        }
    }
}

