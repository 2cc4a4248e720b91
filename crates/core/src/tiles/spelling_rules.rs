//! How a language's players turn a word as it is written into tiles: which accents count, and which letters are one tile.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Letter, NotATile, TileSet};

impl TileSet {
    /// Appends a character as the tiles write it: in upper case, and without an accent that makes no tile of its own.
    pub fn fold_character(self, character: char, folded: &mut String) {
        let definition = self.definition();
        if character.is_ascii() || !definition.drops_accents {
            return folded.push(character.to_ascii_uppercase());
        }
        for upper in character.to_uppercase() {
            match definition.folds.iter().find(|&&(from, _)| from == upper) {
                Some((_, to)) => folded.push_str(to),
                None if self.letters().any(|letter| letter.text().contains(upper)) => folded.push(upper),
                None => folded.extend([upper].into_iter().nfkd().filter(|&part| !is_combining_mark(part))),
            }
        }
    }

    /// Returns a text with every character [folded](Self::fold_character).
    pub fn fold(self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_uppercase();
        }
        let mut folded = String::with_capacity(text.len());
        text.nfc().for_each(|character| self.fold_character(character, &mut folded));
        folded
    }

    /// Takes the longest letter off the front of folded text. A full stop may stand for the middle dot of `L·L`.
    #[inline]
    pub fn take_letter(self, text: &mut &str) -> Option<Letter> {
        if !self.is_english() {
            return self.take_longest_letter(text);
        }
        let letter = self.letter_at(text.as_bytes().first()?.wrapping_sub(b'A').into())?;
        *text = &text[1..];
        Some(letter)
    }

    fn take_longest_letter(self, text: &mut &str) -> Option<Letter> {
        let first = *text.as_bytes().first()?;
        let rest_after = |letter: Letter| {
            let mut rest = text.chars();
            let is_next = |own: char| rest.next().is_some_and(|typed| typed == own || (typed, own) == ('.', '·'));
            letter.text().chars().all(is_next).then_some((letter, rest.as_str()))
        };
        let candidates = self.letters().filter(|letter| letter.text().as_bytes().first() == Some(&first));
        let (letter, rest) = candidates.filter_map(rest_after).min_by_key(|(_, rest)| rest.len())?;
        *text = rest;
        Some(letter)
    }

    /// Splits folded text into letters. It ends after the first character that starts none.
    pub fn split(self, mut folded: &str) -> impl Iterator<Item = Result<Letter, NotATile>> {
        std::iter::from_fn(move || {
            let first = folded.chars().next()?;
            Some(self.take_letter(&mut folded).ok_or_else(|| {
                folded = "";
                NotATile(first)
            }))
        })
    }

    /// Returns a word as a dictionary holds it, and its number of tiles.
    pub fn spell(self, word: &str) -> Result<(String, usize), NotATile> {
        let folded = self.fold(word);
        let tiles = self.split(&folded).try_fold(0, |tiles, letter| letter.map(|_| tiles + 1))?;
        Ok((if folded.contains('.') { folded.replace('.', "·") } else { folded }, tiles))
    }

    /// Returns a tile of several letters that these letters spell in parts, as C and H do in Spanish. No word may do that.
    pub fn tile_in_parts(self, letters: impl Iterator<Item = Letter> + Clone) -> Option<Letter> {
        if self.is_english() {
            return None;
        }
        let text: String = letters.clone().map(Letter::text).collect();
        self.split(&text).flatten().zip(letters).find(|(whole, own)| whole != own).map(|(whole, _)| whole)
    }
}
