//! The real game in a real window. Each test has its own X server, so they run side by side.

mod bullet_looks;
mod exits;
mod frames;
mod hot_reload;
mod input;
mod menus;
mod models;
mod mods;
mod play;
mod saves;
mod settings;
mod teaching;
