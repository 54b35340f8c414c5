//! `ashroot balance`

use crate::support::{Folder, ashroot, checkout, content, rows, stderr_of};
use serde_json::Value;
use std::{fs, path::PathBuf};
use tempfile::TempDir;

/// Runs of Classic are short, and the novice's shorter still.
const QUICK: &str = "--mode classic --skill novice --difficulty normal";

/// A scratch folder that the lab runs in.
struct LabFolder(TempDir);

impl LabFolder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a copy of the default pool, with each old text replaced by its new one.
    fn pool(&self, name: &str, changes: &[(&str, &str)]) -> &Self {
        let mut text = fs::read_to_string(checkout().join("data/augments/default.ron")).unwrap();
        for (old, new) in changes {
            assert!(text.contains(old), "the pool has no `{old}`");
            text = text.replace(old, new);
        }
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn balance(&self, arguments: &str) -> assert_cmd::Command {
        let mut command = ashroot(&format!("balance {arguments}"));
        command.current_dir(self.0.path());
        command
    }

    /// Runs the lab, writes its JSON lines to `file`, and returns the last, which has the findings.
    fn measure(&self, arguments: &str, file: &str) -> Value {
        let lines = rows(&mut self.balance(arguments));
        fs::write(self.path(file), lines.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
        lines.last().unwrap().clone()
    }

    fn stderr(&self, arguments: &str, status: i32) -> String {
        stderr_of(&mut self.balance(arguments), status)
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn damage_price() -> f32 {
    content().pools["default"].stats[0].boon.price
}

/// The RON of the damage boon, with its price multiplied by `times`.
fn damage_at(times: f32) -> String {
    let weight = content().pools["default"].stats[0].boon.weight;
    format!("weight: {weight}, price: {}", damage_price() * times)
}

#[test]
fn the_lab_finds_a_stat_planted_at_a_tenth_of_its_price_and_suggests_a_higher_one() {
    let lab = LabFolder::new();
    lab.pool("planted.ron", &[(&damage_at(1.0), &damage_at(0.1))]);
    let stats = "--stat attack_damage --stat health --stat defense";
    let findings = lab.measure(
        &format!("{QUICK} --pool planted.ron --runs 0 --fights 200 {stats} --suggest new.ron"),
        "out",
    );
    let stats = list(&findings["pools"][0]["worth"]["stats"]);
    let flagged = stats.iter().filter(|stat| stat["verdict"] == "underpriced");
    assert_eq!(
        flagged.map(|it| format!("{} {}", it["stat"], it["side"])).collect::<Vec<_>>(),
        [r#""attack_damage" "boon""#]
    );
    assert!(lab.read("balance.html").contains("Damage as a boon is <span class=\"tag underpriced\">"));

    let old = lab.read("planted.ron");
    let new = lab.read("new.ron");
    let pool: ashroot_content::augment::Pool = ashroot_content::ron_text::parse("new.ron", &new).unwrap();
    assert!((0.3..=1.0).contains(&(pool.stats[0].boon.price / damage_price())), "{:?}", pool.stats[0]);
    assert!(old.lines().zip(new.lines()).all(|(old, new)| old == new || new.contains("price: ")), "{new}");
    ashroot("check --pool").arg(lab.path("new.ron")).assert().success();
    assert!(lab.stderr("--merge out --suggest new.ron", 1).contains("new.ron: exists already"));
    assert_eq!(lab.read("new.ron"), new);
}

#[test]
fn two_equal_pools_show_no_difference() {
    let lab = LabFolder::new();
    lab.pool("pool.ron", &[]).pool("same.ron", &[("// The augments", "// A copy of the augments")]);
    let findings =
        lab.measure(&format!("{QUICK} --pool pool.ron --against same.ron --runs 3 --fights 2"), "out");
    let contrasts = list(&findings["contrasts"]);
    assert_eq!(contrasts.len(), 6);
    assert!(
        contrasts.iter().all(|it| it["exceeds_noise"] == false && it["means"][0] == it["means"][1]),
        "{contrasts:?}"
    );
    assert!(lab.read("balance.html").contains("No difference between the pools exceeds the noise."));
}

#[test]
fn a_far_stronger_pool_differs_by_more_than_the_noise() {
    let lab = LabFolder::new();
    let pool = |price: f32| {
        let terms = |weight, price, points| {
            format!("(weight: {weight}, price: {price}, points: (min: {points}, max: {points}))")
        };
        format!(
            r#"(rarities: [(name: "Only", color: (r: 0, g: 0, b: 0), weight: 1, per_depth: 1, baseline: 9, affords: 10,
                    boons: (min: 1, max: 1), banes: (min: 1, max: 1))],
                stats: [(stat: "attack_damage", boon: {}, bane: {}), (stat: "mana", boon: {}, bane: {})])"#,
            terms(1, price, 10),
            terms(0, 1.0, 1),
            terms(0, 1.0, 1),
            terms(1, 1.0, 1)
        )
    };
    fs::write(lab.path("weak.ron"), pool(0.2))
        .and_then(|()| fs::write(lab.path("strong.ron"), pool(0.02)))
        .unwrap();
    let findings =
        lab.measure(&format!("{QUICK} --pool weak.ron --against strong.ron --runs 0 --fights 16"), "out");
    let seconds = &findings["contrasts"][0];
    assert!(
        seconds["exceeds_noise"] == true && seconds["difference"]["high"].as_f64() < Some(0.0),
        "{seconds}"
    );
}

#[test]
fn separate_seed_ranges_merge_into_the_report_of_the_whole() {
    let lab = LabFolder::new();
    let options = format!("{QUICK} --stat health");
    let whole = lab.measure(&format!("{options} --runs 4 --fights 4 --out whole.html"), "whole");
    lab.measure(&format!("{options} --runs 3 --fights 3"), "first");
    // Seed 3 is in both, and counts once.
    lab.measure(&format!("{options} --runs 2 --fights 2 --seed 3"), "second");
    fs::write(
        lab.path("joined"),
        format!("\u{feff}{}\n{}", lab.read("first"), lab.read("second")).replace('\n', "\r\n"),
    )
    .unwrap();
    let wide = lab.read("joined").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    fs::write(lab.path("powershell"), wide).unwrap();
    for files in ["second first", "joined", "powershell"] {
        assert_eq!(lab.measure(&format!("--merge {files} --out merged.html"), "out"), whole);
        assert_eq!(lab.read("merged.html"), lab.read("whole.html"));
    }
    assert_eq!(whole["pools"][0]["players"][0]["runs"], 4);
}

#[test]
fn the_lab_stops_trying_a_stat_once_its_verdict_is_sure() {
    let lab = LabFolder::new();
    let options = "--runs 0 --fights 96 --stat attack_damage --stat health --stat defense";
    let fights_with_health = |options: &str| {
        let findings = lab.measure(options, "out");
        let stats = list(&findings["pools"][0]["worth"]["stats"]);
        let health = stats.iter().find(|stat| stat["stat"] == "health").unwrap();
        assert_eq!(health["verdict"], "fair");
        health["fights"].as_u64().unwrap()
    };
    assert_eq!([options, &format!("{options} --exhaustive")].map(fights_with_health), [32, 96]);
}

#[test]
fn results_of_version_1_still_give_their_report() {
    let lab = LabFolder::new();
    let stored = checkout().join("tests/stored/lab-results-1.jsonl");
    let text = fs::read_to_string(&stored).unwrap();
    let old: Value = serde_json::from_str(text.lines().last().unwrap()).unwrap();
    let new = rows(lab.balance("--merge").arg(stored)).remove(0);
    let [old, new] = [&old["pools"][0], &new["pools"][0]];
    assert_eq!(new["players"], old["players"]);
    assert_eq!(list(&new["worth"]["stats"]).len(), 23);
    for (old, new) in list(&old["worth"]["stats"]).iter().zip(list(&new["worth"]["stats"])) {
        assert!(["stat", "side", "price"].iter().all(|field| new[field] == old[field]), "{old} {new}");
    }
    // Health changes no move of the bot, so its strength is the same by any method.
    let [old, new] = [old, new].map(|pool| pool["worth"]["stats"][3]["strength"]["value"].as_f64().unwrap());
    assert!((old - new).abs() < 1e-6, "{old} {new}");
}

#[test]
fn results_that_do_not_belong_together_are_refused_with_file_and_line() {
    let lab = LabFolder::new();
    lab.pool("other.ron", &[(&damage_at(1.0), &damage_at(2.0))]);
    lab.measure(&format!("{QUICK} --runs 0 --fights 1 --stat health"), "good");
    lab.measure(&format!("{QUICK} --runs 0 --fights 1 --stat health --pool other.ron"), "pool");
    lab.measure("--runs 0 --fights 1 --stat health", "mode");
    let good = lab.read("good");
    let (study, rest) = good.split_once('\n').unwrap();
    let written = [
        ("cut", format!("{study}\n{}\n{rest}", &rest[..40])),
        ("torn", format!("{study}\n{}", &rest[..40])),
        ("negative", good.replace(r#""lost":"#, r#""lost":-1,"was":"#)),
        ("edited", good.replace(r#""ticks":"#, r#""ticks":1"#)),
        ("headless", rest.to_owned()),
        ("newer", good.replace(r#""format_version":2"#, r#""format_version":9"#)),
        ("third", good.replace(r#""pool":0"#, r#""pool":2"#)),
        ("empty", String::new()),
    ];
    written.iter().for_each(|(name, text)| fs::write(lab.path(name), text).unwrap());
    for (file, cause) in [
        ("pool", ":1: was measured with other pools"),
        ("mode", ":1: was measured with another mode"),
        ("cut", ":2: is not a line of `ashroot balance --json`"),
        ("headless", ":1: comes before the line that says what was studied"),
        ("newer", ":1: is from a newer Ashroot"),
        ("third", ":2: is not a line of `ashroot balance --json`: its study has no pool 2"),
        ("negative", ":2: is not a line of `ashroot balance --json`: it has a figure below 0"),
        ("edited", ":2: is of the same seed and bot as an earlier result"),
        ("empty", ":1: is not a line"),
        ("missing", ": No such file"),
    ] {
        let stderr = lab.stderr(&format!("--merge good {file} --out never.html"), 1);
        assert!(stderr.contains(&format!("{file}{cause}")), "{stderr}");
    }
    assert!(lab.stderr("--merge good torn", 0).contains("warning: torn:2: is cut short"));
    assert!(lab.stderr("--runs 0 --fights 0", 2).contains("--runs or --fights"));
    assert!(lab.stderr("--fights 0 --suggest new.ron", 2).contains("--suggest needs --fights"));
    assert!(lab.stderr("--stat helth", 2).contains("it has: attack_damage"));
    assert!(lab.stderr("--mode sage", 2).contains("modes/sage.ron"));
    assert!(lab.stderr("--out nowhere/report.html", 1).contains("nowhere/report.html"));
    assert!(lab.stderr("--against lost.ron --out never.html", 1).contains("lost.ron"));
    assert!(!lab.path("never.html").exists());
}

#[test]
fn the_lab_plays_the_run_that_simulate_plays_and_accounts_for_all_its_damage() {
    let lab = LabFolder::new();
    let options = "--skill novice --difficulty easy --seed 5";
    let run = rows(&mut lab.balance(&format!("{options} --runs 1 --fights 0"))).remove(1);
    let simulated = rows(&mut ashroot(&format!("simulate {options}"))).remove(0);
    for field in ["outcome", "ticks", "hits", "floors_cleared", "relics"] {
        assert_eq!(run[field], simulated[field], "{field}");
    }
    let damage = |folder: &str| -> f64 {
        let within = run["damage"].as_object().unwrap().iter().filter(|(path, _)| path.starts_with(folder));
        within
            .map(|(path, damage)| {
                let is_known = folder == "menaces/" || checkout().join(format!("data/{path}.ron")).exists();
                assert!(is_known, "{path}");
                damage.as_f64().unwrap()
            })
            .sum()
    };
    assert!(
        damage("patterns/") > 0.0
            && (damage("enemies/") - damage("patterns/") - damage("menaces/")).abs() < 0.01
    );
    let peak = list(&run["fights"]).iter().filter_map(|fight| fight["peak_bullets"].as_u64()).max();
    assert_eq!(peak, simulated["peak_bullets"].as_u64());
}

#[test]
fn names_from_content_stay_plain_text_and_the_report_fetches_nothing() {
    const HOSTILE: &str = "<img src=x onerror='1'>&amp;</style>";
    let data = Folder::new();
    let lab = LabFolder::new();
    data.edit("augments/classic.ron", "Common", HOSTILE);
    data.edit("realms/dusk_grove.ron", "title: \"", &format!("title: \"{HOSTILE}"));
    data.edit("weapons/revolver.ron", "title: \"", &format!("title: \"{HOSTILE}"));
    let report = lab.path("report.html");
    data.ashroot(&format!("balance {QUICK} --runs 1 --fights 1")).arg("--out").arg(report).assert().success();
    let page = lab.read("report.html");
    assert_eq!(page.matches("&lt;img src=x onerror='1'&gt;&amp;amp;&lt;/style&gt;").count(), 3);
    assert!(["<img", "<script", "<link", "url(", "@import", "://"].iter().all(|fetch| !page.contains(fetch)));
}

#[test]
fn table_columns_stay_apart_however_long_a_cell_is() {
    let lab = LabFolder::new();
    let long = "Uncommon, or so they would have you believe";
    lab.pool("long.ron", &[("\"Uncommon\"", &format!("\"{long}\""))]);
    let done = lab.balance(&format!("{QUICK} --runs 2 --fights 2 --pool long.ron")).assert().success();
    let text = String::from_utf8_lossy(&done.get_output().stdout).into_owned();
    let column_of = |line: &str, words: &str| line.find(words).map(|at| line[..at].chars().count());
    for (first, heading) in [("  Bot", "Won"), ("  Stat", "Strength"), ("  Rarity", "Strength")] {
        let mut table = text.lines().skip_while(|line| !line.starts_with(first));
        let column = column_of(table.next().unwrap(), heading).unwrap();
        let rows: Vec<&str> =
            table.take_while(|line| !["  Stat", "  Rarity"].iter().any(|it| line.starts_with(it))).collect();
        for row in rows.iter().take_while(|row| !row.is_empty()) {
            let gap: String = row.chars().skip(column - 2).take(2).collect();
            assert!(gap.trim().is_empty(), "{row:?} in\n{text}");
        }
    }
    assert!(text.contains(&format!("  {long}  ")), "{text}");
}
