//! The slash commands, typed as text.

use rand::seq::SliceRandom;

use super::drawing;
use super::games::operator;
use super::screen::rack_and_hint;
use super::session::{MARKUP, Session};
use crate::phrases::{self, Illustration, ReviewPage, join};
use crate::render::Theme;
use crate::rules::pass::RowNumber;
use crate::rules::{Coordinate, TypedWord, typed_play};
use crate::service::{Caller, Error, Hint, PlayerView, Seating, local_person};
use crate::table::{HintStep, Person, Player, PlayerAction, Refusal, StageView};

const HELP: [(&str, &str); 20] = [
    ("play quiz 8h", "play from a first square: 8H reads across, H8 down"),
    ("play quiz", "see where it fits and what it scores; so does preview"),
    ("play qui?z 8h", "force a blank; one is used anyway for a missing letter"),
    ("swap qvv", "swap tiles with the bag; ? is a blank"),
    ("pass", "score nothing this turn"),
    ("rack, shuffle", "see your tiles; so does Enter"),
    ("board, board text", "see the board, drawn or in words"),
    ("history, tiles", "the moves so far; the tiles that you cannot see"),
    ("word qi za", "check up to ten words, and see what they mean"),
    ("anagram retain?", "list the words that the letters make"),
    ("hint, undo, how-good", "against the computer: get help; take back; judge a move"),
    ("ready, skip", "in Pass: pass the racks; sit a round out"),
    ("lock quiz 3", "in Pass: place a word, on a row if you name one"),
    ("challenge ann", "in Pass: challenge that player's word"),
    ("challenge, accept", "under club rules: contest the last play; let it go out"),
    ("pause, resume", "stop and start the clock"),
    ("resign, end, new", "give up; abandon the game; play again"),
    ("review, export", "after a game: go over it; save it"),
    ("stats, stats ann", "see the results of the people here, or of one name"),
    ("quit", "leave; the game is saved"),
];
const PLACES_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

pub enum CommandError {
    /// The command was refused. The text is shown, and the session goes on.
    Refused(String),
    Fatal(anyhow::Error),
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        if error.is_internal() {
            tracing::error!("{error}");
        }
        let near_miss = match &error {
            Error::Refused(Refusal::IllegalPlay { near_miss: Some(play), .. }) => {
                let typed = format!("play {} {}", TypedWord::exact(&play.main().spelling), play.main().at);
                format!("\nDid you mean {}, for {}?", MARKUP.command(&typed), play.score())
            }
            _ => String::new(),
        };
        Self::Refused(phrases::error_message(MARKUP, &error) + &near_miss)
    }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        Error::from(refusal).into()
    }
}

impl From<anyhow::Error> for CommandError {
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
    pub async fn command(&mut self, line: &str) -> Result<Flow, CommandError> {
        let words = words(line);
        let (command_name, rest) = words
            .split_first()
            .map_or(("rack".to_owned(), &[][..]), |(command_name, rest)| (command_name.to_lowercase(), rest));
        let (caller, player_view) = self.current_player().await?;
        if self.is_shared(&player_view.public) && player_view.public.status.is_live() {
            if self.secrets_on_screen != Some(caller.user()) {
                self.hide_secrets()?;
            }
            self.secrets_on_screen = Some(caller.user());
        }
        let action = match command_name.as_str() {
            "quit" | "exit" | "q" => return Ok(Flow::Quit),
            "play" | "preview" => match typed_play(&rest.join(" ")).map_err(Refusal::from)? {
                (word, Some(at)) if command_name == "play" => PlayerAction::Play { at, word },
                (word, at) => return self.answer(preview(&player_view, &word, at)?),
            },
            "swap" => PlayerAction::Swap(player_view.typed_tiles(&rest.join(" "))?),
            "pass" => PlayerAction::PassTurn,
            "accept" if player_view.public.awaits_acceptance() => PlayerAction::PassTurn,
            "challenge" if player_view.classic_view().is_ok() => PlayerAction::ChallengePlay,
            "undo" => PlayerAction::Undo,
            "hint" => {
                let text = hint(&self.service.hint(&caller, Some(player_view.game), None).await?)?;
                return self.answer(text);
            }
            "ready" => PlayerAction::Ready,
            "skip" => PlayerAction::Skip,
            "lock" => {
                let word = rest.first().copied().unwrap_or_default().parse().map_err(Refusal::Notation)?;
                PlayerAction::Lock { word, row: rest.get(1).map(|row| RowNumber::typed(row)) }
            }
            "challenge" => PlayerAction::Challenge(player_view.public.seat_called(&rest.join(" "))?),
            "pause" => PlayerAction::Pause,
            "resume" => PlayerAction::Resume,
            "resign" | "end" if !self.confirm(&command_name).await? => {
                return self.answer("Nothing was changed.".to_owned());
            }
            "resign" => PlayerAction::Resign,
            "end" => {
                return Ok(self
                    .service
                    .act(&operator(), None, &PlayerAction::Abandon, None)
                    .await
                    .map(|_| Flow::Continue)?);
            }
            "new" | "rematch" => {
                return Ok(self.start(&Seating::of_rematch(&player_view.public)).await.map(|()| Flow::Continue)?);
            }
            "board" if rest.is_empty() => {
                return Ok(self
                    .show_table(&player_view.public, &phrases::summary(MARKUP, &player_view.public))
                    .map(|()| Flow::Continue)?);
            }
            _ => {
                let text = self.look(&command_name, rest, &caller, &player_view).await?;
                return self.answer(text);
            }
        };
        self.service.act(&caller, Some(player_view.game), &action, None).await?;
        self.hide_secrets()?;
        self.has_changed = true;
        Ok(Flow::Continue)
    }

    fn answer(&mut self, text: String) -> Result<Flow, CommandError> {
        Ok(self.console.say(&text).map(|()| Flow::Continue)?)
    }

    /// Asks whether the person is sure. Input from a script is not asked.
    async fn confirm(&mut self, command_name: &str) -> anyhow::Result<bool> {
        if !self.console.is_interactive() {
            return Ok(true);
        }
        let answer = self.console.ask(&format!("Really {command_name}? [y/N] ")).await?;
        Ok(answer.is_some_and(|answer| answer.trim().to_lowercase().starts_with('y')))
    }

    /// Runs one of the commands that change nothing, and returns its text.
    async fn look(
        &self,
        command_name: &str,
        rest: &[&str],
        caller: &Caller,
        player_view: &PlayerView,
    ) -> Result<String, CommandError> {
        let view = &player_view.public;
        Ok(match (command_name, &view.stage) {
            ("help" | "?", _) => {
                join(HELP.map(|(typed, does)| format!("  {} {does}", MARKUP.code(format!("{typed:<22}")))), "\n")
            }
            ("rack" | "shuffle", _) => {
                let mut tiles: Vec<_> = player_view.rack()?.iter().collect();
                if command_name == "shuffle" {
                    tiles.shuffle(&mut rand::rng());
                }
                rack_and_hint(player_view, tiles)
            }
            ("board", StageView::Classic(game)) => phrases::board_in_words(MARKUP, &game.board),
            ("board", StageView::Pass(game)) => phrases::cards_in_words(MARKUP, &view.players, game),
            ("history", StageView::Pass(game)) => phrases::rounds(MARKUP, view, game),
            ("history", _) => phrases::history_pages(MARKUP, view, &player_view.history()?).join("\n"),
            ("tiles", _) => phrases::unseen_tiles(MARKUP, view, &player_view.unseen_tiles()?),
            ("word", _) => phrases::verdicts(MARKUP, &self.service.look_up(caller, &rest.join(" ")).await?),
            ("anagram", _) => {
                let found = self.service.anagrams(caller, &rest.concat()).await?;
                phrases::study::anagram_list(MARKUP, &found, &found.words)
            }
            ("how-good", _) => {
                phrases::turn_review(MARKUP, &self.service.assess_last_move(caller, Some(player_view.game)).await?)
            }
            ("review", _) => self.review(player_view).await?,
            ("export", _) => self.export(caller, player_view).await?,
            ("stats", _) => self.stats(&rest.join(" "), player_view).await?,
            _ => {
                let place = if player_view.pass_view().is_ok() { "lock WORD" } else { "play WORD 8H" };
                format!(
                    "That is no command. Place a word with {}, or type {}.",
                    MARKUP.command(place),
                    MARKUP.command("help")
                )
            }
        })
    }

    /// The results of the name given, or else of each person in the game.
    async fn stats(&self, name: &str, player_view: &PlayerView) -> Result<String, CommandError> {
        let people: Vec<Person> = match name {
            "" => player_view.public.players.iter().filter_map(Player::person).cloned().collect(),
            name => vec![local_person(name)],
        };
        let (mode, mut pages) = (player_view.public.options.mode, Vec::new());
        for person in people {
            let stats = self.service.stats(&operator(), mode, person.id).await?;
            pages.push(phrases::stats(MARKUP, &MARKUP.text(&person.name), mode, &stats));
        }
        Ok(pages.join("\n\n"))
    }

    async fn review(&self, player_view: &PlayerView) -> Result<String, CommandError> {
        let mut pages = Vec::new();
        for person in player_view.public.players.iter().filter_map(|player| player.person()) {
            let review = self.service.review(&Caller::local(person.clone()), Some(player_view.game)).await?;
            pages.push(format!("For {}:", MARKUP.text(&person.name)));
            // The pages of the costliest turns are skipped, because all that they add is a picture.
            let in_words = |page: &ReviewPage| !matches!(page.illustration, Some(Illustration::Turn(_)));
            pages.extend(phrases::review_pages(MARKUP, &review).into_iter().filter(in_words).map(|page| page.text));
        }
        Ok(pages.join("\n\n"))
    }

    async fn export(&self, caller: &Caller, player_view: &PlayerView) -> Result<String, CommandError> {
        let captions = |players: &[Player]| phrases::pictures::captions(MARKUP, players);
        let export = self.service.export(caller, Some(player_view.game), captions, Theme::default()).await?;
        let [record, animation] = ["gcg", "gif"].map(|kind| format!("sevenrack-{}.{kind}", export.game));
        let written = std::fs::write(&record, export.gcg).and_then(|()| std::fs::write(&animation, export.gif));
        written.map_err(|error| CommandError::Refused(format!("Cannot write in this folder: {error}")))?;
        Ok(format!("Wrote {record} and {animation}."))
    }
}

fn hint(hint: &Hint) -> Result<String, Refusal> {
    match (&hint.play, hint.step) {
        (Some(play), HintStep::Play) => {
            preview(&hint.player_view, &TypedWord::exact(&play.main().spelling), Some(play.main().at))
        }
        (Some(_), _) => Ok(format!("{}\nType {} again for more.", phrases::hint(MARKUP, hint), MARKUP.command("hint"))),
        (None, _) => Ok(phrases::hint(MARKUP, hint)),
    }
}

fn preview(player_view: &PlayerView, word: &TypedWord, at: Option<Coordinate>) -> Result<String, Refusal> {
    let preview = player_view.preview(word, at)?;
    let others = preview.placements.iter().filter(|&place| *place != preview.play).take(PLACES_SHOWN);
    let others = join(others.map(|place| format!("{} for {}", place.main().at, place.score())), ", ");
    Ok(format!(
        "\n{}\n{}\nTo play it: {}{}",
        drawing::board_with_scores(&preview.board, Some(&preview.play), &player_view.public),
        phrases::preview(MARKUP, &preview),
        MARKUP.code(format!("play {word} {}", preview.play.main().at)),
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
