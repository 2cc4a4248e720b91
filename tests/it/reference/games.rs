//! Checks scoring against the records of tournament games.

use std::fs;

use sevenrack::rules::gcg;
use sevenrack::tiles::TileSet;

use crate::sandbox::Sandbox;

fn records() -> Vec<std::path::PathBuf> {
    let records: Vec<_> =
        fs::read_dir(super::folder().join("games")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(records.len(), 100);
    records
}

#[test]
#[ignore = "needs the reference data"]
fn every_placement_scores_what_the_record_says() {
    let sandbox = Sandbox::new();
    let mut placements = 0;
    for path in records() {
        let ran = sandbox.run(&["replay", "--json", path.to_str().unwrap()]);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        for play in ran.json()["plays"].as_array().unwrap() {
            assert_eq!(play["score"], play["recorded"], "{}: {play}", path.display());
            placements += 1;
        }
    }
    assert_eq!(placements, 2430);
}

#[test]
#[ignore = "needs the reference data"]
fn every_game_adds_up_to_its_recorded_totals() {
    let mut unfinished = 0;
    for path in records() {
        let record = gcg::read(&fs::read_to_string(&path).unwrap(), TileSet::ENGLISH).unwrap();
        for (seat, standing) in record.standings().iter().enumerate() {
            let last = record.events.iter().rfind(|event| event.seat.index() == seat).unwrap();
            assert_eq!(standing.score, last.total, "{}", path.display());
        }
        unfinished += usize::from(!record.is_finished());
    }
    assert_eq!(unfinished, 3);
}
