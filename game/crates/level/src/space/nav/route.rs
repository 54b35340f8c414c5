//! Pathfinding: finds a route over the nav grid with A*, and follows it.

use super::grid::{NavGrid, NavNode, OffMeshLink, Traversal};
use crate::space::STEP_HEIGHT;
use ashroot_core::math::{Vec3, distance_xz, horizontal, normalize_or_zero};
use pathfinding::directed::astar::astar;
use serde::{Deserialize, Serialize};

/// The costs of a step to a neighbouring tile, in tenths of a metre.
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
/// What a drop, a jump and a climb cost on top of their length, so that a short walk round is taken instead.
const DROP_COST: u32 = 40;
const JUMP_COST: u32 = 70;
/// Multiplies the cost of a step onto a tile that is close to a wall, an edge or a pit.
const CRAMPED_FACTOR: u32 = 4;
/// Multiplies the cost of a step onto a tile that the caller wants to avoid.
const AVOIDED_FACTOR: u32 = 15;
/// A walker has passed a step when it comes within this many metres of it, and is on its level.
const ARRIVAL_DISTANCE: f32 = 0.75;
const ARRIVAL_HEIGHT: f32 = 0.9;
/// Metres within which the two ends of a route are looked for.
const SEARCH_RANGE: i32 = 6;

/// The steps that a walker has still to take, with the next one last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route(Vec<Step>);

/// A point of a route, and how it is reached from the one before.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Step {
    pub position: Vec3,
    pub traversal: Traversal,
}

/// The hardest kind of way that a route may take. Every route may drop off a ledge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agility {
    Walks,
    Jumps,
    Climbs,
}

impl Step {
    /// The horizontal unit vector from a walker to the step.
    pub fn direction_from(&self, feet: Vec3) -> Vec3 {
        normalize_or_zero(horizontal(self.position - feet))
    }

    fn is_passed(&self, feet: Vec3) -> bool {
        let above = feet.y - self.position.y;
        distance_xz(self.position, feet) <= ARRIVAL_DISTANCE
            && above > -ARRIVAL_HEIGHT
            && (above < ARRIVAL_HEIGHT || self.traversal != Traversal::Drop)
    }
}

impl Agility {
    /// Whether a route may end on a node.
    pub fn can_reach(self, node: &NavNode) -> bool {
        if self == Self::Walks { node.is_walkable() } else { node.needs_no_ride() }
    }

    fn can_take(self, link: &OffMeshLink, nav_grid: &NavGrid) -> bool {
        let [from, to] = [link.from, link.to].map(|node| &nav_grid.nodes[node as usize]);
        let needed = match link.traversal {
            Traversal::Walk | Traversal::Drop => Self::Walks,
            Traversal::Jump => Self::Jumps,
            Traversal::Climb => Self::Climbs,
            Traversal::Ride => return false,
        };
        // Whoever has come onto ground that they could not have walked to may jump to get off it.
        if self.can_reach(from) {
            needed <= self && self.can_reach(to)
        } else {
            needed <= self.max(Self::Jumps) && !to.is_pit()
        }
    }
}

impl Route {
    /// Finds a short route that keeps away from walls and edges where it can. The route is empty if there is none.
    pub fn find(nav_grid: &NavGrid, from: Vec3, to: Vec3, agility: Agility) -> Self {
        Self::find_avoiding(nav_grid, from, to, agility, |_| false)
    }

    /// Like [`Self::find`], but takes a long detour to stay off the ground positions for which `is_avoided` holds.
    pub fn find_avoiding(
        nav_grid: &NavGrid,
        from: Vec3,
        to: Vec3,
        agility: Agility,
        is_avoided: impl Fn(Vec3) -> bool,
    ) -> Self {
        let path = find_path(nav_grid, from, to, agility, is_avoided).unwrap_or_default();
        let steps = path.iter().enumerate().rev().map(|(index, &node)| {
            let link =
                nav_grid.links_from(path[index.saturating_sub(1)]).find(|link| link.to as usize == node);
            Step {
                position: nav_grid.nodes[node].position,
                traversal: link.map_or(Traversal::Walk, |link| link.traversal),
            }
        });
        Self(steps.collect())
    }

    /// A straight route, if the whole line is level and away from walls.
    pub fn straight(nav_grid: &NavGrid, from: Vec3, to: Vec3) -> Option<Self> {
        let samples = (distance_xz(from, to) * 2.0).ceil().max(1.0);
        let mut points = (0..=samples as u32).map(|sample| from.lerp(&to, sample as f32 / samples));
        let is_open = |point| {
            let ground = nav_grid.ground_at(point);
            ground.is_some_and(|node| node.has_clearance && (node.position.y - from.y).abs() < STEP_HEIGHT)
        };
        points.all(is_open).then(|| Self(vec![Step { position: to, traversal: Traversal::Walk }]))
    }

    /// Drops the steps that `feet` have passed, and returns the next. There is none at the end, or once the walker has
    /// fallen off the route.
    pub fn follow(&mut self, feet: Vec3) -> Option<Step> {
        while self.0.pop_if(|step| step.is_passed(feet)).is_some() {}
        let next = *self.0.last()?;
        if next.traversal == Traversal::Walk && next.position.y - feet.y > 2.0 * ARRIVAL_HEIGHT {
            self.0.clear();
            return None;
        }
        Some(next)
    }

    /// Drops the next steps while they are within so many metres of `feet`, seen from above.
    pub fn skip_steps_within(&mut self, feet: Vec3, metres: f32) {
        while self.0.pop_if(|step| distance_xz(step.position, feet) < metres).is_some() {}
    }

    /// The metres that are left, seen from above.
    pub fn length(&self) -> f32 {
        self.0.windows(2).map(|pair| distance_xz(pair[0].position, pair[1].position)).sum()
    }
}

/// The indices of the nodes from `from` to `to`, in the order in which they are passed.
fn find_path(
    nav_grid: &NavGrid,
    from: Vec3,
    to: Vec3,
    agility: Agility,
    is_avoided: impl Fn(Vec3) -> bool,
) -> Option<Vec<usize>> {
    // A point in the air stands for the ground under it.
    let nearest = |point: Vec3, is_suitable: &dyn Fn(&NavNode) -> bool| {
        let under = nav_grid.ground_under(point).filter(|node| is_suitable(node) && node.is_in_the_open());
        let point = under.map_or(point, |node| node.position);
        [1, SEARCH_RANGE].into_iter().find_map(|range| {
            let is_near = |node: &NavNode| range > 1 || (node.position.y - point.y).abs() < ARRIVAL_HEIGHT;
            nav_grid.nearest_index(point, range, |node| is_near(node) && is_suitable(node))
        })
    };
    let start = nearest(from, &|node| !node.is_pit())?;
    let goal = nearest(to, &|node| agility.can_reach(node))?;

    let length = |from: usize, to: usize| {
        let offset = (nav_grid.nodes[to].position - nav_grid.nodes[from].position).xz().abs();
        STRAIGHT_COST * offset.max() as u32 + (DIAGONAL_COST - STRAIGHT_COST) * offset.min() as u32
    };
    let cost_factor = |node: &NavNode| {
        let cramped = if node.has_clearance && node.is_in_the_open() { 1 } else { CRAMPED_FACTOR };
        if is_avoided(node.position) { cramped * AVOIDED_FACTOR } else { cramped }
    };
    let (length, cost_factor) = (&length, &cost_factor);
    let successors = |&node: &usize| {
        let walks = walking_neighbors(nav_grid, node).map(|next| (next, 0));
        let links = nav_grid.links_from(node).filter(move |link| agility.can_take(link, nav_grid));
        let links = links.map(|link| {
            (link.to as usize, if link.traversal == Traversal::Drop { DROP_COST } else { JUMP_COST })
        });
        walks
            .chain(links)
            .map(move |(next, extra)| (next, length(node, next) * cost_factor(&nav_grid.nodes[next]) + extra))
    };
    astar(&start, successors, |&node| length(node, goal), |&node| node == goal).map(|(path, _cost)| path)
}

/// The nodes that are one step away on foot, straight on or diagonally. No step cuts a corner.
fn walking_neighbors(nav_grid: &NavGrid, from: usize) -> impl Iterator<Item = usize> {
    let sides = [0, 1, 2, 3].map(|side| nav_grid.neighbor(from, side));
    let diagonals = (0..4).filter_map(move |side| {
        let next_side = (side + 1) % 4;
        let is_corner_open = nav_grid.nodes[sides[next_side]?].is_open(side);
        nav_grid.neighbor(sides[side]?, next_side).filter(|_| is_corner_open)
    });
    sides.into_iter().flatten().chain(diagonals)
}
