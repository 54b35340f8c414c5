//! What a floor offers: the pedestals of its scenes, and the stands that are found a place afterwards.

use super::site::Site;
use crate::{
    dungeon::{Floor, Lock, PedestalSpawn, Plan, Room},
    loot::{Offer, PedestalKind, Price},
    space::Tile,
};
use ashroot_content::{RoomKind, RoomTemplate, augment::AugmentRoller};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, normalize_or_zero, right_of, yaw_of},
    seed::Rng,
};

/// Relics to choose one from.
const CHOICES: usize = 3;
/// Metres between two stands, and from a room's centre to the arc of them.
const SPACING: f32 = 2.6;
const ARC: f32 = 5.5;

pub(super) struct Wares<'a> {
    plan: &'a Plan<'a>,
    /// For the realm's treasure pool, and for its boss pool.
    forges: [AugmentRoller<'a>; 2],
}

impl<'a> Wares<'a> {
    pub fn new(plan: &'a Plan<'a>) -> Self {
        let forges = [&plan.realm.treasure_pool, &plan.realm.boss_pool]
            .map(|pool| AugmentRoller::new(&plan.content.pools[pool]));
        Self { plan, forges }
    }

    /// Fills the pedestals at a room's loot markers.
    pub fn stock(&mut self, room: &mut Room) {
        let plan = self.plan;
        let mut dice = plan.seed.derive("loot", room.id.0 as u64).rng();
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
            room.pedestals.extend(ware.map(|ware| PedestalSpawn {
                position: room.placement.apply(point),
                kind: PedestalKind::Pedestal,
                offer: ware,
                price,
            }));
        }
    }

    /// Adds crates and, with builds, the shop, the challenges, the locked rooms' relics and a companion.
    pub fn set_stands(&mut self, floor: &mut Floor) {
        let (plan, mut dice) = (self.plan, self.plan.seed.derive("stands", 0).rng());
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
                self.relics(&mut dice).into_iter().map(|relic| (PedestalKind::Pedestal, relic, Price::Free));
            match floor.rooms[room].kind {
                RoomKind::Shop => arrange(floor, room, self.shop(&mut dice)),
                RoomKind::Start if !has_shop => arrange(floor, room, self.shop(&mut dice)),
                RoomKind::Challenge => {
                    let mut wares: Vec<_> = relics.collect();
                    wares.insert(wares.len() / 2, (PedestalKind::Stump, Offer::Challenge, Price::Free));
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
            let way = heading(dice.plus_minus(std::f32::consts::PI)) * ARC;
            let rooms = rooms.iter().cycle().skip(index % (rooms.len() - 1).max(1)).take(rooms.len());
            let place = rooms
                .into_iter()
                .find_map(|&room| Some((room, place(floor, room, floor.rooms[room].center + way)?)));
            place.into_iter().for_each(|(room, at)| {
                floor.rooms[room].pedestals.push(PedestalSpawn::free(at, stand, ware.clone()))
            });
        }
    }

    /// What lies in the fights.
    fn finds(&self, dice: &mut Rng) -> Vec<(PedestalKind, Offer)> {
        let (spoils, builds) = (&self.plan.mode.spoils, &self.plan.mode.builds);
        let mut finds: Vec<_> = (0..spoils.weapon_crates)
            .filter_map(|_| Some((PedestalKind::WeaponCrate, self.weapon(dice)?)))
            .collect();
        finds.extend(
            (0..spoils.health_crates)
                .map(|_| (PedestalKind::HealthCrate, Offer::Health(spoils.crate_health))),
        );
        let companion = dice
            .pick(&builds.companions)
            .filter(|_| builds.enabled && self.plan.depth.0 + 1 >= builds.companion_floor);
        finds.extend(companion.map(|name| (PedestalKind::Stump, Offer::Companion(name.clone()))));
        finds
    }

    fn shop(&mut self, dice: &mut Rng) -> Vec<(PedestalKind, Offer, Price)> {
        let Plan { content, mode, depth, .. } = self.plan;
        let (builds, mut wares) = (&mode.builds, Vec::<(PedestalKind, Offer, f32)>::new());
        for _ in 0..builds.shop_items {
            let is_new = |name: &str| {
                wares.iter().all(|ware| !matches!(&ware.1, Offer::Item(item) if item.name() == name))
            };
            let item = dice.weighted_id(&content.items, |name, kind| kind.weight * f32::from(is_new(name)));
            wares.extend(item.map(|name| {
                (
                    PedestalKind::Stall,
                    Offer::Item(crate::loot::Item::named(name)),
                    content.items[name].price as f32,
                )
            }));
        }
        wares.push((
            PedestalKind::Merchant,
            Offer::Health(mode.spoils.crate_health),
            builds.health_price as f32,
        ));
        wares.extend(
            self.weapon(dice).map(|weapon| (PedestalKind::Stall, weapon, builds.weapon_price as f32)),
        );
        if let Some(ware) = self.augment(true, dice) {
            let price =
                ware.augment().map_or(0.0, |augment| augment.baseline.0 as f32 * builds.augment_price);
            wares.push((PedestalKind::Stall, ware, price));
        }
        wares.extend([
            (PedestalKind::Anvil, Offer::Reroll, builds.reroll_price as f32),
            (PedestalKind::Anvil, Offer::Raise, builds.raise_price as f32),
        ]);
        wares
            .into_iter()
            .map(|(stand, ware, price)| (stand, ware, Price::Amber(builds.price_at(price, *depth))))
            .collect()
    }

    fn augment(&mut self, is_rich: bool, dice: &mut Rng) -> Option<Offer> {
        self.forges[usize::from(is_rich)].roll(dice.seed(), self.plan.depth).map(Offer::Augment)
    }

    fn weapon(&self, dice: &mut Rng) -> Option<Offer> {
        dice.weighted_id(&self.plan.content.weapons, |_, weapon| weapon.weight)
            .map(|name| Offer::Weapon(name.to_owned()))
    }

    /// Different ones; none without builds.
    fn relics(&self, dice: &mut Rng) -> Vec<Offer> {
        let mut drawn: Vec<&str> = Vec::new();
        for _ in (0..CHOICES).filter(|_| self.plan.mode.builds.enabled) {
            drawn.extend(dice.weighted_id(&self.plan.content.relics, |name, relic| {
                relic.weight * f32::from(!drawn.contains(&name))
            }));
        }
        drawn.into_iter().map(|name| Offer::Relic(name.to_owned())).collect()
    }
}

/// In an arc round the room's centre that faces its first door.
fn arrange(floor: &mut Floor, room: usize, wares: Vec<(PedestalKind, Offer, Price)>) {
    let (centre, middle) = (floor.rooms[room].center, (wares.len() as f32 - 1.0) / 2.0);
    let away = floor.rooms[room].doors.first().map_or(0.0, |door| yaw_of(centre - door.position));
    for (index, (stand, ware, price)) in wares.into_iter().enumerate() {
        let near = centre + heading(away + (index as f32 - middle) * (SPACING + 0.5) / ARC) * ARC;
        let at = place(floor, room, near);
        floor.rooms[room].pedestals.extend(at.map(|at| PedestalSpawn {
            position: at,
            kind: stand,
            offer: ware,
            price,
        }));
    }
}

/// Puts the first ware on a room's one pedestal, and the others on either side of it.
fn flank(floor: &mut Floor, room: usize, mut wares: impl Iterator<Item = Offer>) {
    let door = floor.rooms[room].doors[0].position;
    let (Some(middle), Some(ware)) = (floor.rooms[room].pedestals.first_mut(), wares.next()) else { return };
    middle.offer = ware;
    let (middle, aside) =
        (middle.position, right_of(normalize_or_zero(middle.position - door)) * (SPACING + 0.4));
    for (ware, near) in wares.zip([middle + aside, middle - aside]) {
        let at = place(floor, room, near);
        floor.rooms[room]
            .pedestals
            .extend(at.map(|at| PedestalSpawn::free(at, PedestalKind::Pedestal, ware)));
    }
}

/// The nearest place to a point where a stand has open, safe ground all round, and is in nobody's way.
fn place(floor: &Floor, room: usize, near: Vec3) -> Option<Vec3> {
    let (room, ground) = (&floor.rooms[room], &floor.nav_grid);
    let site = Site { room, ground, exit: floor.exit.position };
    let suits = |at: Vec3| {
        room.distance_inside(at) > 3.0
            && site.is_spare(at, SPACING - 1.8)
            && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 1.5)
            && room.spawn_points.iter().all(|&point| distance_xz(point, at) > 1.6)
            && ground.is_roomy(Tile::at(at))
            && site.is_level(at, 1.4, false)
    };
    [3, 20]
        .into_iter()
        .find_map(|metres| ground.nearest_walkable_where(near, metres, suits))
        .map(|tile| ground.footing(tile))
}
