//! Who sits in a seat.

use serde::{Deserialize, Serialize};

use super::UserId;
use crate::engine::Level;
use crate::text_file::is_direction_mark;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    #[serde(rename = "id")]
    pub id: UserId,
    /// The name that they had when they joined. It is the user's own text, so show it through [`plain_name`].
    #[serde(rename = "name")]
    pub name: String,
}

/// Whether a character changes how the text around it is shown: a control character, a line separator, or one of
/// Unicode's direction marks, which can reverse the rest of a line.
pub fn is_hidden_control(character: char) -> bool {
    character.is_control()
        || is_direction_mark(character)
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{206A}'..='\u{206F}')
}

/// A name without control characters and direction marks. It is never empty.
pub fn plain_name(name: &str) -> String {
    match name.replace(is_hidden_control, "").trim() {
        "" => "Unnamed player".to_owned(),
        name => name.to_owned(),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[serde(rename = "person")]
    Person(Person),
    /// A computer player. If a game has several, each has a letter that tells it from the others.
    #[serde(rename = "computer")]
    Computer {
        #[serde(rename = "level")]
        level: Level,
        #[serde(rename = "letter")]
        letter: Option<char>,
    },
    /// A person who has used `/forget-me`.
    #[serde(rename = "forgotten")]
    Forgotten,
}

impl Player {
    pub(super) fn computers(count: u8, level: Level) -> impl Iterator<Item = Self> {
        ('A'..).take(count.into()).map(move |letter| Self::Computer { level, letter: (count > 1).then_some(letter) })
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.person().map(|person| person.id)
    }

    pub fn is_computer(&self) -> bool {
        matches!(self, Self::Computer { .. })
    }

    /// The name as plain text. Markdown in it is not escaped.
    pub fn name(&self) -> String {
        match self {
            Self::Person(person) => plain_name(&person.name),
            Self::Computer { level, letter: None } => format!("Computer ({})", level.name()),
            Self::Computer { level, letter: Some(letter) } => format!("Computer {letter} ({})", level.name()),
            Self::Forgotten => "A former player".to_owned(),
        }
    }
}
