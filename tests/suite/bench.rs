//! `pentacade bench` with no display.

use std::fs;

use serde_json::json;

use crate::program::Folder;

#[test]
fn a_headless_run_reports_each_part_and_writes_each_timed_frame() {
    let folder = Folder::new();
    let report =
        folder.run("bench --headless --items 300 --frames 5 --baseline --json --csv out.csv").only_line();
    let facts = ["items", "frames", "present_mode", "bytes_per_sprite"].map(|name| report[name].clone());
    assert_eq!(facts, [json!(300), json!(5), json!("none"), json!(16)]);
    for time in ["/cpu_ms/step", "/cpu_ms/batch", "/cpu_ms/upload", "/cpu_ms/submit", "/copy_ms"] {
        assert!(report.pointer(time).unwrap().as_f64() > Some(0.0), "{time} in {report}");
    }

    let csv = fs::read_to_string(folder.path("out.csv")).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0][..4], ["frame", "items", "frame_ms", "step_ms"]);
    assert!(
        rows.len() == 6 && rows.iter().all(|row| row.len() == 10) && rows[5][..2] == ["5", "300"],
        "{csv}"
    );
    let mut frame_ms: Vec<f64> = rows[1..].iter().map(|row| row[2].parse().unwrap()).collect();
    frame_ms.sort_by(f64::total_cmp);
    assert_eq!(report["frame_ms"]["median"], frame_ms[2]);
    assert!(rows[1..].iter().all(|row| row[8].is_empty() == report["gpu_ms"].is_null()), "{csv}");
}

#[test]
fn a_million_items_take_one_draw() {
    let report = Folder::new().run("bench --headless --items 1000000 --item-size 1 --seconds 0.001 --json");
    let report = report.only_line();
    assert_eq!(
        (&report["items"], &report["draws"]),
        (&json!(1_000_000), &json!({"sprites": 1, "text": 0, "effects": 0}))
    );
}

#[test]
fn too_many_items_or_a_file_that_cannot_be_written_is_refused_at_once() {
    let folder = Folder::new();
    folder.run("bench --headless --items 4000000000").assert_fails(1, "draws at most");
    folder
        .run("bench --headless --seconds 3600 --csv no/out.csv")
        .assert_fails(1, "no/out.csv cannot be written");
    folder.run("bench --frames 1 --seconds 1").assert_fails(2, "cannot be used with");
    folder.run("bench --find-max 0").assert_fails(2, "from 1 to 10000");
}

#[test]
fn a_search_reports_the_rate_and_the_count() {
    let report = Folder::new().run("bench --headless --items 2 --item-size 512 --find-max 10000 --json");
    let report = report.only_line();
    assert_eq!(report["target_hz"], 10_000.0);
    assert_eq!(report["items"].as_u64(), report["max_items"].as_u64().map(|most| most.max(1)));
}
