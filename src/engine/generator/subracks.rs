//! Every choice of tiles from a rack, worked out once a turn.

use super::span::Falling;
use crate::engine::code::{self, BLANK, CodeSet, SLOTS};
use crate::engine::index::{Key, WordIndex};
use crate::engine::rack::Rack;
use crate::tiles::RACK_SIZE;

/// Bit `n` stands for a group's subrack `n`. A group has at most 35.
pub type SubrackSet = u64;

#[derive(Clone, Copy, Default)]
pub struct Subrack {
    pub values: Falling,
    pub key: Key,
    pub tiles: Rack,
    pub leave: Rack,
    /// Of the leave.
    pub worth: f32,
    pub blanks: u8,
}

/// Some of a group's subracks, with bounds that hold for them all.
#[derive(Clone, Copy)]
pub struct Selection {
    pub members: SubrackSet,
    pub values: Falling,
    pub worth: f32,
}

impl Default for Selection {
    fn default() -> Self {
        Self { members: 0, values: Falling::default(), worth: f32::NEG_INFINITY }
    }
}

impl Selection {
    fn add(&mut self, place: usize, subrack: &Subrack) {
        self.members |= 1 << place;
        self.values = self.values.envelope(subrack.values);
        self.worth = self.worth.max(subrack.worth);
    }
}

/// The subracks of one size.
#[derive(Default)]
pub struct Group {
    pub subracks: Vec<Subrack>,
    /// Those that may spell a word by themselves, then all: what a span has to choose from if it plays through no
    /// tile, and if it does.
    pub selections: [Selection; 2],
    /// For each code, the subracks that hold it.
    holding: [SubrackSet; SLOTS],
}

impl Group {
    /// The subracks that hold any of these tiles.
    pub fn holding_any(&self, tiles: CodeSet) -> SubrackSet {
        code::bits(tiles).fold(0, |set, code| set | self.holding[code % SLOTS])
    }

    fn add(&mut self, subrack: Subrack, may_spell: bool) {
        let place = self.subracks.len();
        if may_spell {
            self.selections[0].add(place, &subrack);
        }
        self.selections[1].add(place, &subrack);
        subrack.tiles.codes().for_each(|code| self.holding[code::slot(code)] |= 1 << place);
        self.subracks.push(subrack);
    }
}

#[derive(Default)]
pub struct Subracks {
    /// By size.
    pub groups: [Group; RACK_SIZE + 1],
    /// The kinds of tile on the rack.
    pub codes: CodeSet,
    all: Vec<Subrack>,
}

impl Subracks {
    pub fn prepare(&mut self, index: &WordIndex, rack: Rack, worth: impl Fn(Rack) -> f32) {
        self.list_all(rack);
        self.codes = rack.codes().fold(0, |set, code| set | 1 << code);
        for group in &mut self.groups {
            group.subracks.clear();
            (group.selections, group.holding) = Default::default();
        }
        // The list counts up in each kind of tile, so read backwards it gives the tiles that are left.
        for (subrack, rest) in self.all.iter().zip(self.all.iter().rev()).skip(1) {
            let size = subrack.tiles.len();
            let may_spell = index.of_length(size).may_spell(subrack.key, subrack.blanks);
            self.groups[size].add(Subrack { leave: rest.tiles, worth: worth(rest.tiles), ..*subrack }, may_spell);
        }
    }

    fn list_all(&mut self, rack: Rack) {
        self.all.clear();
        self.all.push(Subrack::default());
        let (mut previous, mut previous_start) = (0, 0);
        for code in rack.codes() {
            // A second tile of a kind joins only the subracks that took the first, or there would be repeats.
            let sources = if code == previous { previous_start } else { 0 }..self.all.len();
            (previous, previous_start) = (code, self.all.len());
            for source in sources {
                let source = self.all[source];
                self.all.push(Subrack {
                    values: source.values.with(code::value(code)),
                    key: source.key + Key::of(code),
                    tiles: source.tiles.with_last(code),
                    blanks: source.blanks + u8::from(code == BLANK),
                    ..source
                });
            }
        }
    }
}
