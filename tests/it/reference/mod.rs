//! Checks against known answers from outside the project, in the folder that `SEVENRACK_REFERENCE_DIR` names.

mod endgames;
mod games;
mod positions;
mod schema;
mod tile_sets;

use std::path::PathBuf;

fn folder() -> PathBuf {
    let folder = std::env::var_os("SEVENRACK_REFERENCE_DIR").expect("SEVENRACK_REFERENCE_DIR names the reference data");
    std::path::absolute(folder).unwrap()
}
