//! The real game in a real window. Each test has its own X server, so they run side by side.

mod accessibility;
mod bullet_looks;
mod ending;
mod exits;
mod frames;
mod hot_reload;
mod input;
mod languages;
mod menus;
mod models;
mod mods;
mod play;
mod saves;
mod settings;
mod teaching;
