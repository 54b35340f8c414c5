//! The shipped weapons.

use super::shipped_yard;
use crate::support::content;
use ashroot_content::FireMode;
use ashroot_rules_tests::support::{fights::*, give};
use ashroot_sim::event::EnemyDamageSource;
use std::collections::BTreeSet;

#[test]
fn each_weapon_hits_a_nearby_enemy_with_all_its_pellets() {
    for (id, weapon) in &content().weapons {
        let mut run = dummies(shipped_yard(), &[[0.5, 4.5]]);
        give(&mut run, id);
        let aim = aim_at_enemy(&run, 0);
        let hits = damage_dealt(&shoot(&mut run, aim, 15), EnemyDamageSource::Shot);
        assert_eq!(hits.len(), weapon.pellets as usize, "{id}");
        // A tap is only a short draw.
        if weapon.modifiers.is_empty() && weapon.mode != FireMode::Charge {
            assert!(hits.iter().all(|&damage| damage == round(weapon.damage)), "{id}: {hits:?}");
        }
    }
}

#[test]
fn no_two_weapons_share_a_model_a_sound_or_a_recoil() {
    let weapons = &content().weapons;
    let models: BTreeSet<_> = weapons.values().map(|weapon| &weapon.prefab).collect();
    let sounds: BTreeSet<_> = weapons.values().map(|weapon| &weapon.sound).collect();
    let recoils: BTreeSet<_> = weapons.values().map(|weapon| weapon.recoil.to_bits()).collect();
    assert!(weapons.len() >= 16);
    assert_eq!([models.len(), sounds.len(), recoils.len()], [weapons.len(); 3]);
}
