use std::fs;
use std::os::unix::net::UnixListener;

use tempfile::TempDir;

use super::super::hotplug::Hotplug;

fn watching(folder: &TempDir) -> Hotplug {
    Hotplug::new(folder.path().join("snd"), vec![folder.path().join("native")])
}

fn tries(hotplug: &mut Hotplug) -> usize {
    (0..1000).filter(|_| hotplug.should_retry()).count()
}

#[test]
fn a_new_card_gets_a_few_tries_and_an_old_one_or_a_microphone_none() {
    let folder = TempDir::new().unwrap();
    let add = |node| fs::write(folder.path().join("snd").join(node), "").unwrap();
    fs::create_dir(folder.path().join("snd")).unwrap();
    add("pcmC0D3p");
    let mut hotplug = watching(&folder);
    add("pcmC1D0c");
    assert_eq!(tries(&mut hotplug), 0);
    add("pcmC2D0p");
    assert_eq!(tries(&mut hotplug), 4);
    hotplug.opened();
    assert_eq!(tries(&mut hotplug), 4, "after its stream has ended");
}

#[test]
fn a_new_server_is_tried_at_once_and_one_that_has_gone_is_not() {
    let folder = TempDir::new().unwrap();
    let mut hotplug = watching(&folder);
    assert_eq!(tries(&mut hotplug), 0);
    let _server = UnixListener::bind(folder.path().join("native")).unwrap();
    assert!(hotplug.should_retry());
    hotplug.opened();
    fs::remove_file(folder.path().join("native")).unwrap();
    assert_eq!(tries(&mut hotplug), 0);
}
