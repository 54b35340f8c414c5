//! One tick of the rules: every system, in order.

use crate::{
    context::TickContext,
    correction::Correction,
    event::Event,
    input::Input,
    systems::*,
    world::{World, living, living_mut},
};

/// Runs the systems once, and says whether the players have taken the exit to the next floor.
///
/// `correction` is given only in the playback of a recording that the rules no longer reproduce.
pub(crate) fn tick(
    world: &mut World,
    inputs: &[Input],
    correction: Option<&Correction>,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> bool {
    let World { players, enemies, projectiles, floor_state, loot, progress, outcome, .. } = world;
    for (index, player) in players.iter_mut().enumerate() {
        player.previous_input = player.input;
        player.input = inputs.get(index).copied().unwrap_or_default();
    }

    // The players act.
    let collision = context.collision(floor_state);
    arena::settle(players, enemies, projectiles, floor_state, context, events);
    platforms::move_bodies(players, enemies, collision, context);
    for player in living_mut(players) {
        rooms::travel_by_map(player, floor_state, context, events);
        player_movement::move_player(player, collision, context.hero, events);
        player_movement::push_out_of_obstacles(player, enemies, loot, floor_state, context);
        reactions::run_down_effects(player, context);
        shield::update(player, context, events);
        beat::advance(player, context, events);
        weapons::fire(player, enemies, projectiles, collision, context, events);
        beat::adjust_tempo(player, enemies, context, events);
        sword::swing(player, enemies, projectiles, collision, context, events);
    }
    items::run_down_time_stop(players, projectiles);
    if let Some(intruder) = rooms::enter_rooms(players, floor_state, context, events) {
        fights::start(intruder, players, enemies, projectiles, floor_state, context, events);
    }
    let collision = context.collision(floor_state);
    for player in living_mut(players) {
        items::select_and_use(player, projectiles, collision, context, events);
    }

    // The enemies act, and the players' attacks land.
    enemy_ai::update(enemies, projectiles, players, floor_state, context, events);
    for player in living_mut(players) {
        companions::update(player, enemies, projectiles, floor_state, context, events);
    }
    bombs::burn_fuses(&mut projectiles.bombs, players, enemies, floor_state, loot, context, events);
    breakables::shoot_down(projectiles, players, enemies, collision, context, events);
    shots::move_shots(&mut projectiles.shots, players, enemies, collision, context, events);
    for player in living_mut(players) {
        weapons::count_hit_streak(player, events);
        orbs::spin(player, enemies, &mut projectiles.bullets, context, events);
    }
    reaction_effects::pulse_patches(&mut projectiles.patches, enemies, context, events);
    if let Some(correction) = correction {
        correction.keep_enemies_alive(enemies);
    }
    enemy_damage::change_phases(enemies, projectiles, context, events);
    enemy_death::remove_dead(enemies, projectiles, players, loot, floor_state, context, events);

    heat::update(enemies, projectiles, players, floor_state, context, events);

    // The enemies' attacks land.
    for player in living_mut(players) {
        shield::stop_bullets(player, &mut projectiles.bullets, context.hero, events);
    }
    bullets::move_bullets(projectiles, players, collision, context, events);
    platforms::stop_bullets(&mut projectiles.bullets, collision);
    progress.peak_bullets = progress.peak_bullets.max(projectiles.bullets.len());
    special_attacks::update(projectiles, players, enemies, collision, context, events);
    hazards::announce_spikes(players, context, events);
    for player in living_mut(players) {
        hazards::touch_hazards(player, loot, context, events);
        falls::update(player, floor_state, context, events);
    }
    if let Some(correction) = correction {
        correction.keep_players_alive(players);
    }
    player_damage::mark_deaths(players, outcome, events);

    // Nothing heals, rewards or carries off players who have just died.
    if living(players).next().is_some() {
        if let Some(room) = fights::advance(players, enemies, projectiles, floor_state, context, events) {
            progress.rooms_cleared += 1;
            pedestals::reveal_rewards(room, loot, players, context);
            floors::open_exit_after_boss(room, floor_state, progress, outcome, context, events);
        }
        let collision = context.collision(floor_state);
        for player in living_mut(players) {
            reactions::react(player, enemies, projectiles, collision, context, events);
        }
        pickups::collect(players, loot, floor_state, context, events);
        pickups::open_chests(players, loot, collision, context, events);
        locks::open_locks(players, floor_state, context, events);
        offers::take_or_salvage(players, enemies, projectiles, floor_state, loot, context, events);
        triggers::update(players, enemies, projectiles, floor_state, loot, context, events);
        arena::follow_boss(floor_state, enemies, context, events);
    }

    let collision = context.collision(floor_state);
    for player in players.iter_mut() {
        warnings::warn(player, enemies, projectiles, collision, context);
        rooms::reveal_map(player, &mut floor_state.fog, collision, context);
    }
    floors::take_exit(players, floor_state, progress, outcome, context, events)
}
