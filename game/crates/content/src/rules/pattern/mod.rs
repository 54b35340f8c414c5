//! Bullet patterns: the language that designers write, its checks, and the program that the rules run.

mod bullet;
mod compile;
mod definition;
mod formation;
mod formula_text;
mod group;
pub mod program;
mod relative;
mod validate;
mod walk;

pub use bullet::{BulletClass, BulletKind, Height, SingleBullet};
pub use definition::{Part, Pattern};
pub use formation::{Aim, Formation, FormationPlane, Muzzle, MuzzleNodes, Offset};
pub use formula_text::{FormulaCount, FormulaSpan, FormulaText};
pub use group::{BulletGroup, Stage};
pub use relative::{DirectionBase, DriftAxis, SpeedBase};
pub use walk::PatternNode;
