//! The bullets, which get a motion in three dimensions, and the emitters, which get a script.

use crate::migration::value::{EditResult, Malformed, ValueExt, record};
use rmpv::Value;

const LANES: usize = 8;
const TICK_SECONDS: f32 = 1.0 / 60.0;

/// How a bullet of version 1 moves. It turns about the vertical, by `curve` radians a second.
struct OldMotion {
    position: [f32; 3],
    velocity: [f32; 3],
    curve: f32,
}

/// `threat` gives a bullet's `tag` the shape of version 2. `shooters` lists the first id that each enemy fired.
pub(super) fn pool(
    pool: &mut Value,
    mut shooters: Value,
    threat: fn(&mut Value) -> EditResult,
) -> EditResult {
    let now = pool["now"].as_i64().unwrap_or_default();
    let shooters = shooters.items()?;
    let old_packs = pool.take("packs")?;
    let mut old_flights = pool.take("flights")?;
    let mut old_payloads = pool.take("loads")?;
    pool.take("widest")?;

    let [mut lanes, mut flights, mut threats, mut wakes, mut payloads] = [const { Vec::new() }; 5];
    for (index, (flight, payload)) in old_flights.items()?.iter().zip(old_payloads.items()?).enumerate() {
        let lane = |row: &str| float(&old_packs[index / LANES][row][index % LANES]);
        let age = (now - flight["born"].as_i64().unwrap_or_default()) as f32 * TICK_SECONDS;
        let climb = float(&flight["climb"])?;
        let motion = OldMotion {
            position: [lane("x")?, float(&flight["height"])? + climb * age, lane("z")?],
            velocity: [lane("speed_x")?, climb, lane("speed_z")?],
            curve: float(&payload["curve"])?,
        };
        let movement = payload.take("motion")?;
        let curve = motion.curve.abs() + if movement.as_str() == Some("Zigzag") { 1.5 } else { 0.0 };
        let numbers = motion.rows().into_iter().chain([float(&payload["radius"])?, curve * motion.speed()]);
        lanes.push(Value::Array(numbers.map(Value::from).collect()));
        let sweep_ticks = if movement["Rebounding"].as_u64() > Some(0) { 1 } else { 60 };
        flights.push(record([
            ("born", flight["born"].clone()),
            ("lifetime", flight["life"].clone()),
            ("sweep_ticks", sweep_ticks.into()),
            ("max_sweep_ticks", sweep_ticks.into()),
        ]));
        threat(payload)?;
        let threat = payload.take("threat")?;
        let source = shooters.iter().rposition(|shooter| shooter[0].as_u64() <= threat["id"].as_u64());
        threats.push(threat);
        wakes.push(now.into());
        payloads.push(record([
            ("damage", payload.take("damage")?),
            ("aimed_at", 0.into()),
            ("ends", no_ends()),
            ("class", "Ordinary".into()),
            ("movement", movement),
            ("source", source.map_or(Value::Nil, Value::from)),
            ("script", Value::Nil),
        ]));
    }
    let sources =
        shooters.iter().map(|shooter| record([("enemy", shooter[1].clone()), ("pattern", "".into())]));
    pool.add("packs", lanes.chunks(LANES).map(|lanes| pack(lanes, now)).collect::<Vec<_>>())?;
    pool.add("flights", flights)?;
    pool.add("threats", threats)?;
    pool.add("wakes", wakes)?;
    pool.add("payloads", payloads)?;
    pool.add("firings", record([("slots", empty()), ("resting", empty()), ("next_id", 0.into())]))?;
    pool.add("sources", sources.collect::<Vec<_>>())?;
    pool.add("breakables", 0)?;
    pool.add("heavies", 0)
}

/// An emitter keeps the groups that have volleys left, as a pattern without an id.
pub(super) fn emitter(emitter: &mut Value) -> EditResult {
    let mut rolled_groups = emitter.take("groups")?;
    rolled_groups.items()?.retain(|rolled| rolled["fired"] != rolled["volleys"]);
    let mut groups = Vec::new();
    let mut damage_factor = 1.0;
    rolled_groups.each(|rolled| {
        rolled.rename(&[("next", "next_volley"), ("fired", "volleys_fired"), ("phase", "start_yaw")])?;
        let mut group = std::mem::replace(rolled.field("group")?, groups.len().into());
        self::group(&mut group)?;
        damage_factor = float(&rolled.take("damage")?)? / float(&group["damage"])?;
        groups.push(group);
        rolled.add("size", 0_f32)?;
        rolled.add("first_target", Value::Nil)?;
        rolled.add("locals", empty())
    })?;

    let at_rest = OldMotion { position: [0.0; 3], velocity: [0.0; 3], curve: 0.0 };
    let body = record([
        ("radius", 0_f32.into()),
        ("damage", 0_f32.into()),
        ("age", emitter.take("age")?),
        ("lifetime", u32::MAX.into()),
        ("movement", "Straight".into()),
    ]);
    let frame = record([
        ("normal", floats([0.0, 1.0, 0.0])),
        ("fixed", floats([0.0, 0.0, 1.0])),
        ("aim_height", 1.1_f32.into()),
    ]);
    let script = record([
        ("main", Value::Nil),
        ("forks", empty()),
        ("groups", rolled_groups),
        ("entry", Value::Nil),
        ("frame", frame),
        ("place", record([("index", 0.into()), ("count", 1.into()), ("volley", 0.into())])),
        ("aiming", record([("until", Value::Nil), ("is_fresh", false.into())])),
    ]);
    let pattern =
        record([("wind_up", (float(&emitter["wind_up"])? * TICK_SECONDS).into()), ("groups", groups.into())]);
    let settings = record([
        ("rank", 0_f32.into()),
        ("speed_factor", 1_f32.into()),
        ("damage_factor", damage_factor.into()),
        ("slows_up_close", true.into()),
        ("target_speed", 0_f32.into()),
        ("fixed_random", Value::Nil),
    ]);
    let firing = record([
        ("program", vec![Value::Array(vec!["".into(), pattern])].into()),
        ("settings", settings),
        ("budget", record([("bullets", 50_000.into()), ("instructions", 2_000_000.into())])),
    ]);
    emitter.add("body", with_motion(body, &at_rest)?)?;
    emitter.add("script", script)?;
    emitter.add("firing", firing)?;
    emitter.add("firing_id", Value::Nil)
}

/// A group of a pattern. The gap of a cage was on the far side from the enemy, so it is turned back there.
pub(super) fn group(group: &mut Value) -> EditResult {
    if group["formation"].as_str() == Some("Cage") { group.add("angle", 180_f32) } else { Ok(()) }
}

/// Gives each sector of a threat ring room for threats from above.
pub(super) fn threat_ring(ring: &mut Value) -> EditResult {
    ring.field("threats")?.each(|sector| {
        sector.each(|mark| {
            mark.if_some(|mark| {
                mark.rename(&[("height", "elevation")])?;
                mark.field("elevation")?.rename_variant(&[("Chest", "Level")]);
                mark.add("is_heavy", false)
            })
        })?;
        let mark = |index: usize| sector[index].clone();
        *sector = vec![mark(0), mark(1), Value::Nil, mark(2), mark(3), Value::Nil].into();
        Ok(())
    })
}

impl OldMotion {
    fn speed(&self) -> f32 {
        self.velocity.iter().map(|part| part * part).sum::<f32>().sqrt()
    }

    /// The position, heading, speed, drift, acceleration, gravity and turn, in the order of a pack's rows.
    fn rows(&self) -> [f32; 18] {
        let speed = self.speed();
        let [x, y, z] = self.position;
        let [right, up, ahead] =
            if speed > 0.0 { self.velocity.map(|part| part / speed) } else { [0.0, 0.0, 1.0] };
        let (sine, cosine) = libm::sincosf(self.curve * TICK_SECONDS / 2.0);
        [x, y, z, right, up, ahead, speed, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, sine, 0.0, cosine]
    }
}

/// Completes a bullet that has its radius, damage, age, lifetime and movement.
fn with_motion(mut bullet: Value, motion: &OldMotion) -> Result<Value, Malformed> {
    let rows = motion.rows();
    let vector = |first: usize| floats([rows[first], rows[first + 1], rows[first + 2]]);
    let motion = record([
        ("position", vector(0)),
        ("heading", vector(3)),
        ("speed", rows[6].into()),
        ("drift", vector(7)),
        ("acceleration", rows[10].into()),
        ("gravity", vector(11)),
        ("turn_sine", vector(14)),
        ("turn_cosine", rows[17].into()),
    ]);
    bullet.add("motion", motion)?;
    bullet.add("aimed_at", 0)?;
    bullet.add("class", "Ordinary")?;
    bullet.add("ends", no_ends())?;
    Ok(bullet)
}

/// Each lane lists the rows of a motion, a radius and a swerve.
fn pack(lanes: &[Value], now: i64) -> Value {
    let row = |row: usize| -> Value {
        (0..LANES).map(|lane| lanes.get(lane).map_or(0_f32.into(), |numbers| numbers[row].clone())).collect()
    };
    record([
        ("motion", (0..18).map(row).collect()),
        ("radius", row(18)),
        ("next_sweep", vec![Value::from(now); LANES].into()),
        ("swerve", row(19)),
        ("vertical_swerve", floats([0.0; LANES])),
    ])
}

fn no_ends() -> Value {
    record(["speed", "turn", "drift"].map(|name| (name, u32::MAX.into())))
}

fn empty() -> Value {
    Value::Array(Vec::new())
}

fn floats<const N: usize>(numbers: [f32; N]) -> Value {
    numbers.into_iter().collect()
}

fn float(value: &Value) -> Result<f32, Malformed> {
    value.as_f64().map(|number| number as f32).ok_or_else(|| Malformed("a number of a bullet".to_owned()))
}
