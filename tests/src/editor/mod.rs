//! The real editor, under Xvfb.

mod augments;
mod files;
mod mods;
mod panels;
