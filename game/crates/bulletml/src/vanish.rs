//! In the reference library a bullet that vanishes goes on to the end of the frame, and may still fire. The stage
//! `Vanish` ends it at once, but `Meanwhile([Vanish])` waits for the other stages of the tick.

use crate::outline::{Outline, Stage};

/// Puts off each `Vanish` that other stages may follow in the same tick.
pub fn put_off(outline: &mut Outline) {
    let mut followed_parts = Vec::new();
    put_off_in(&mut outline.stages, false, &mut followed_parts);
    for part in &mut outline.parts {
        put_off_in(&mut part.stages, false, &mut followed_parts);
    }
    let mut is_done = vec![false; outline.parts.len()];
    while let Some(part) = followed_parts.pop() {
        if !std::mem::replace(&mut is_done[part], true) {
            put_off_in(&mut outline.parts[part].stages, true, &mut followed_parts);
        }
    }
}

/// Also adds the parts that other stages may follow at once to `followed_parts`.
fn put_off_in(stages: &mut [Stage], is_list_followed: bool, followed_parts: &mut Vec<usize>) {
    let mut is_followed = is_list_followed;
    for stage in stages.iter_mut().rev() {
        match stage {
            Stage::Vanish if is_followed => *stage = Stage::Meanwhile(vec![Stage::Vanish]),
            Stage::Do { part, .. } if is_followed => followed_parts.push(*part),
            Stage::Meanwhile(inner) if matches!(inner[..], [Stage::Vanish]) => {}
            Stage::Meanwhile(inner) => put_off_in(inner, is_followed, followed_parts),
            Stage::Repeat { stages, .. } => put_off_in(stages, true, followed_parts),
            Stage::Shoot { stages, .. } => put_off_in(stages, false, followed_parts),
            _ => {}
        }
        is_followed = !matches!(stage, Stage::Wait(seconds) if seconds.number().is_some());
    }
}
