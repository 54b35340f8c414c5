//! The floors that the generators make of the shipped content.

mod catalogue;
mod generators;
mod grid;
mod height;
mod realms;
mod set_pieces;
