//! Tests of the shipped content, of the rules through their public items, and of the real binary.
//!
//! They are one crate, so that the engine is linked once.
#![cfg(test)]

mod arsenal;
mod attacks;
mod augments;
mod bequests;
mod bestiary;
mod bosses;
mod bot;
mod bullets;
mod catalogue;
mod commands;
mod companion;
mod content_faults;
mod content_limits;
mod content_slips;
mod damage;
#[cfg(target_os = "linux")]
mod editor;
mod enemies;
mod fairness;
mod floors;
mod flow;
mod formats;
#[cfg(target_os = "linux")]
mod frames;
mod generators;
mod hazards;
mod items;
mod lab;
mod long_runs;
mod mods;
mod movement;
mod outcomes;
mod overwrites;
mod plain_text;
mod proofs;
mod quests;
mod realms;
mod relics;
mod reloads;
mod replays;
mod resaves;
mod rig;
mod rooms;
mod runs;
mod saves;
mod scenes;
mod set_pieces;
mod settings;
mod shoulder;
mod sound;
mod story;
mod swarms;
mod trade;
mod trees;
mod tryouts;
mod tutorial;
mod waves;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod window_exits;
#[cfg(target_os = "linux")]
mod window_input;
#[cfg(target_os = "linux")]
mod window_keeping;
#[cfg(target_os = "linux")]
mod window_menus;
#[cfg(target_os = "linux")]
mod window_settings;
mod zipped_mods;
