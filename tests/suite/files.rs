//! Files that the program is told to write, or to read, and that are not what they should be.

use crate::program::Folder;

const MAZE: &str = "#@.|%?#\n";
const SIM: &str = "sim clara --level my.txt --seconds 1";

#[test]
fn an_output_that_is_an_input_or_another_output_exits_2_and_changes_nothing() {
    let folder =
        Folder::new().with("my.txt", MAZE).with("keys.txt", "1 +up").with("fx/ghost_dead.wgsl", "mine");
    std::fs::hard_link(folder.path("my.txt"), folder.path("twin")).unwrap();
    for arguments in [
        "--screenshot my.txt",
        "--gif fx/../my.txt",
        "--screenshot twin",
        "--keys keys.txt --gif keys.txt",
        "--shaders fx --screenshot fx/ghost_dead.wgsl",
        "--shaders fx --screenshot fx/ghost_scared.wgsl",
    ] {
        folder
            .run(&format!("{SIM} {arguments}"))
            .assert_fails(2, "would overwrite a file that this command reads");
    }
    folder.run("lab fx --gif fx/ghost_dead.wgsl").assert_fails(2, "would overwrite");
    for command in [SIM, "lab"] {
        folder
            .run(&format!("{command} --screenshot a --gif ./a"))
            .assert_fails(2, "--screenshot and --gif both name ./a");
    }
    assert_eq!(
        ["my.txt", "keys.txt", "fx/ghost_dead.wgsl"].map(|name| folder.read(name)),
        [MAZE, "1 +up", "mine"]
    );
    assert_eq!(folder.list(""), ["fx", "keys.txt", "my.txt", "twin"]);
}

#[test]
fn a_bad_output_path_is_found_before_the_work() {
    let folder = Folder::new().with("folder/file", "");
    for path in ["missing/a", "folder", "new/", "folder/file/a"] {
        // The work would print a trace, or take hours.
        for command in
            ["sim lob --seconds 1 --trace --screenshot", "bench --headless --seconds 3600 --csv", "lab --gif"]
        {
            folder.run(&format!("{command} {path}")).assert_fails(1, &format!("{path} cannot be written: "));
        }
    }
    assert_eq!(folder.list(""), ["folder"]);
}

#[test]
fn a_title_with_two_paragraphs_of_opposite_direction_is_drawn() {
    for separator in ['\u{2029}', '\u{85}', '\u{1c}'] {
        let folder = Folder::new().with("my.txt", format!("abc{separator}אבג\n{MAZE}"));
        assert_eq!(folder.run(&format!("{SIM} --screenshot a.png")).only_line()["draws"]["text"], 1);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;
    use crate::program::{FULL_DISK, Outcome, after_shell};

    fn run_after(setup: &str, command: &Command) -> Outcome {
        after_shell(setup, command).output().unwrap().into()
    }

    #[test]
    fn on_a_full_disk_each_file_is_as_it_was_and_none_is_left_half_written() {
        let folder = Folder::new().with("out/old", "good");
        for arguments in [
            "sim lob --seconds 0.1 --screenshot out/old",
            "sim lob --seconds 0.1 --gif out/new",
            "bench --headless --items 1 --frames 50 --csv out/old",
            "lab out --screenshot a.png",
        ] {
            run_after(FULL_DISK, &folder.command(arguments)).assert_fails(1, "cannot be written");
            assert_eq!(
                (folder.list("out"), folder.read("out/old")),
                (vec!["old".into()], "good".into()),
                "{arguments}"
            );
        }
    }

    #[test]
    fn an_output_goes_through_a_link_even_a_dangling_one_or_into_a_stream() {
        let folder = Folder::new().with("my.txt", MAZE);
        symlink("target.png", folder.path("link.png")).unwrap();
        folder.run(&format!("{SIM} --screenshot link.png --gif target.png")).assert_fails(2, "both name");
        folder.run(&format!("{SIM} --screenshot link.png")).only_line();
        assert!(folder.path("link.png").is_symlink() && image::open(folder.path("target.png")).is_ok());
        let out = folder.run("bench --headless --items 1 --frames 2 --json --csv /dev/stdout").out;
        assert!(out.starts_with("frame,items,") && out.lines().count() == 4, "{out}");
    }

    #[test]
    fn a_writable_file_in_a_read_only_folder_is_still_written() {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        use std::os::unix::process::CommandExt;
        const NOBODY: u32 = 65_534;

        let folder = Folder::new().with("locked/a.csv", "old");
        let allow = |name, mode| {
            std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
        };
        allow("", 0o755);
        allow("locked/a.csv", 0o666);
        allow("locked", 0o555);
        // No folder is read-only to root, and nobody else may be able to reach the build.
        assert!(
            Command::new("cp")
                .arg(env!("CARGO_BIN_EXE_pentacade"))
                .arg(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        let mut command = Command::new("sh");
        command.args(["-c", "./pentacade bench --headless --items 1 --frames 2 --json --csv locked/a.csv"]);
        if folder.path("").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        let outcome = Outcome::from(command.current_dir(folder.path("")).output().unwrap());
        allow("locked", 0o755);
        assert_eq!(
            (outcome.only_line()["frames"].as_u64(), folder.read("locked/a.csv").lines().count()),
            (Some(2), 3)
        );
    }

    #[test]
    fn a_pipe_that_nothing_writes_to_is_an_error_and_one_with_a_writer_is_read() {
        let folder = Folder::new().with("my.txt", MAZE);
        let silent = "error: cannot be read: it is a pipe, and nothing writes to it";
        run_after("mkfifo pipe", &folder.command("check clara pipe")).assert_fails(1, silent);
        run_after("mkfifo ghost_dead.wgsl", &folder.command("check shaders .")).assert_fails(1, silent);
        let outcome = run_after("(cat my.txt >pipe &)", &folder.command("check clara pipe"));
        assert!(outcome.out.starts_with("pipe: ") && outcome.out.contains("7x1"), "{}", outcome.err);
    }
}
