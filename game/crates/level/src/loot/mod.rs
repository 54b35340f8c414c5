//! What a floor has to give: items, containers and the offers on its pedestals.

mod item;
mod offer;

pub use item::{Container, ContainerKind, Item, POT_RADIUS};
pub use offer::{Offer, PedestalKind, Price, WeaponDrop};
