//! The images that are painted in code: icons, maps and the shapes on the screens.

pub(super) mod canvas;
pub(super) mod floor_map;
pub(super) mod icons;
pub(super) mod map_symbols;
pub(super) mod map_texture;
pub(super) mod portraits;
pub(super) mod screen_textures;
