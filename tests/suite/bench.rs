//! `pentacade bench` with no display.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Folder, Outcome};

#[test]
fn a_headless_run_reports_each_part_and_writes_each_timed_frame() {
    let folder = Folder::new();
    let report =
        folder.run("bench --headless --items 300 --frames 5 --baseline --json --csv out.csv").only_line();
    let facts = ["items", "frames", "present_mode", "bytes_per_sprite"].map(|name| report[name].clone());
    assert_eq!(facts, [json!(300), json!(5), json!("none"), json!(4)]);
    for time in ["/cpu_ms/step", "/cpu_ms/batch", "/cpu_ms/upload", "/cpu_ms/submit", "/copy_ms"] {
        assert!(report.pointer(time).unwrap().as_f64() > Some(0.0), "{time} in {report}");
    }

    let csv = fs::read_to_string(folder.path("out.csv")).unwrap();
    let rows: Vec<Vec<&str>> = csv.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0][..4], ["frame", "items", "frame_ms", "step_ms"]);
    assert!(
        rows.len() == 6 && rows.iter().all(|row| row.len() == 11) && rows[5][..2] == ["5", "300"],
        "{csv}"
    );
    let column =
        |index: usize| Vec::from_iter(rows[1..].iter().map(|row| row[index].parse::<f64>().unwrap()));
    let (mut frame_ms, timestamps) = (column(2), column(10));
    assert_eq!(rows[0][9..], ["copy_ms", "timestamp_ms"]);
    assert!(
        (1..5).all(|row| (timestamps[row] - timestamps[row - 1] - frame_ms[row - 1]).abs() < 0.001),
        "{csv}"
    );
    frame_ms.sort_by(f64::total_cmp);
    assert_eq!((&report["frame_ms"]["max"], &report["step"]), (&json!(frame_ms[4]), &json!("cpu")));
    assert!(report["os"].as_str().unwrap().starts_with(std::env::consts::OS));
    assert!(chrono::DateTime::parse_from_rfc3339(report["date"].as_str().unwrap()).is_ok());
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
    for flag in ["--html", "--screenshot"] {
        folder
            .run(&format!("bench --headless --seconds 3600 {flag} no/out"))
            .assert_fails(1, "no/out cannot be written");
    }
    folder.run("bench --headless --items 5,4000000000").assert_fails(1, "draws at most");
    folder.run("bench --headless --items 4000000000 --step gpu").assert_fails(1, "steps at most");
    for (flags, message) in [
        ("--find-max 0", "from 1 to 10000"),
        ("--items 10,000", "write 10000 and not 10,000"),
        ("--items 5,6,5", "has 5 twice"),
        ("--items 5,6 --find-max 60", "takes no list"),
        ("--repeat 2 --find-max 60", "cannot be used with"),
        ("--size 64x36 --item-size 37", "does not fit"),
        ("--size 640x360 --full-screen", "cannot be used with"),
        ("--games --html a.html", "cannot be used with"),
        ("--shaders effects", "needs --games"),
        ("--csv a --html a", "both name a"),
    ] {
        folder.run(&format!("bench {flags}")).assert_fails(2, message);
    }
}

#[test]
fn a_search_reports_the_rate_and_the_count() {
    let folder = Folder::new();
    let report =
        folder.run("bench --headless --items 2 --item-size 512 --find-max 10000 --json --html a.html");
    let report = report.only_line();
    let page = folder.read("a.html");
    assert_eq!(
        page.matches("<td>held").count() + page.matches("<td>failed").count(),
        report["tries"].as_array().unwrap().len()
    );
    assert!(page.contains(">10000 Hz</text>"));
    assert_eq!(report["target_hz"], 10_000.0);
    assert_eq!(report["items"].as_u64(), report["max_items"].as_u64().map(|most| most.max(1)));
    assert_eq!(report["max_items_range"][0], report["max_items"]);
    assert!(report["stable"].is_boolean() && report["tries"].as_array().unwrap().len() >= 4, "{report}");
}

#[test]
fn a_sweep_gives_a_line_for_each_count_a_median_for_each_repeat_and_a_page() {
    let folder = Folder::new();
    let flags = "bench --headless --size 320x180 --items 2000,30 --frames 4";
    let outcome = folder.run(&format!("{flags} --repeat 3 --json --csv a.csv --html a.html"));
    let reports = outcome.lines();
    let facts = |report: &Value| {
        json!([
            report["items"],
            report["frames"],
            report["runs_ms"].as_array().unwrap().len(),
            report["window"]
        ])
    };
    assert_eq!(
        Vec::from_iter(reports.iter().map(facts)),
        [json!([2000, 12, 3, [320, 180]]), json!([30, 12, 3, [320, 180]])]
    );
    assert!(outcome.err.contains("run 1 of 6: 2000 items") && outcome.err.contains("run 6 of 6: 30 items"));
    let once = folder.run(&format!("{flags} --json")).lines()[0]["caught"].as_u64().unwrap();
    assert!(once > 0 && reports[0]["caught"] == 3 * once);

    let csv = folder.read("a.csv");
    let counts = Vec::from_iter(csv.lines().skip(1).map(|row| row.split(',').nth(1).unwrap()));
    assert_eq!(counts, [["2000"; 12], ["30"; 12]].concat());
    let page = folder.read("a.html");
    assert_eq!(page.matches("<svg").count(), 1 + 2 * 2);
    assert!(page.contains("2,000 items, 3 runs") && page.contains(reports[0]["cpu"].as_str().unwrap()));
    assert!(["http", "src=", "href=", "url(", "NaN"].iter().all(|outside| !page.contains(outside)));
}

#[test]
fn it_says_when_there_are_too_few_frames_for_a_figure() {
    let run = |flags: &str| Folder::new().run(&format!("bench --headless --size 64x36 --items 1 {flags}"));
    let text = run("--frames 1").out;
    let frame_line = text.lines().find(|line| line.starts_with("frame:")).unwrap();
    assert!(
        !frame_line.contains("p99") && text.contains("too few frames for stddev (needs 2), p99 (needs 100)"),
        "{text}"
    );
    let lacking =
        |frames| run(&format!("--frames {frames} --json")).only_line()["too_few_frames_for"].clone();
    assert_eq!([99, 100, 1000].map(lacking), [json!(["p99", "p999"]), json!(["p999"]), json!([])]);
}

#[test]
fn an_item_keeps_its_size_in_pixels_at_any_resolution() {
    let [small, large] = ["640x360", "2560x1600"].map(|size| {
        let folder = Folder::new();
        let flags = format!(
            "bench --headless --items 1 --item-size 40 --frames 1 --size {size} --screenshot a.png --json"
        );
        folder.run(&flags).only_line();
        let image = image::open(folder.path("a.png")).unwrap().into_rgb8();
        assert_eq!(format!("{}x{}", image.width(), image.height()), size);
        image.pixels().filter(|pixel| pixel[0] > 100).count()
    });
    assert!((400..1600).contains(&small) && small.abs_diff(large) < 40, "{small} and {large}");
}

/// The run is long enough for every item to land, and for some to land twice.
#[test]
fn the_gpu_step_catches_and_draws_what_the_cpu_step_does() {
    for backend in [None].into_iter().chain(cfg!(target_os = "linux").then_some(Some("gl"))) {
        let [(cpu, cpu_image), (gpu, gpu_image)] = ["cpu", "gpu"].map(|step| {
            let folder = Folder::new();
            let flags = "bench --headless --size 320x180 --item-size 4 --items 100,1500 --frames 600 --screenshot a.png --json";
            let mut command = folder.command(&format!("{flags} --step {step}"));
            let reports = Outcome::from(command.envs(backend.map(|name| ("WGPU_BACKEND", name))).output().unwrap()).lines();
            (reports[1].clone(), image::open(folder.path("a.png")).unwrap().into_rgb8())
        });
        assert_eq!(
            [&gpu["step"], &gpu["bytes_per_sprite"], &gpu["draws"]["sprites"]],
            [&json!("gpu"), &json!(0), &json!(1)]
        );
        assert_eq!(gpu["caught"], cpu["caught"]);
        assert!((250..400).contains(&cpu["caught"].as_u64().unwrap()), "{cpu}");
        // A GPU may round an item's place to the next sixteenth, or land one a tick apart.
        let differing =
            cpu_image.iter().zip(gpu_image.iter()).filter(|(cpu, gpu)| cpu.abs_diff(**gpu) > 8).count();
        assert!(
            differing < 300 && cpu_image.pixels().filter(|pixel| pixel[0] > 100).count() > 5000,
            "{differing}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_adapter_without_compute_says_so_and_still_runs_the_cpu_step() {
    let [gpu, cpu] = ["gpu", "cpu"].map(|step| {
        let folder = Folder::new();
        let mut command =
            folder.command(&format!("bench --headless --items 1 --frames 1 --json --step {step}"));
        command.env("WGPU_BACKEND", "gl").env("LIBGL_ALWAYS_SOFTWARE", "1");
        command.env("MESA_GL_VERSION_OVERRIDE", "3.3").env("MESA_GLES_VERSION_OVERRIDE", "3.0");
        Outcome::from(command.env("MESA_EXTENSION_OVERRIDE", "-GL_ARB_compute_shader").output().unwrap())
    });
    gpu.assert_fails(1, "has no compute shaders on gl, so only the CPU can step the items");
    assert_eq!(cpu.only_line()["items"], 1);
}

#[test]
fn each_mode_without_thousands_of_foods_has_an_overdraw_of_at_most_three_and_a_half_and_takes_the_users_effects()
 {
    let effect = "fn effect(screen: Screen) -> vec4f { return scene(screen.uv).bgra; }";
    let folder = Folder::new().with("effects/screen.wgsl", effect);
    let [shipped, own] = ["", "--shaders effects"]
        .map(|flags| folder.run(&format!("bench --games --size 320x180 --json {flags}")).only_line());
    assert_eq!(shipped["window"], json!([320, 180]));
    for (row, own) in shipped["games"].as_array().unwrap().iter().zip(own["games"].as_array().unwrap()) {
        let [overdraw, with_own] = [row, own].map(|row| row["overdraw"].as_f64().unwrap());
        let most = if row["mode"] == "feast" || row["mode"] == "banquet" { 5.0 } else { 3.5 };
        assert!(overdraw > 1.0 && overdraw <= most && row["draws"]["sprites"] == 1, "{row}");
        // An effect on the screen paints it once, and copies it twice.
        assert_eq!((with_own - overdraw).round(), if row["game"] == "clara" { 3.0 } else { 0.0 }, "{own}");
    }
}

fn saved(items: u32, runs_ms: &[f64]) -> String {
    json!({"items": items, "frame_ms": {"median": runs_ms[0]}, "runs_ms": runs_ms}).to_string() + "\n"
}

#[test]
fn compare_gives_each_count_a_ratio_an_interval_and_a_verdict() {
    let old = [
        saved(1, &[10.0, 10.1, 9.9]),
        saved(2, &[10.0, 10.1, 9.9]),
        saved(3, &[10.0, 12.0, 8.0]),
        saved(4, &[1.0]),
    ];
    // The three lines for one count are repeats.
    let new = [
        saved(3, &[9.0, 11.0, 8.0]),
        saved(2, &[20.0]),
        saved(2, &[20.2]),
        saved(2, &[19.8]),
        saved(1, &[5.0, 5.05, 4.95]),
    ];
    let folder = Folder::new().with("old.json", old.concat()).with("new.json", new.concat());
    let outcome = folder.run("bench compare old.json new.json");
    assert_eq!(
        Vec::from_iter(outcome.out.lines()),
        [
            "1 item: 10.000 to 5.000 ms a frame, ratio 0.500 (95% interval 0.489 to 0.511): faster",
            "2 items: 10.000 to 19.999 ms a frame, ratio 2.000 (95% interval 1.955 to 2.046): slower",
            "3 items: 9.865 to 9.252 ms a frame, ratio 0.938 (95% interval 0.583 to 1.510): no clear change",
        ]
    );
    assert!(outcome.code == Some(0) && outcome.err.contains("only old.json has 4 items"), "{}", outcome.err);
}

#[test]
fn compare_reads_a_report_from_the_first_release_and_names_what_else_differs() {
    let folder = Folder::new().with("old.json", include_str!("../fixtures/version-1/bench.json"));
    folder
        .write("new.json", folder.run("bench --headless --items 10000 --item-size 1 --frames 3 --json").out);
    let outcome = folder.run("bench compare old.json new.json --json");
    assert_eq!(outcome.only_line()["items"], 10_000);
    assert!(
        outcome.err.contains("item size (16, then 1)") && outcome.err.contains("--repeat"),
        "{}",
        outcome.err
    );
}

#[test]
fn compare_names_the_place_and_the_cause_of_a_bad_file() {
    let good = saved(1, &[10.0]);
    for (bad, message) in [
        (String::new(), "new.json: error: there is no report in it"),
        (good.clone() + "run 1 of 1\n", "new.json:2:1: error: expected value"),
        (good.clone() + "\n{\"games\": []}", "new.json:3:1: error: missing field `items`"),
        (saved(1, &[0.0]), "new.json:1:1: error: a frame time must be more than 0"),
        (
            good.clone() + &good.replace("{\"f", "{\"step\":\"gpu\",\"f"),
            "new.json:2:1: error: an earlier report of 1 items has another step",
        ),
        (saved(2, &[10.0]), "have no count of items in common"),
    ] {
        let folder = Folder::new().with("old.json", &good).with("new.json", bad);
        folder.run("bench compare old.json new.json").assert_fails(1, message);
    }
}
