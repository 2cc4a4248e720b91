//! Checks the tile sets against the sheet that lies beside the reference folder.

use sevenrack::tiles::TileSet;

#[test]
#[ignore = "needs the reference data"]
fn every_count_and_value_matches_the_sheet() {
    let sheet = std::fs::read_to_string(super::folder().join("../tile-sets.tsv")).unwrap();
    let mut expected: Vec<&str> = sheet.lines().skip(1).collect();
    let rows_of = |set: TileSet| {
        set.kinds().map(move |tile| format!("{}\t{}\t{}\t{}", set.name(), tile.text(), set.supply(tile), tile.value()))
    };
    let mut rows: Vec<String> = TileSet::all().flat_map(rows_of).collect();
    rows.sort();
    expected.sort_unstable();
    assert_eq!(rows, expected);
}
