//! Tests of the tile sets, and of how each language's words and tiles are read and written.

use super::*;

fn set(code: &str) -> TileSet {
    code.parse().unwrap()
}

/// Stored games name their tiles by code alone, so these figures must never change.
#[test]
fn a_released_tile_set_never_changes() {
    let summary = |tile_set: TileSet| {
        let all = Tiles::full_set(tile_set);
        let listed: String =
            tile_set.kinds().map(|tile| format!("{tile}{},{};", all.count(tile), tile.value())).collect();
        format!("{tile_set} {} {} {:08x}", all.len(), all.value(), crc32fast::hash(listed.as_bytes()))
    };
    let released = [
        "en 100 187 a3705041",
        "fr 102 197 278ffc2d",
        "es 100 192 69a4fffd",
        "de 102 202 8118f883",
        "nl 102 230 246fffe0",
        "it 120 293 aaf956cd",
        "pt 120 204 46b8abbe",
        "pl 100 190 4a7dcb58",
        "sv 100 194 f90a1d63",
        "no 100 202 c6590fb4",
        "ca 100 189 49577afc",
    ];
    assert_eq!(released.map(|line| summary(set(&line[..2]))), released);
}

#[test]
fn every_letter_is_written_and_read_back_in_every_form() {
    for tile_set in TileSet::all() {
        let all = Tiles::full_set(tile_set);
        assert_eq!(Tiles::read(&all.to_string(), tile_set), Ok(all));
        assert_eq!(serde_json::from_value::<Tiles>(serde_json::to_value(all).unwrap()).unwrap(), all);
        let placed = |letter| [false, true].map(|is_blank| PlacedTile { letter, is_blank });
        let spelling: Spelling = tile_set.letters().flat_map(placed).collect();
        assert_eq!(Spelling::read(&spelling.to_string(), tile_set), Ok(spelling));
        assert!(
            tile_set
                .letters()
                .all(|letter| tile_set.spell(&letter.text().to_lowercase()) == Ok((letter.text().into(), 1)))
        );
    }
}

#[test]
fn a_tile_of_several_letters_is_written_in_brackets() {
    let word = Spelling::read("[ch]U[RR]o", set("es")).unwrap();
    assert_eq!((word.len(), word.word().as_str()), (4, "CHURRO"));
    assert_eq!(serde_json::to_string(&word).unwrap(), r#""es:[ch]U[RR]o""#);
    assert_eq!(Tiles::read("CH", set("es")).unwrap().len(), 2);
    assert_eq!(Tiles::read("QUl·lLLny", set("ca")).unwrap().to_string(), "LL[L·L][NY][QU]");
    assert_eq!([Tiles::read("[CH]", TileSet::ENGLISH), Tiles::read("[A]", set("es"))], [Err(NotATile('[')); 2]);
}

#[test]
fn words_are_spelled_as_each_language_s_players_spell_them() {
    let cases = [
        ("fr", "Été", "E T E"),
        ("fr", "cœur", "C O E U R"),
        ("fr", "c\u{327}a", "C A"),
        ("es", "añÓ", "A Ñ O"),
        ("es", "an\u{303}o", "A Ñ O"),
        ("es", "chillar", "CH I LL A R"),
        ("es", "agüerro", "A G U E RR O"),
        ("de", "Größe", "G R Ö S S E"),
        ("de", "café", "C A F E"),
        ("nl", "ĳs", "I J S"),
        ("it", "città", "C I T T A"),
        ("pt", "ação", "A Ç A O"),
        ("pl", "źdźbłoch", "Ź D Ź B Ł O C H"),
        ("sv", "åsné", "Å S N E"),
        ("no", "blåbær", "B L Å B Æ R"),
        ("ca", "col·legi", "C O L·L E G I"),
        ("ca", "coŀla", "C O L·L A"),
        ("ca", "col.la", "C O L·L A"),
        ("ca", "qüenyll", "QU E NY L L"),
    ];
    for (code, word, tiles) in cases {
        let letters: Vec<&str> = set(code).split(&set(code).fold(word)).map(|letter| letter.unwrap().text()).collect();
        assert_eq!(letters.join(" "), tiles);
    }
    for (code, word, first) in
        [("en", "café", 'é'), ("es", "kilo", 'K'), ("ca", "iraq", 'Q'), ("pl", "via", 'V'), ("fr", "a-b", '-')]
    {
        assert_eq!(set(code).spell(word), Err(NotATile(first)));
    }
}

#[test]
fn one_set_s_letters_are_never_another_s() {
    let [english, french] = [TileSet::ENGLISH, set("fr")].map(|tile_set| Tiles::read("AK?", tile_set).unwrap());
    assert_eq!((english.value(), french.value()), (6, 11));
    assert!(!french.holds(&english) && french.holds(&"?".parse().unwrap()));
    assert_eq!(french.without(&french), Tiles::default());
}

#[test]
fn stored_tiles_of_an_unknown_set_count_as_a_later_release_s() {
    assert!(serde_json::from_str::<Tiles>(r#""xx:AB""#).unwrap_err().to_string().starts_with("unknown variant"));
}
