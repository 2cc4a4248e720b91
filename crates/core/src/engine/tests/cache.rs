//! Tests of the word index's cache file.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::rules::{Board, Play};

fn words() -> Lexicon {
    Lexicon::from_words(["AT", "CAT", "CATS", "SCAT", "ACT", "BOBCATS"])
}

fn plays(engine: &Engine) -> Vec<Play> {
    let board: Board = format!("{}7CAT5{}", "15/".repeat(7), "/15".repeat(7)).parse().unwrap();
    engine.plays(&board, &tiles("ABBOST?")).unwrap()
}

fn only_file(folder: &Path) -> PathBuf {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].clone()
}

#[test]
fn a_second_load_reads_the_cache_file_without_rewriting_it() {
    let folder = tempfile::tempdir().unwrap();
    let built = plays(&Engine::load(&words(), folder.path()));
    let file = fs::File::open(only_file(folder.path())).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert!(!built.is_empty() && plays(&Engine::load(&words(), folder.path())) == built);
    assert_eq!(fs::metadata(only_file(folder.path())).unwrap().modified().unwrap(), std::time::UNIX_EPOCH);
}

#[test]
fn a_damaged_file_or_a_file_for_another_word_list_is_replaced() {
    let [folder, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let built = plays(&Engine::load(&words(), folder.path()));
    Engine::load(&Lexicon::from_words(["DOG"]), elsewhere.path());
    let path = only_file(folder.path());
    let good = fs::read(&path).unwrap();
    let flipped = (0..good.len()).step_by(7).map(|position| {
        let mut bytes = good.clone();
        bytes[position] ^= 0x10;
        bytes
    });
    let others = [Vec::new(), good[..good.len() / 2].to_vec(), fs::read(only_file(elsewhere.path())).unwrap()];
    for damaged in flipped.chain(others) {
        fs::write(&path, damaged).unwrap();
        assert_eq!(plays(&Engine::load(&words(), folder.path())), built);
        assert_eq!(fs::read(&path).unwrap(), good);
    }
}

#[test]
fn the_engine_loads_even_if_the_cache_folder_cannot_be_made() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(plays(&Engine::load(&words(), &file.path().join("cache"))), plays(&Engine::build(&words())));
}

#[test]
fn loads_at_the_same_time_leave_one_file() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(plays(&Engine::load(&words(), folder.path())), plays(&Engine::build(&words()))));
        }
    });
    only_file(folder.path());
}
