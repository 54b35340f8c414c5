//! What a floor offers: the pedestals of its scenes, and the stands that are found a place afterwards.

use super::site::Site;
use crate::{
    augment::Forge,
    dungeon::{Floor, Lock, Offer, Plan, Room, RoomKind, RoomTemplate},
    loot::{Price, Stand, Ware},
    math::{Vec3, apart, heading, right_of, unit, yaw_of},
    seed::Dice,
    space::Tile,
};

/// Relics to choose one from.
const CHOICES: usize = 3;
/// Metres between two stands, and from a room's centre to the arc of them.
const SPACING: f32 = 2.6;
const ARC: f32 = 5.5;

pub(super) struct Wares<'a> {
    plan: &'a Plan<'a>,
    /// For the realm's treasure pool, and for its boss pool.
    forges: [Forge<'a>; 2],
}

impl<'a> Wares<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let forges = [&plan.realm.treasure_pool, &plan.realm.boss_pool]
            .map(|pool| Forge::new(&plan.content.pools[pool]));
        Self { plan, forges }
    }

    /// Fills the pedestals at a room's loot markers.
    pub fn stock(&mut self, room: &mut Room) {
        let plan = self.plan;
        let mut dice = plan.seed.derive("loot", room.id.0 as u64).dice();
        let is_grand = matches!(room.kind, RoomKind::Boss | RoomKind::Altar);
        let mut relics = if is_grand { self.relics(&mut dice) } else { Vec::new() };
        let row = [0.0, -4.0, 4.0].map(|x| Vec3::x() * x);
        let places = plan.template(room).map_or(&row[..], |scene| &scene.loot);
        let share = plan.realm.altar_price;
        let price =
            if room.kind == RoomKind::Altar && share > 0.0 { Price::Health(share) } else { Price::Free };
        for &point in places.iter().take(RoomTemplate::markers_of(room.kind).1) {
            let ware =
                relics.pop().or_else(|| self.augment(is_grand || room.kind == RoomKind::Secret, &mut dice));
            room.offers.extend(ware.map(|ware| Offer {
                at: room.placement.apply(point),
                stand: Stand::Pedestal,
                ware,
                price,
            }));
        }
    }

    /// Adds crates and, with builds, the shop, the challenges, the locked rooms' relics and a companion.
    pub fn set_stands(&mut self, floor: &mut Floor) {
        let (plan, mut dice) = (self.plan, self.plan.seed.derive("stands", 0).dice());
        if floor.rooms.len() == 1 {
            return;
        }
        let has_shop = floor.rooms.iter().any(|room| room.kind == RoomKind::Shop);
        for room in (0..floor.rooms.len()).filter(|_| plan.mode.builds.enabled) {
            let is_locked = floor.rooms[room]
                .doors
                .iter()
                .any(|door| floor.link(door.link).lock == Lock::Key && floor.rooms[room].doors.len() == 1);
            let relics =
                self.relics(&mut dice).into_iter().map(|relic| (Stand::Pedestal, relic, Price::Free));
            match floor.rooms[room].kind {
                RoomKind::Shop => arrange(floor, room, self.shop(&mut dice)),
                RoomKind::Start if !has_shop => arrange(floor, room, self.shop(&mut dice)),
                RoomKind::Challenge => {
                    let mut wares: Vec<_> = relics.collect();
                    wares.insert(wares.len() / 2, (Stand::Stump, Ware::Challenge, Price::Free));
                    arrange(floor, room, wares);
                }
                RoomKind::Treasure if is_locked => flank(floor, room, relics.map(|relic| relic.1)),
                _ => {}
            }
        }
        let mut rooms: Vec<usize> =
            (0..floor.rooms.len()).filter(|&room| floor.rooms[room].kind == RoomKind::Combat).collect();
        dice.shuffle(&mut rooms);
        rooms.push(0);
        for (index, (stand, ware)) in self.finds(&mut dice).into_iter().enumerate() {
            let way = heading(dice.around(std::f32::consts::PI)) * ARC;
            let rooms = rooms.iter().cycle().skip(index % (rooms.len() - 1).max(1)).take(rooms.len());
            let place = rooms
                .into_iter()
                .find_map(|&room| Some((room, place(floor, room, floor.rooms[room].centre + way)?)));
            place
                .into_iter()
                .for_each(|(room, at)| floor.rooms[room].offers.push(Offer::free(at, stand, ware.clone())));
        }
    }

    /// What lies in the fights.
    fn finds(&self, dice: &mut Dice) -> Vec<(Stand, Ware)> {
        let (spoils, builds) = (&self.plan.mode.spoils, &self.plan.mode.builds);
        let mut finds: Vec<_> = (0..spoils.weapon_crates)
            .filter_map(|_| Some((Stand::WeaponCrate, self.weapon(dice)?)))
            .collect();
        finds.extend(
            (0..spoils.health_crates).map(|_| (Stand::HealthCrate, Ware::Health(spoils.crate_health))),
        );
        let companion = dice
            .pick(&builds.companions)
            .filter(|_| builds.enabled && self.plan.depth.0 + 1 >= builds.companion_floor);
        finds.extend(companion.map(|name| (Stand::Stump, Ware::Companion(name.clone()))));
        finds
    }

    fn shop(&mut self, dice: &mut Dice) -> Vec<(Stand, Ware, Price)> {
        let Plan { content, mode, depth, .. } = self.plan;
        let (builds, mut wares) = (&mode.builds, Vec::<(Stand, Ware, f32)>::new());
        for _ in 0..builds.shop_items {
            let is_new = |name: &str| {
                wares.iter().all(|ware| !matches!(&ware.1, Ware::Item(item) if item.name() == name))
            };
            let item = dice.file(&content.items, |name, kind| kind.weight * f32::from(is_new(name)));
            wares.extend(item.map(|name| {
                (Stand::Stall, Ware::Item(crate::loot::Item::named(name)), content.items[name].price as f32)
            }));
        }
        wares.push((Stand::Merchant, Ware::Health(mode.spoils.crate_health), builds.health_price as f32));
        wares.extend(self.weapon(dice).map(|weapon| (Stand::Stall, weapon, builds.weapon_price as f32)));
        if let Some(ware) = self.augment(true, dice) {
            let price =
                ware.augment().map_or(0.0, |augment| augment.baseline.0 as f32 * builds.augment_price);
            wares.push((Stand::Stall, ware, price));
        }
        wares.extend([
            (Stand::Anvil, Ware::Reroll, builds.reroll_price as f32),
            (Stand::Anvil, Ware::Raise, builds.raise_price as f32),
        ]);
        wares
            .into_iter()
            .map(|(stand, ware, price)| (stand, ware, Price::Amber(builds.price_at(price, *depth))))
            .collect()
    }

    fn augment(&mut self, is_rich: bool, dice: &mut Dice) -> Option<Ware> {
        self.forges[usize::from(is_rich)].roll(dice.seed(), self.plan.depth).map(Ware::Augment)
    }

    fn weapon(&self, dice: &mut Dice) -> Option<Ware> {
        dice.file(&self.plan.content.weapons, |_, weapon| weapon.weight)
            .map(|name| Ware::Weapon(name.to_owned()))
    }

    /// Different ones; none without builds.
    fn relics(&self, dice: &mut Dice) -> Vec<Ware> {
        let mut drawn: Vec<&str> = Vec::new();
        for _ in (0..CHOICES).filter(|_| self.plan.mode.builds.enabled) {
            drawn.extend(dice.file(&self.plan.content.relics, |name, relic| {
                relic.weight * f32::from(!drawn.contains(&name))
            }));
        }
        drawn.into_iter().map(|name| Ware::Relic(name.to_owned())).collect()
    }
}

/// In an arc round the room's centre that faces its first door.
fn arrange(floor: &mut Floor, room: usize, wares: Vec<(Stand, Ware, Price)>) {
    let (centre, middle) = (floor.rooms[room].centre, (wares.len() as f32 - 1.0) / 2.0);
    let away = floor.rooms[room].doors.first().map_or(0.0, |door| yaw_of(centre - door.at));
    for (index, (stand, ware, price)) in wares.into_iter().enumerate() {
        let near = centre + heading(away + (index as f32 - middle) * (SPACING + 0.5) / ARC) * ARC;
        let at = place(floor, room, near);
        floor.rooms[room].offers.extend(at.map(|at| Offer { at, stand, ware, price }));
    }
}

/// Puts the first ware on a room's one pedestal, and the others on either side of it.
fn flank(floor: &mut Floor, room: usize, mut wares: impl Iterator<Item = Ware>) {
    let door = floor.rooms[room].doors[0].at;
    let (Some(middle), Some(ware)) = (floor.rooms[room].offers.first_mut(), wares.next()) else { return };
    middle.ware = ware;
    let (middle, aside) = (middle.at, right_of(unit(middle.at - door)) * (SPACING + 0.4));
    for (ware, near) in wares.zip([middle + aside, middle - aside]) {
        let at = place(floor, room, near);
        floor.rooms[room].offers.extend(at.map(|at| Offer::free(at, Stand::Pedestal, ware)));
    }
}

/// The nearest place to a point where a stand has open, safe ground all round, and is in nobody's way.
fn place(floor: &Floor, room: usize, near: Vec3) -> Option<Vec3> {
    let (room, ground) = (&floor.rooms[room], &floor.ground);
    let site = Site { room, ground, exit: floor.exit.at };
    let suits = |at: Vec3| {
        room.depth_inside(at) > 3.0
            && site.is_spare(at, SPACING - 1.8)
            && room.hazards.iter().all(|hazard| hazard.gap(at) > 1.5)
            && room.spawn_points.iter().all(|&point| apart(point, at) > 1.6)
            && ground.is_roomy(Tile::at(at))
            && site.is_level(at, 1.4, false)
    };
    [3, 20]
        .into_iter()
        .find_map(|metres| ground.nearest_walkable_where(near, metres, suits))
        .map(|tile| ground.footing(tile))
}
