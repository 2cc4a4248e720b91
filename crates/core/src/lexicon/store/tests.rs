//! Tests of installing, loading and removing lists, in a temporary folder.

use tempfile::TempDir;

use super::*;

/// A store in a temporary directory. The dictionary folder is `store`, which does not exist at first. Files may also be
/// dropped in a second folder, `other`.
struct Fixture {
    root: TempDir,
    store: LexiconStore,
}

impl Fixture {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { store: LexiconStore::new(root.path().join("store")), root }
    }

    fn drop_file(&self, path: &str, text: &str) {
        let path = self.root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Installs the dropped files as a starting program does, and returns the name and word count of each list except
    /// `OPEN`.
    fn start(&self) -> Vec<String> {
        self.store.install_dropped(&self.root.path().join("other")).unwrap();
        let entries = self.store.list().unwrap().into_iter().filter(|entry| entry.name != ListName::open());
        entries.map(|entry| format!("{} {}", entry.name, entry.words)).collect()
    }
}

#[test]
fn open_is_always_listed_and_cannot_be_replaced_or_removed() {
    let Fixture { store, root: _root } = Fixture::new();
    let open = Lexicon::open();
    assert_eq!(
        store.list().unwrap(),
        [InstalledList { name: ListName::open(), words: open.len(), id: open.id(), tile_set: TileSet::ENGLISH }]
    );
    assert!(matches!(store.install(&ListName::open(), &Lexicon::from_words(["AA"])), Err(LexiconStoreError::BuiltIn)));
    assert!(matches!(store.remove(&ListName::open()), Err(LexiconStoreError::BuiltIn)));
}

#[test]
fn csw24_is_the_default_while_it_is_installed() {
    let Fixture { store, root: _root } = Fixture::new();
    let (name, words) = (ListName::csw24(), Lexicon::from_words(["AA", "AB"]));
    store.install(&name, &words).unwrap();
    assert_eq!(store.default_name(), name);
    assert_eq!(
        store.list().unwrap()[0],
        InstalledList { name: name.clone(), words: 2, id: words.id(), tile_set: TileSet::ENGLISH }
    );
    assert!(store.load(&name).unwrap().contains("AB"));

    store.remove(&name).unwrap();
    assert_eq!(store.default_name(), ListName::open());
    assert_eq!(store.load(&name).unwrap_err().to_string(), "no dictionary is named CSW24; installed: OPEN");
}

#[test]
fn a_dropped_file_is_installed_and_is_installed_again_when_it_changes() {
    let fixture = Fixture::new();
    fixture.drop_file("store/club.TXT", "AA\nAB\n");
    fixture.drop_file("store/._club.txt", "AA\n");
    fixture.drop_file("store/not a name.txt", "AA\n");
    fixture.drop_file("store/OPEN.txt", "AA\n");
    assert_eq!(fixture.start(), ["CLUB 2"]);
    fixture.drop_file("store/club.TXT", "AA\nAB\nAD\n");
    assert_eq!(fixture.start(), ["CLUB 3"]);
}

#[test]
fn only_csw24_is_taken_from_the_other_folder() {
    let fixture = Fixture::new();
    fixture.drop_file("other/CSW24.txt", "AA\nAB\n");
    fixture.drop_file("other/notes.txt", "AA\n");
    assert_eq!(fixture.start(), ["CSW24 2"]);
}

#[test]
fn a_broken_dropped_file_leaves_the_installed_list() {
    let fixture = Fixture::new();
    fixture.drop_file("store/CLUB.txt", "AA\nAB\n");
    fixture.start();
    fixture.drop_file("store/CLUB.txt", "");
    assert_eq!(fixture.start(), ["CLUB 2"]);
}

#[test]
fn an_unchanged_dropped_file_undoes_neither_a_removal_nor_a_replacement() {
    let fixture = Fixture::new();
    fixture.drop_file("store/CLUB.txt", "AA\nAB\n");
    fixture.drop_file("other/CSW24.txt", "AA\nAB\n");
    fixture.start();
    fixture.store.remove(&"club".parse().unwrap()).unwrap();
    fixture.store.install(&ListName::csw24(), &Lexicon::from_words(["ZA"])).unwrap();
    assert_eq!(fixture.start(), ["CSW24 1"]);
}

#[test]
fn a_damaged_list_does_not_hide_the_others_and_its_error_gives_advice() {
    let fixture = Fixture::new();
    fixture.drop_file("store/CLUB.txt", "AA\n");
    fixture.drop_file("store/CSW24.words", "AA\n");
    assert_eq!(fixture.start(), ["CLUB 1"]);
    assert!(fixture.store.load(&ListName::csw24()).unwrap_err().to_string().ends_with("install it again"));
}

#[test]
fn a_damaged_list_is_installed_again_from_its_dropped_file() {
    let fixture = Fixture::new();
    fixture.drop_file("other/CSW24.txt", "ZA\n");
    fixture.drop_file("store/CSW24.txt", "AA\tlava\nAB\ta muscle\n");
    fixture.start();
    let path = fixture.store.path(&ListName::csw24());
    let whole = fs::read(&path).unwrap();
    for length in [whole.len() - 1, whole.len() / 2, 0] {
        fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(fixture.start(), ["CSW24 2"]);
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_list_in_a_later_format_is_not_taken_for_a_damaged_one() {
    let fixture = Fixture::new();
    fixture.drop_file("store/CLUB.txt", "AA\n");
    fixture.start();
    fixture.drop_file("store/CLUB.words", "Sevenrack words\x03 and more");
    fixture.start();
    assert_eq!(fs::read(fixture.root.path().join("store/CLUB.words")).unwrap(), b"Sevenrack words\x03 and more");
}

#[test]
fn a_reader_never_sees_half_an_install() {
    let Fixture { store, root: _root } = Fixture::new();
    let name = ListName::csw24();
    let lists = [Lexicon::open(), Arc::new(Lexicon::from_words(["AA"]))];
    store.install(&name, &lists[0]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| lists.iter().cycle().take(10).for_each(|list| store.install(&name, list).unwrap()));
        while !writer.is_finished() {
            let id = store.load(&name).unwrap().id();
            assert!(lists.iter().any(|list| list.id() == id));
        }
    });
}
