//! A room's trigger and action scripts, as the rules play them.

use crate::support::{
    Folder, aim_at, ashroot, classic, feet, load, play,
    recording::RecordedRun,
    rows,
    scenes::{add_block, add_marker, edit, stopped_at, with_name},
};
use ashroot::{
    assets::ContentFiles,
    nodes::{Marker, MarkerKind},
    scripts::{Breakable, DropLoot, OpenGate, StartWave, Switch, TriggerVolume},
};
use ashroot_core::math::Vec3;
use ashroot_save::Format;
use ashroot_sim::{event::Event, input::Input, run::Run};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};

/// Where a player who runs north through the glade is stopped by a wall at z = 5, and by nothing.
const AT_WALL: f32 = 5.9;
const AT_FAR_SIDE: f32 = -14.6;

fn glade_with(furnish: impl FnOnce(&mut Graph)) -> (Folder, Run) {
    let data = Folder::new();
    edit(&data, "glade", furnish);
    let run =
        Run::single_room(load(&ContentFiles::read(data.path()).unwrap()), classic(1, "normal"), "glade")
            .unwrap();
    (data, run)
}

fn north() -> Input {
    Input::default().moving(-Vec3::z())
}

fn add_volume(graph: &mut Graph, z: f32) -> Handle<Node> {
    let mut volume = Marker::preset(MarkerKind::Volume);
    volume.add_script(TriggerVolume {});
    add_marker(graph, volume, [0.0, 0.0, z])
}

fn add_gate(graph: &mut Graph, trigger: Handle<Node>) {
    add_block(
        graph,
        with_name("Gate").with_script(OpenGate { trigger: trigger.into() }),
        [0.0, 2.0, 5.0],
        [4.0, 4.0, 1.0],
    );
}

fn fired_count(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Triggered { .. })).count()
}

#[test]
fn a_volume_fires_once_and_starts_its_wave_and_a_replay_holds() {
    let (data, run) = glade_with(|graph| {
        let trigger = add_volume(graph, 4.0).into();
        let mut ambush = Marker::new(
            with_name("Ambush").with_script(StartWave { trigger, wave: 2.into() }),
            MarkerKind::Spawn,
        );
        (ambush.wave, ambush.names) = (2.into(), "charger".to_owned().into());
        add_marker(graph, ambush, [0.0, 0.0, -10.0]);
    });
    let mut recorded = RecordedRun::new(run);
    let mut events = Vec::new();
    for tick in 0..200 {
        assert_eq!(recorded.run.world().enemies.iter().count(), fired_count(&events), "at tick {tick}");
        recorded.tick(north());
        events.extend_from_slice(recorded.run.events());
    }
    assert!(fired_count(&events) == 1 && events.contains(&Event::DoorsClosed));
    assert_eq!(recorded.run.world().enemies.first().unwrap().kind, "charger");

    let file = data.path().join("ambush.replay");
    std::fs::write(&file, recorded.to_replay().to_bytes(Format::Replay).unwrap()).unwrap();
    assert_eq!(rows(ashroot("replay verify").arg(file))[0]["ticks"], 200);
}

#[test]
fn a_gate_stands_until_its_switch_is_used_and_stays_open_in_a_snapshot() {
    let (data, mut run) = glade_with(|graph| {
        let switch =
            add_block(graph, with_name("Switch").with_script(Switch {}), [1.5, 0.5, 6.5], [0.5, 1.0, 0.5]);
        add_gate(graph, switch);
    });
    assert_eq!(stopped_at(data.path()), AT_WALL);
    assert_eq!(fired_count(&play(&mut run, 2, Input { take: true, ..Input::default() })), 0);
    play(&mut run, 120, north());
    assert_eq!(fired_count(&play(&mut run, 2, Input { take: true, ..Input::default() })), 1);
    let mut restored = Run::restore(run.snapshot(), run.content().clone(), run.floors().to_vec());
    play(&mut restored, 240, north());
    assert!((feet(&restored).z - AT_FAR_SIDE).abs() < 0.1);
}

#[test]
fn a_breakable_takes_its_hits_and_then_drops_its_loot_and_lets_the_player_through() {
    let (_data, mut run) = glade_with(|graph| {
        let base = with_name("Wall").with_script(Breakable { hits: 4.into() }).with_script(DropLoot {
            item: "key".to_owned().into(),
            count: 1.into(),
            ..DropLoot::default()
        });
        add_block(graph, base, [0.0, 1.2, 5.0], [4.0, 2.4, 1.0]);
    });
    let (mut events, keys) = (Vec::new(), run.first_view().player().inventory.keys);
    let fire = Input { fire: true, ..aim_at(&run, Vec3::new(0.0, 1.2, 5.0)) };
    while fired_count(&events) == 0 {
        assert!(run.world().now.0 < 600);
        events.extend(play(&mut run, 1, fire));
    }
    assert_eq!(events.iter().filter(|event| matches!(event, Event::ShotHitWall { .. })).count(), 4);
    play(&mut run, 300, north());
    assert!((feet(&run).z - AT_FAR_SIDE).abs() < 0.1);
    assert_eq!(run.first_view().player().inventory.keys, keys + 1);
}

#[test]
fn check_names_a_script_that_cannot_work() {
    let error_of = |furnish: fn(&mut Graph)| {
        let data = Folder::new();
        edit(&data, "glade", furnish);
        data.check_errors()[0].to_string()
    };
    let error = error_of(|graph| add_gate(graph, Handle::NONE));
    assert!(error.contains("Gate") && error.contains("an action without a trigger"), "{error}");
    let error = error_of(|graph| {
        let volume = add_volume(graph, 4.0);
        graph[volume].add_script(StartWave::default());
    });
    assert!(error.contains("starts wave 2, which has no spawn marker"), "{error}");
    let error = error_of(|graph| {
        add_block(graph, with_name("Switch").with_script(Switch {}), [0.0, 12.0, 0.0], [1.0; 3]);
    });
    assert!(error.contains("has a switch that a player") && error.contains("cannot get to"), "{error}");
}
