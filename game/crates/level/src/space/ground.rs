//! The floor seen from above, in tiles of one metre: for paths, maps and checks.

use super::{CollisionWorld, Cylinder, STEP_HEIGHT};
use ashroot_core::math::{Vec3, distance_xz, up};
use serde::{Deserialize, Serialize};

/// The ledge a jump is counted on to reach, in metres.
pub(super) const JUMP: f32 = 1.4;
/// A tile where this fits is good for large enemies too.
const BULKY: Cylinder = Cylinder { radius: 0.9, ..Cylinder::PLAYER };
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The square metre whose least corner is at `x`, `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub x: i32,
    pub z: i32,
}

/// How the player gets to a tile from the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    #[default]
    Never,
    Jumping,
    Walking,
}

/// Heights and ways for a rectangle of tiles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NavGrid {
    corner: Tile,
    columns: i32,
    patches: Vec<Patch>,
}

/// A floor has up to 200,000, so each is stored as its height and one byte of flags.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "(Option<f32>, u8)", into = "(Option<f32>, u8)")]
struct Patch {
    /// Where feet would be, if anywhere.
    height: Option<f32>,
    reach: Reach,
    is_surveyed: bool,
    roomy: bool,
    /// A bit for each of `SIDES` that can be walked through.
    open: u8,
}

impl Tile {
    pub fn at(point: Vec3) -> Self {
        Self { x: point.x.floor() as i32, z: point.z.floor() as i32 }
    }

    pub fn shifted(self, (x, z): (i32, i32)) -> Self {
        Self { x: self.x + x, z: self.z + z }
    }

    pub fn centre(self, height: f32) -> Vec3 {
        Vec3::new(self.x as f32 + 0.5, height, self.z as f32 + 0.5)
    }
}

impl NavGrid {
    /// Surveys the tiles from `min` up to `max`, as far as they can be reached from `start`.
    pub fn survey(terrain: CollisionWorld, min: Vec3, max: Vec3, start: Vec3) -> Self {
        Self::survey_from(terrain, min, max, &[start])
    }

    pub fn survey_from(terrain: CollisionWorld, min: Vec3, max: Vec3, starts: &[Vec3]) -> Self {
        let (corner, end) = (Tile::at(min), Tile::at(max));
        let (columns, rows) = ((end.x - corner.x).max(0), (end.z - corner.z).max(0));
        let mut ground = Self { corner, columns, patches: vec![Patch::default(); (columns * rows) as usize] };
        let starts = starts.iter().copied().map(Tile::at).collect();
        let walked = ground.flood(terrain, starts, Reach::Walking, can_walk);
        ground.flood(terrain, walked, Reach::Jumping, can_jump);
        ground
    }

    pub fn reach(&self, tile: Tile) -> Reach {
        self.patch(tile).reach
    }

    /// The height of the ground at a tile, if there is any in or beside the player's reach.
    pub fn height(&self, tile: Tile) -> Option<f32> {
        self.patch(tile).height
    }

    /// Where feet stand at the centre of a tile.
    pub fn footing(&self, tile: Tile) -> Vec3 {
        tile.centre(self.height(tile).unwrap_or_default())
    }

    /// The tile nearest to `point` that can be walked to, within `metres` along each axis.
    pub fn nearest_walkable(&self, point: Vec3, metres: i32) -> Option<Tile> {
        self.nearest_walkable_where(point, metres, |_| true)
    }

    /// The same, among the tiles whose footing `suits`.
    pub fn nearest_walkable_where(
        &self,
        point: Vec3,
        metres: i32,
        suits: impl Fn(Vec3) -> bool,
    ) -> Option<Tile> {
        let here = Tile::at(point);
        let cost = |tile: &Tile| {
            let footing = self.footing(*tile);
            distance_xz(footing, point) + (footing.y - point.y).abs()
        };
        (-metres..=metres)
            .flat_map(|z| (-metres..=metres).map(move |x| here.shifted((x, z))))
            .filter(|&tile| self.reach(tile) == Reach::Walking && suits(self.footing(tile)))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The first tile, and how many columns and rows there are.
    pub fn extent(&self) -> (Tile, i32, i32) {
        (self.corner, self.columns, self.patches.len() as i32 / self.columns.max(1))
    }

    /// Square metres that can be walked to.
    pub fn walkable_area(&self) -> usize {
        self.patches.iter().filter(|patch| patch.reach == Reach::Walking).count()
    }

    pub fn is_roomy(&self, tile: Tile) -> bool {
        self.patch(tile).roomy
    }

    /// The tiles one step away, and whether the step is diagonal. No step cuts a corner.
    pub(super) fn steps(&self, from: Tile) -> impl Iterator<Item = (Tile, bool)> {
        let open = |tile: Tile, side: usize| self.patch(tile).open & (1 << side) != 0;
        (0..4).filter(move |&side| open(from, side)).flat_map(move |side| {
            let (ahead, turn) = (from.shifted(SIDES[side]), (side + 1) % 4);
            let diagonal = open(ahead, turn) && open(from, turn) && open(from.shifted(SIDES[turn]), side);
            [Some((ahead, false)), diagonal.then(|| (ahead.shifted(SIDES[turn]), true))].into_iter().flatten()
        })
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let (x, z) = (tile.x.checked_sub(self.corner.x)?, tile.z.checked_sub(self.corner.z)?);
        let (_, columns, rows) = self.extent();
        ((0..columns).contains(&x) && (0..rows).contains(&z)).then(|| (z * columns + x) as usize)
    }

    fn patch(&self, tile: Tile) -> Patch {
        self.index(tile).map(|index| self.patches[index]).unwrap_or_default()
    }

    /// The index of a tile that has ground. Each is surveyed when first asked for, so solid rock costs nothing.
    fn ground_at(&mut self, terrain: CollisionWorld, tile: Tile) -> Option<usize> {
        let index = self.index(tile)?;
        if !self.patches[index].is_surveyed {
            self.patches[index] = Patch::survey(terrain, tile);
        }
        self.patches[index].height.map(|_| index)
    }

    /// Spreads `reach` from `found` over every edge that `passes`, and returns all it covers.
    fn flood(
        &mut self,
        terrain: CollisionWorld,
        mut found: Vec<Tile>,
        reach: Reach,
        passes: impl Fn(CollisionWorld, Vec3, Vec3) -> bool,
    ) -> Vec<Tile> {
        let mut next = 0;
        while let Some(&here) = found.get(next) {
            next += 1;
            let Some(from) = self.ground_at(terrain, here) else { continue };
            for (side, there) in SIDES.map(|side| here.shifted(side)).into_iter().enumerate() {
                let Some(to) = self.ground_at(terrain, there) else { continue };
                let new = self.patches[to].reach == Reach::Never;
                let settled = self.patches[from].open & (1 << side) != 0 || (!new && reach == Reach::Jumping);
                if settled || !passes(terrain, self.footing(here), self.footing(there)) {
                    continue;
                }
                if reach == Reach::Walking {
                    self.patches[from].open |= 1 << side;
                    self.patches[from].reach = reach;
                    self.patches[to].open |= 1 << ((side + 2) % 4);
                }
                if new {
                    self.patches[to].reach = reach;
                    found.push(there);
                }
            }
        }
        found
    }
}

impl Patch {
    /// The ground of a tile is the lowest top that the player fits on.
    fn survey(terrain: CollisionWorld, tile: Tile) -> Self {
        let mut lowest = None::<f32>;
        terrain.each_column(tile.centre(0.0), Cylinder::PLAYER.radius, |column| {
            let feet = tile.centre(column.top);
            if lowest.is_none_or(|lowest| column.top < lowest) && Cylinder::PLAYER.fits(terrain, feet) {
                lowest = Some(column.top);
            }
        });
        let height =
            lowest.map(|y| Cylinder::PLAYER.support(terrain, tile.centre(y)).map_or(y, |s| s.max(y)));
        let roomy = height.is_some_and(|y| BULKY.fits(terrain, tile.centre(y + 0.2)));
        Self { height, roomy, is_surveyed: true, ..Self::default() }
    }
}

impl From<Patch> for (Option<f32>, u8) {
    fn from(Patch { height, reach, is_surveyed, roomy, open }: Patch) -> Self {
        (height, open | (reach as u8) << 4 | u8::from(is_surveyed) << 6 | u8::from(roomy) << 7)
    }
}

impl From<(Option<f32>, u8)> for Patch {
    fn from((height, flags): (Option<f32>, u8)) -> Self {
        let reach = [Reach::Never, Reach::Jumping, Reach::Walking, Reach::Never][usize::from(flags >> 4 & 3)];
        Self { height, reach, is_surveyed: flags & 64 != 0, roomy: flags & 128 != 0, open: flags & 15 }
    }
}

/// Whether the player can walk from one footing to the next and back.
fn can_walk(terrain: CollisionWorld, a: Vec3, b: Vec3) -> bool {
    let mut half_way = (a + b) / 2.0;
    let Some(height) = Cylinder::PLAYER.support(terrain, half_way) else { return false };
    half_way.y = height;
    [a, b].iter().all(|end| (end.y - height).abs() <= STEP_HEIGHT + 1e-3)
        && Cylinder::PLAYER.fits(terrain, half_way)
}

fn can_jump(terrain: CollisionWorld, from: Vec3, to: Vec3) -> bool {
    let half_way = (from + to) / 2.0;
    let over = |rise: f32| Cylinder::PLAYER.fits(terrain, half_way + up(rise - half_way.y));
    to.y <= from.y + JUMP + STEP_HEIGHT && (over(from.y.max(to.y)) || over(from.y + JUMP))
}
