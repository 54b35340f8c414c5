//! Files that would take too much time or memory are refused. `docs/figures.md` has the times.

use crate::support::{Folder, ashroot, chunk_file::ChunkFile, content, new_home};
use ashroot_content::{Rule, TreeStyle};
use ashroot_save::{Format, ReplayFile};
use std::{fs, io::Write};

#[test]
fn oversized_or_deeply_nested_content_is_refused_with_its_limit() {
    let data = Folder::new();
    let write = |file: &str, text: String| fs::write(data.path().join(file), text).unwrap();
    write("behaviors/abyss.ron", format!("{}Approach{}", "Sequence([".repeat(10_000), "])".repeat(10_000)));
    data.edit("patterns/canopy.ron", "volleys: (min: 9, max: 12)", "volleys: (min: 9, max: 500)");
    data.edit("patterns/canopy.ron", "bullets: (min: 13, max: 14)", "bullets: (min: 13, max: 140)");
    write("rooms/abyss.rgs", format!("FTAX:0;{}{}", "A[]{".repeat(10_000), "}".repeat(10_000)));
    let oak = content().trees["oak"].clone();
    let rule =
        |when: &str, body: &str| Rule { head: "Z".into(), when: when.into(), body: body.into(), weight: 1.0 };
    let style = |crown: &str, rules| {
        let style =
            TreeStyle { crown: crown.into(), roots: "Z".into(), rules, generations: 8, ..oak.clone() };
        ron::to_string(&style).unwrap()
    };
    write("trees/a.ron", style("Z", vec![rule("", "ZZZZZZZZZZ")]));
    write("trees/b.ron", style(&"Z".repeat(400), vec![rule(&format!("{}1", "1+".repeat(200)), "ZZ"); 60]));
    write("trees/c.ron", style("Z", vec![rule("", "Z"); 65]));
    // It takes no space on disk.
    fs::File::create(data.path().join("weapons/vast.ron")).unwrap().set_len(8 << 30).unwrap();
    let limits = [
        "64 brackets",
        "the most allowed",
        "128 braces",
        "20000 symbols",
        "5000000 steps",
        "64 rules",
        "256 KiB",
    ];
    let found = data.check_errors();
    assert_eq!(found.len(), limits.len(), "{found:#?}");
    for (limit, diagnostic) in limits.iter().zip(found) {
        assert!(diagnostic["message"].as_str().unwrap().contains(limit), "{diagnostic}");
    }
    fs::File::create(data.path().join("rooms/vast.rgs")).unwrap().set_len(8 << 30).unwrap();
    assert!(data.check_errors()[0]["message"].as_str().unwrap().contains("16 MiB"));
}

#[test]
fn the_deepest_tree_that_is_allowed_is_played_saved_and_read_again() {
    let data = Folder::new();
    let (folder, _) = new_home();
    let tree = format!(
        "{}Fire(\"ember_fan\"){}",
        "Repeat(times: (min: 1, max: 1), children: [".repeat(31),
        "])".repeat(31)
    );
    for file in fs::read_dir(data.path().join("behaviors")).unwrap().flatten() {
        if file.path().extension().is_some_and(|it| it == "ron") {
            fs::write(file.path(), &tree).unwrap();
        }
    }
    let save = folder.path().join("a.save");
    data.ashroot("simulate --mode classic --save-at 400").arg("--save").arg(&save).assert().success();
    assert!(!ReplayFile::read(&save).unwrap().recording.final_run().world().enemies.is_empty());
}

#[test]
fn a_replay_that_unpacks_to_gigabytes_is_refused_in_little_memory() {
    let mut packer = brotli::CompressorWriter::new(Vec::new(), 1 << 20, 0, 22);
    (0..1024).for_each(|_| packer.write_all(&vec![0; 1 << 20]).unwrap());
    let gigabyte = packer.into_inner();
    // A file of an old version is first unpacked by the migration.
    let headers = [1, Format::Replay.version()].map(|version| format!("Ashroot replay {version}\n"));
    // It may state its size, lie about it, or come in many chunks.
    for (chunks, size, cause) in [
        (4, 1 << 30, "unpacks to more than the 256 MiB"),
        (1, 200 << 20, "has a chunk that unpacks to more than the 64 MiB"),
        (5, 60 << 20, "unpacks to more than the 256 MiB"),
        (1, 1000, "does not unpack to the 1000 bytes that it states"),
    ] {
        for header in &headers {
            let bytes = ChunkFile { header: header.clone(), chunks: vec![(gigabyte.clone(), size); chunks] }
                .to_bytes();
            let used = allocation_counter::measure(|| {
                let error = ReplayFile::from_bytes(&bytes).unwrap_err().to_string();
                assert!(error.contains(cause), "{error}");
            });
            assert!(used.bytes_max < 20 << 20, "{} bytes", used.bytes_max);
        }
    }
    let (folder, _) = new_home();
    let file = folder.path().join("vast.replay");
    fs::File::create(&file).unwrap().set_len(8 << 30).unwrap();
    let refusal = ashroot("replay verify").arg(&file).assert().code(1);
    assert!(
        String::from_utf8_lossy(&refusal.get_output().stderr)
            .contains("vast.replay: has more than the 64 MiB")
    );
}
