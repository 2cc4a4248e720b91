use tempfile::TempDir;

use super::*;

/// A shelf whose folder does not exist yet, and a second folder that files may be dropped in.
struct Room {
    root: TempDir,
    shelf: Shelf,
}

impl Room {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        Self { shelf: Shelf::new(root.path().join("shelf")), root }
    }

    fn drop_file(&self, path: &str, text: &str) {
        let path = self.root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What a program that starts now finds besides `OPEN`.
    fn start(&self) -> Vec<String> {
        self.shelf.install_dropped(&self.root.path().join("here")).unwrap();
        let entries = self.shelf.list().unwrap().into_iter().filter(|entry| entry.name != ListName::open());
        entries.map(|entry| format!("{} {}", entry.name, entry.words)).collect()
    }
}

#[test]
fn open_is_always_there_and_cannot_be_touched() {
    let Room { shelf, root: _root } = Room::new();
    let open = Lexicon::open();
    assert_eq!(shelf.list().unwrap(), [Entry { name: ListName::open(), words: open.len(), id: open.id() }]);
    assert!(matches!(shelf.install(&ListName::open(), &Lexicon::from_words(["AA"])), Err(ShelfError::BuiltIn)));
    assert!(matches!(shelf.remove(&ListName::open()), Err(ShelfError::BuiltIn)));
}

#[test]
fn csw24_is_the_default_while_it_is_installed() {
    let Room { shelf, root: _root } = Room::new();
    let (name, words) = (ListName::csw24(), Lexicon::from_words(["AA", "AB"]));
    shelf.install(&name, &words).unwrap();
    assert_eq!(shelf.default_name(), name);
    assert_eq!(shelf.list().unwrap()[0], Entry { name: name.clone(), words: 2, id: words.id() });
    assert!(shelf.load(&name).unwrap().contains("AB"));

    shelf.remove(&name).unwrap();
    assert_eq!(shelf.default_name(), ListName::open());
    assert_eq!(shelf.load(&name).unwrap_err().to_string(), "no dictionary is named CSW24; installed: OPEN");
}

#[test]
fn a_dropped_file_is_installed_and_follows_its_changes() {
    let room = Room::new();
    room.drop_file("shelf/club.TXT", "AA\nAB\n");
    room.drop_file("shelf/._club.txt", "AA\n");
    room.drop_file("shelf/not a name.txt", "AA\n");
    room.drop_file("shelf/OPEN.txt", "AA\n");
    assert_eq!(room.start(), ["CLUB 2"]);
    room.drop_file("shelf/club.TXT", "AA\nAB\nAD\n");
    assert_eq!(room.start(), ["CLUB 3"]);
}

#[test]
fn only_csw24_is_taken_from_the_other_folder() {
    let room = Room::new();
    room.drop_file("here/CSW24.txt", "AA\nAB\n");
    room.drop_file("here/notes.txt", "AA\n");
    assert_eq!(room.start(), ["CSW24 2"]);
}

#[test]
fn a_broken_dropped_file_leaves_the_installed_list() {
    let room = Room::new();
    room.drop_file("shelf/CLUB.txt", "AA\nAB\n");
    room.start();
    room.drop_file("shelf/CLUB.txt", "");
    assert_eq!(room.start(), ["CLUB 2"]);
}

#[test]
fn an_unchanged_dropped_file_undoes_neither_a_removal_nor_a_replacement() {
    let room = Room::new();
    room.drop_file("shelf/CLUB.txt", "AA\nAB\n");
    room.drop_file("here/CSW24.txt", "AA\nAB\n");
    room.start();
    room.shelf.remove(&"club".parse().unwrap()).unwrap();
    room.shelf.install(&ListName::csw24(), &Lexicon::from_words(["ZA"])).unwrap();
    assert_eq!(room.start(), ["CSW24 1"]);
}

#[test]
fn a_damaged_list_hides_no_other_and_says_what_to_do() {
    let room = Room::new();
    room.drop_file("shelf/CLUB.txt", "AA\n");
    room.drop_file("shelf/CSW24.words", "AA\n");
    assert_eq!(room.start(), ["CLUB 1"]);
    assert!(room.shelf.load(&ListName::csw24()).unwrap_err().to_string().ends_with("install it again"));
}

#[test]
fn a_damaged_list_is_installed_again_from_its_dropped_file() {
    let room = Room::new();
    room.drop_file("here/CSW24.txt", "ZA\n");
    room.drop_file("shelf/CSW24.txt", "AA\tlava\nAB\ta muscle\n");
    room.start();
    let path = room.shelf.path(&ListName::csw24());
    let whole = fs::read(&path).unwrap();
    for length in [whole.len() - 1, whole.len() / 2, 0] {
        fs::write(&path, &whole[..length]).unwrap();
        assert_eq!(room.start(), ["CSW24 2"]);
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_list_in_a_later_format_is_not_taken_for_a_damaged_one() {
    let room = Room::new();
    room.drop_file("shelf/CLUB.txt", "AA\n");
    room.start();
    room.drop_file("shelf/CLUB.words", "Sevenrack words\x02 and more");
    room.start();
    assert_eq!(fs::read(room.root.path().join("shelf/CLUB.words")).unwrap(), b"Sevenrack words\x02 and more");
}

#[test]
fn a_reader_never_sees_half_an_install() {
    let Room { shelf, root: _root } = Room::new();
    let name = ListName::csw24();
    let lists = [Lexicon::open(), Arc::new(Lexicon::from_words(["AA"]))];
    shelf.install(&name, &lists[0]).unwrap();
    std::thread::scope(|scope| {
        let writer = scope.spawn(|| lists.iter().cycle().take(10).for_each(|list| shelf.install(&name, list).unwrap()));
        while !writer.is_finished() {
            let id = shelf.load(&name).unwrap().id();
            assert!(lists.iter().any(|list| list.id() == id));
        }
    });
}
