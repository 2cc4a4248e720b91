//! The slash commands, typed as text.

use rand::seq::SliceRandom;

use super::drawing;
use super::screen::rack_and_hint;
use super::seating::Seating;
use super::session::{Session, VOICE, caller, outsider};
use crate::phrases::{self, Illustration, ReviewPage, join};
use crate::render::Theme;
use crate::rules::classic::Action as Turn;
use crate::rules::pass::{Action as Round, Row};
use crate::rules::{At, TypedWord, typed_play, typed_tiles};
use crate::service::{Caller, Error, Sight, local_person};
use crate::table::{Action, Person, Player, Refusal, StageView};

const HELP: [(&str, &str); 17] = [
    ("play quiz 8h", "play from a first square: 8H reads across, H8 down"),
    ("play quiz", "see where it fits and what it scores; so does preview"),
    ("play qui?z 8h", "force a blank; one is used anyway for a missing letter"),
    ("swap qvv", "swap tiles with the bag; ? is a blank"),
    ("pass", "score nothing this turn"),
    ("rack, shuffle", "see your tiles; so does Enter"),
    ("board, board text", "see the board, drawn or in words"),
    ("history, tiles", "the moves so far; the tiles that you cannot see"),
    ("word qi za", "check up to ten words"),
    ("ready, skip", "in Pass: pass the racks; sit a round out"),
    ("lock quiz 3", "in Pass: place a word, on a row if you name one"),
    ("challenge ann", "in Pass: challenge that player's word"),
    ("pause, resume", "stop and start the clock"),
    ("resign, end, new", "give up; abandon the game; play again"),
    ("review, export", "after a game: go over it; save it"),
    ("stats, stats ann", "see the results of the people here, or of one name"),
    ("quit", "leave; the game is saved"),
];
const PLACES_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    GoOn,
    Quit,
}

pub enum Trouble {
    /// To be shown; the session goes on.
    Refused(String),
    Fatal(anyhow::Error),
}

impl From<Error> for Trouble {
    fn from(error: Error) -> Self {
        if error.is_fault() {
            tracing::error!("{error}");
        }
        let near_miss = match &error {
            Error::Refused(Refusal::IllegalPlay { near_miss: Some(play), .. }) => {
                let typed = format!("play {} {}", TypedWord::exact(&play.main().spelling), play.main().at);
                format!("\nDid you mean {}, for {}?", VOICE.command(&typed), play.score())
            }
            _ => String::new(),
        };
        Self::Refused(phrases::failure(VOICE, &error) + &near_miss)
    }
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}

impl From<anyhow::Error> for Trouble {
    fn from(error: anyhow::Error) -> Self {
        Self::Fatal(error)
    }
}

/// The words of a line, without what only Discord needs: the slash, `game`, and the options' names.
fn words(line: &str) -> Vec<&str> {
    let words = line
        .trim()
        .trim_start_matches('/')
        .split_whitespace()
        .filter_map(|word| word.rsplit(':').next())
        .filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.collect();
    if words.len() > 1 && words[0].eq_ignore_ascii_case("game") {
        words.remove(0);
    }
    words
}

impl Session {
    pub async fn command(&mut self, line: &str) -> Result<Flow, Trouble> {
        let words = words(line);
        let (verb, rest) =
            words.split_first().map_or(("rack".to_owned(), &[][..]), |(verb, rest)| (verb.to_lowercase(), rest));
        let (caller, sight) = self.seated().await?;
        if self.is_shared(&sight.view) && sight.view.status.is_live() {
            if self.secrets_on_screen != Some(caller.user()) {
                self.hide_secrets()?;
            }
            self.secrets_on_screen = Some(caller.user());
        }
        let action = match verb.as_str() {
            "quit" | "exit" | "q" => return Ok(Flow::Quit),
            "play" | "preview" => match typed_play(&rest.join(" ")).map_err(Refusal::from)? {
                (word, Some(at)) if verb == "play" => Action::Classic(Turn::Play { at, word }),
                (word, at) => return self.answer(preview(&sight, &word, at)?),
            },
            "swap" => Action::Classic(Turn::Swap(typed_tiles(&rest.concat()).map_err(Refusal::from)?)),
            "pass" => Action::Classic(Turn::Pass),
            "ready" => Action::Pass(Round::Ready),
            "skip" => Action::Pass(Round::Skip),
            "lock" => {
                let word = rest.first().copied().unwrap_or_default().parse().map_err(Refusal::Notation)?;
                Action::Pass(Round::Lock { word, row: rest.get(1).map(|row| Row::typed(row)) })
            }
            "challenge" => Action::Pass(Round::Challenge(sight.view.seat_called(&rest.join(" "))?)),
            "pause" => Action::Pause,
            "resume" => Action::Resume,
            "resign" | "end" if !self.is_sure(&verb).await? => return self.answer("Nothing was changed.".to_owned()),
            "resign" => Action::Resign,
            "end" => {
                return Ok(self.service.act(&outsider(), None, &Action::Abandon, None).await.map(|_| Flow::GoOn)?);
            }
            "new" | "rematch" => {
                return Ok(self.start(&Seating::of_rematch(&sight.view)).await.map(|()| Flow::GoOn)?);
            }
            "board" if rest.is_empty() => {
                return Ok(self.show_table(&sight.view, &phrases::summary(VOICE, &sight.view)).map(|()| Flow::GoOn)?);
            }
            _ => {
                let text = self.look(&verb, rest, &caller, &sight).await?;
                return self.answer(text);
            }
        };
        self.service.act(&caller, Some(sight.game), &action, None).await?;
        self.hide_secrets()?;
        self.has_news = true;
        Ok(Flow::GoOn)
    }

    fn answer(&mut self, text: String) -> Result<Flow, Trouble> {
        Ok(self.console.say(&text).map(|()| Flow::GoOn)?)
    }

    /// A script is taken at its word.
    async fn is_sure(&mut self, verb: &str) -> anyhow::Result<bool> {
        if !self.console.is_interactive() {
            return Ok(true);
        }
        let answer = self.console.ask(&format!("Really {verb}? [y/N] ")).await?;
        Ok(answer.is_some_and(|answer| answer.trim().to_lowercase().starts_with('y')))
    }

    /// The commands that change nothing.
    async fn look(&self, verb: &str, rest: &[&str], caller: &Caller, sight: &Sight) -> Result<String, Trouble> {
        let view = &sight.view;
        Ok(match (verb, &view.stage) {
            ("help" | "?", _) => {
                join(HELP.map(|(typed, does)| format!("  {} {does}", VOICE.code(format!("{typed:<22}")))), "\n")
            }
            ("rack" | "shuffle", _) => {
                let mut tiles: Vec<_> = sight.rack()?.iter().collect();
                if verb == "shuffle" {
                    tiles.shuffle(&mut rand::rng());
                }
                rack_and_hint(sight, tiles)
            }
            ("board", StageView::Classic(game)) => phrases::board_in_words(&game.board),
            ("board", StageView::Pass(game)) => phrases::cards_in_words(VOICE, &view.players, game),
            ("history", StageView::Pass(game)) => phrases::rounds(VOICE, view, game),
            ("history", _) => phrases::history_pages(VOICE, view, &sight.history()?).join("\n"),
            ("tiles", _) => phrases::letter_count(VOICE, view, &sight.letter_count()?),
            ("word", _) => phrases::verdicts(VOICE, &self.service.look_up(caller, &rest.join(" ")).await?),
            ("review", _) => self.review(sight).await?,
            ("export", _) => self.export(caller, sight).await?,
            ("stats", _) => self.stats(&rest.join(" "), sight).await?,
            _ => {
                let place = if sight.pass().is_ok() { "lock WORD" } else { "play WORD 8H" };
                format!(
                    "That is no command. Place a word with {}, or type {}.",
                    VOICE.command(place),
                    VOICE.command("help")
                )
            }
        })
    }

    /// The results of the name given, or else of each person in the game.
    async fn stats(&self, name: &str, sight: &Sight) -> Result<String, Trouble> {
        let people: Vec<Person> = match name {
            "" => sight.view.players.iter().filter_map(Player::person).cloned().collect(),
            name => vec![local_person(name)],
        };
        let (mode, mut pages) = (sight.view.options.mode, Vec::new());
        for person in people {
            let stats = self.service.stats(&outsider(), mode, person.id).await?;
            pages.push(phrases::stats(VOICE, &VOICE.text(&person.name), mode, &stats));
        }
        Ok(pages.join("\n\n"))
    }

    async fn review(&self, sight: &Sight) -> Result<String, Trouble> {
        let mut pages = Vec::new();
        for person in sight.view.players.iter().filter_map(|player| player.person()) {
            let review = self.service.review(&caller(person.clone()), Some(sight.game)).await?;
            pages.push(format!("For {}:", VOICE.text(&person.name)));
            // The pages of the costliest turns add only their pictures.
            let in_words = |page: &ReviewPage| !matches!(page.illustration, Some(Illustration::Turn(_)));
            pages.extend(phrases::review_pages(VOICE, &review).into_iter().filter(in_words).map(|page| page.text));
        }
        Ok(pages.join("\n\n"))
    }

    async fn export(&self, caller: &Caller, sight: &Sight) -> Result<String, Trouble> {
        let export = self.service.export(caller, Some(sight.game), Theme::default()).await?;
        let [record, animation] = ["gcg", "gif"].map(|kind| format!("sevenrack-{}.{kind}", export.game));
        let written = std::fs::write(&record, export.gcg).and_then(|()| std::fs::write(&animation, export.gif));
        written.map_err(|error| Trouble::Refused(format!("Cannot write in this folder: {error}")))?;
        Ok(format!("Wrote {record} and {animation}."))
    }
}

fn preview(sight: &Sight, word: &TypedWord, at: Option<At>) -> Result<String, Refusal> {
    let preview = sight.preview(word, at)?;
    let others = preview.places.iter().filter(|&place| *place != preview.play).take(PLACES_SHOWN);
    let others = join(others.map(|place| format!("{} for {}", place.main().at, place.score())), ", ");
    Ok(format!(
        "\n{}\n{}\nTo play it: {}{}",
        drawing::board_with_scores(&preview.board, Some(&preview.play), &sight.view),
        phrases::preview(VOICE, &preview),
        VOICE.code(format!("play {word} {}", preview.play.main().at)),
        if others.is_empty() { others } else { format!("\nIt also fits at {others}.") }
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_may_be_typed_as_in_discord() {
        assert_eq!(words("/play word:quiz at: 8h"), ["play", "quiz", "8h"]);
        assert_eq!(words(" /game pause"), ["pause"]);
    }
}
