//! The real editor, under Xvfb.

mod files;
mod mods;
mod panels;
