//! Lists the subracks of a rack, meaning every distinct selection of its tiles. This is done once for each search.

use super::span::DescendingValues;
use crate::engine::code::{self, Alphabet, BLANK, CodeSet, SLOTS};
use crate::engine::index::{AnagramKey, WordIndex};
use crate::engine::rack::Rack;
use crate::tiles::RACK_SIZE;

/// The indices of a group's `subsets`.
const MAY_SPELL_A_WORD: usize = false as usize;
pub const EVERY_SUBRACK: usize = true as usize;

/// A set of subracks, in which bit `n` stands for subrack `n` of a [`SizeGroup`]. A group has at most 35 subracks.
pub type SubrackSet = u64;

/// A selection of tiles to play or swap, and the leave that remains.
#[derive(Clone, Copy, Default)]
pub struct Subrack {
    /// The face values of `tiles`.
    pub values: DescendingValues,
    pub key: AnagramKey,
    pub tiles: Rack,
    pub leave: Rack,
    pub leave_value: f32,
    /// The number of blanks in `tiles`.
    pub blanks: u8,
}

/// Some of a group's subracks, with upper bounds on their tile values and their leave values.
#[derive(Clone, Copy)]
pub struct BoundedSubset {
    pub members: SubrackSet,
    pub values: DescendingValues,
    pub leave_value: f32,
}

impl Default for BoundedSubset {
    fn default() -> Self {
        Self { members: 0, values: DescendingValues::default(), leave_value: f32::NEG_INFINITY }
    }
}

impl BoundedSubset {
    fn add(&mut self, index: usize, subrack: &Subrack) {
        self.members |= 1 << index;
        self.values = self.values.elementwise_max(subrack.values);
        self.leave_value = self.leave_value.max(subrack.leave_value);
    }
}

/// All the subracks with the same number of tiles.
pub struct SizeGroup {
    pub subracks: Vec<Subrack>,
    /// The subracks to try in a span. It is indexed by whether the span has tiles to play through, which avoids a
    /// branch in the search. A span without them needs a subrack that spells a word by itself.
    pub subsets: [BoundedSubset; 2],
    /// For each tile code on the rack, the subracks that contain that tile.
    holding: [SubrackSet; SLOTS],
}

impl Default for SizeGroup {
    fn default() -> Self {
        Self { subracks: Vec::new(), subsets: Default::default(), holding: [0; SLOTS] }
    }
}

impl SizeGroup {
    /// Returns the subracks that contain at least one of these tiles.
    pub fn holding_any(&self, tiles: CodeSet) -> SubrackSet {
        code::bits(tiles).fold(0, |set, code| set | self.holding[code % SLOTS])
    }

    fn add(&mut self, subrack: Subrack, may_spell: bool) {
        let index = self.subracks.len();
        if may_spell {
            self.subsets[MAY_SPELL_A_WORD].add(index, &subrack);
        }
        self.subsets[EVERY_SUBRACK].add(index, &subrack);
        subrack.tiles.codes().for_each(|code| self.holding[code::slot(code)] |= 1 << index);
        self.subracks.push(subrack);
    }
}

/// The subracks of the rack that is being searched.
#[derive(Default)]
pub struct Subracks {
    /// The subracks, indexed by their number of tiles.
    pub groups: [SizeGroup; RACK_SIZE + 1],
    /// The kinds of tile on the rack.
    pub codes: CodeSet,
    all: Vec<Subrack>,
}

impl Subracks {
    /// Replaces the contents with the subracks of `rack`.
    pub fn prepare(&mut self, index: &WordIndex, rack: Rack, leave_value: impl Fn(Rack) -> f32) {
        self.list_all(rack, index.alphabet);
        self.codes = rack.codes().fold(0, |set, code| set | 1 << code);
        for group in &mut self.groups {
            group.subracks.clear();
            group.subsets = Default::default();
            rack.codes().for_each(|code| group.holding[code::slot(code)] = 0);
        }
        // The list is in counting order, with one digit for each kind of tile. So the entry at the same distance from
        // the other end of the list is the subrack's complement, which is its leave.
        for (subrack, rest) in self.all.iter().zip(self.all.iter().rev()).skip(1) {
            let size = subrack.tiles.len();
            let may_spell = index.of_length(size).may_spell(subrack.key, subrack.blanks);
            self.groups[size]
                .add(Subrack { leave: rest.tiles, leave_value: leave_value(rest.tiles), ..*subrack }, may_spell);
        }
    }

    fn list_all(&mut self, rack: Rack, alphabet: &Alphabet) {
        self.all.clear();
        self.all.push(Subrack::default());
        let (mut previous, mut previous_start) = (0, 0);
        for code in rack.codes() {
            // To avoid duplicates, a repeated tile is added only to the subracks that include its previous copy.
            let sources = if code == previous { previous_start } else { 0 }..self.all.len();
            (previous, previous_start) = (code, self.all.len());
            for source in sources {
                let source = self.all[source];
                self.all.push(Subrack {
                    values: source.values.with(alphabet.value(code)),
                    key: source.key + AnagramKey::of(code),
                    tiles: source.tiles.with_last(code),
                    blanks: source.blanks + u8::from(code == BLANK),
                    ..source
                });
            }
        }
    }
}
