//! The images of the screens: icons and pictures from files, and the maps, runes and shapes that are painted in code.

pub(super) mod canvas;
pub(super) mod floor_map;
pub(super) mod icon_cache;
pub(super) mod map_ground;
pub(super) mod map_symbols;
pub(super) mod map_texture;
pub(super) mod rune_icons;
pub(super) mod screen_textures;
