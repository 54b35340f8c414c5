//! Runs of the shipped content, most of them played by the bot.

mod bot;
mod classic;
mod outcomes;
mod sandbox;
mod tutorial;
mod two_players;
