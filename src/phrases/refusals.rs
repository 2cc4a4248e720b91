//! The text of each refusal and error, which says what to do about it.

use super::{Markup, counted, dictionary_label, duration, join, listed, mention, spaced};
use crate::rules::{BadNotation, Illegal, classic, pass};
use crate::service::{ClubRefusal, Error, LONGEST_TOURNAMENT_NAME, MAX_GAMES};
use crate::table::{
    Field, MAX_ALLOWED_CHANNELS, MAX_BARRED, MAX_BLOCKED_WORDS, MAX_INVITED, Mode, Refusal, Setting, UserId,
};
use crate::tiles::Tile;
use crate::tournament::{MAX_ENTRANTS, MAX_ROUNDS, TournamentRefusal};

const MODERATOR: &str = "a member with Manage Server or the moderator role";

pub fn error_message(markup: Markup, error: &Error) -> String {
    let command = |name| markup.command(name);
    match error {
        Error::Refused(why) => refusal(markup, why),
        Error::Study(why) => super::study::refusal(markup, *why),
        Error::Club(why) => in_club(markup, *why),
        Error::NoGame => format!("There is no game here. Start one with {}.", command("game new")),
        Error::NoFinishedGame => "I found no finished classic game. Pass has no records or reviews, and a classic game has none until it is over.".to_owned(),
        Error::ChannelTaken => "There is a game here already, and a channel holds one at a time.".to_owned(),
        Error::ServerOnly => "That works only in a server's channel.".to_owned(),
        Error::WhichGame(_) => "Which game do you mean?".to_owned(),
        Error::LinkExpired => format!("That link has expired. Get a new one with {}.", command("board")),
        Error::RateLimited(wait) => format!("That is too many, too fast. Try again in {}.", duration(wait.as_secs() + 1)),
        Error::DuplicateRequest => "That is done already.".to_owned(),
        Error::Locked => "Something else is holding this up just now. Your game is safe: try again in a moment.".to_owned(),
        Error::NewerRelease => "The bot is being upgraded, and only its newer version can do this. Your game is safe: try again shortly.".to_owned(),
        Error::Damaged(..) => format!("This game cannot be read, and the fault is in the operator's log. A moderator can clear it away with {}.", command("game end")),
        Error::Database(_) => "The database is not answering. Your game is safe: try again in a moment.".to_owned(),
        Error::Internal(_) => "Something went wrong here, and it is in the operator's log. Your game is safe: try again.".to_owned(),
    }
}

pub fn refusal(markup: Markup, refusal: &Refusal) -> String {
    let command = |name| markup.command(name);
    let host =
        |host: &Option<UserId>| host.map_or("the host".to_owned(), |host| format!("the host, {},", mention(host)));
    match refusal {
        Refusal::NotStarted => format!("The game has not started. The host starts it with {}.", command("game start")),
        Refusal::AlreadyStarted => {
            format!("The game has started. Anyone may watch, and its players may leave with {}.", command("resign"))
        }
        Refusal::GameOver => format!("That game has ended. Start another with {}.", command("game new")),
        Refusal::StillRunning => "That game is still going.".to_owned(),
        Refusal::Stale => "That was for an earlier turn, and the game has moved on. Use its newest message.".to_owned(),
        Refusal::WrongMode(Mode::Pass) => {
            format!("That is for classic games, and this is Pass. See {}.", command("help"))
        }
        Refusal::WrongMode(Mode::Classic) => {
            format!("That is for Pass games, and this is a classic one. See {}.", command("help"))
        }
        Refusal::NotPlaying => format!("You are not playing in this game. You can watch with {}.", command("board")),
        Refusal::DidNotPlay => "That is for those who played in this game.".to_owned(),
        Refusal::NotYourTurn(player) => format!("It is not your turn: {} is to move.", markup.name(player)),
        Refusal::HostOnly(user) => format!("Only {} can do that.", host(user)),
        Refusal::HostOrModeratorOnly => format!("Only the host, or {MODERATOR}, can do that."),
        Refusal::OutsideModeratorOnly => format!("Only {MODERATOR}, who is not in this game, can do that."),
        Refusal::ManagerOnly => "Only a member with Manage Server can do that.".to_owned(),

        Refusal::AlreadySeated => "You are in this game already.".to_owned(),
        Refusal::NotInLobby => "You are not in this lobby.".to_owned(),
        Refusal::LobbyFull => {
            format!("Every seat is taken. You can watch, or open another game with {}.", command("game new"))
        }
        Refusal::NotInvited(user) => {
            format!("The seats here are invite-only. Ask {} to use {}.", host(user), command("game invite"))
        }
        Refusal::SeatsHeld(guests) => format!(
            "This is a rematch, and its free seats are held for {}. You can watch, or open your own game with {}.",
            listed(guests.iter().copied().map(mention), "and"),
            command("game new")
        ),
        Refusal::TooManyGames => format!(
            "You are in {MAX_GAMES} games and lobbies, which is the most at one time. Finish or leave one first: {} shows them.",
            command("game list")
        ),
        Refusal::TooManyGamesHere(most) => format!(
            "This server allows each person {} at a time. Finish or leave one first: {} shows them.",
            counted(most, "open game"),
            command("game list")
        ),
        Refusal::Barred => {
            "This server's admins have barred you from its games. Ask them if you want to know more.".to_owned()
        }
        Refusal::GuestBarred(guest) => format!("{} is barred from this server's games.", mention(*guest)),
        Refusal::Kicked => {
            "You were removed from this lobby, and can come back only if its host invites you.".to_owned()
        }
        Refusal::NotSeated(user) => format!("{} is not playing in this game.", mention(*user)),
        Refusal::NotChallenged => {
            format!("That challenge is not for you. Start a game of your own with {}.", command("game new"))
        }
        Refusal::BadChallenge => format!(
            "A challenge is between two people, with the settings that it began with. For any other game, use {} without {}.",
            command("game new"),
            markup.code("opponent")
        ),
        Refusal::ChallengingSelf => {
            format!("You cannot challenge yourself. To play the computer, use {}.", command("game new bots:1"))
        }
        Refusal::OnlyComputersInDm => {
            "In a DM, every other seat is the computer's. To play people, start a game in a server's channel."
                .to_owned()
        }
        Refusal::AlreadyInvitedOrSeated(guest) => format!("{} is seated or invited already.", mention(*guest)),
        Refusal::TooManyInvited => format!("A lobby takes {MAX_INVITED} invitations at most. Make it public instead."),
        Refusal::TooFewPlayers => {
            "A game needs at least 2 players. Wait for someone to join, or add a computer seat.".to_owned()
        }
        Refusal::TooFewSeats { needed: needed @ ..=4 } => {
            format!(
                "The people and computers come to {needed}, so {} must be at least that. Or choose fewer computers.",
                markup.code("players")
            )
        }
        Refusal::TooFewSeats { needed } => {
            format!(
                "The people and computers would come to {needed}, and a game seats 4 at most. Choose fewer computers."
            )
        }

        Refusal::NoClock => "This game's timer is off, so there is no clock to stop or start.".to_owned(),
        Refusal::AlreadyPaused => format!("The clock is paused already. Start it with {}.", command("game resume")),
        Refusal::NotPaused => "The clock is not paused.".to_owned(),
        Refusal::PausesUsedUp => {
            "This game has used its 24 hours of pause. Only a moderator who is not playing can pause it now.".to_owned()
        }

        Refusal::NoHints => format!(
            "Hints are for games against the computer, and for those opened with {}, which are unrated.",
            markup.code("hints:True")
        ),
        Refusal::NoUndo => "A move can be taken back only when every other seat is the computer's.".to_owned(),
        Refusal::NoHelpUnderClubRules => {
            format!("Club rules allow no help during the game. Once it is over, try {}.", command("game review"))
        }
        Refusal::ClubRulesAreForTwo => {
            "Club rules are for two players. For more, choose the standard rules.".to_owned()
        }
        Refusal::NoMoveYet => "You have not moved in this game yet.".to_owned(),
        Refusal::MayBeRated => format!(
            "That is for unrated games: against the computer, or with hints. Once this one is over, try {}.",
            command("game review")
        ),
        Refusal::NobodyToNudge => "The game is not waiting for another person.".to_owned(),
        Refusal::TooSoonToNudge(time) => {
            format!("A nudge can come ten minutes into a turn, and once an hour. You can nudge {}.", markup.when(*time))
        }
        Refusal::NotAbsent => "That player has moved or left since, and cannot be removed.".to_owned(),
        Refusal::RemovingSelf => format!("To stay in the game, make a move. To leave it, use {}.", command("resign")),

        Refusal::NotAChoice(Field::Dictionary) => {
            "No dictionary goes by that name. Choose one of those installed.".to_owned()
        }
        Refusal::NotAChoice(field) => format!("For {}, choose {}.", markup.code(field.key()), super::choices(*field)),
        Refusal::ChannelNotAllowed(channels) => format!(
            "Games cannot start here. Go to {}.",
            listed(channels.iter().map(|channel| format!("<#{channel}>")), "or")
        ),
        Refusal::TooManyChannels => {
            format!("The list takes {MAX_ALLOWED_CHANNELS} channels at most. Remove one first.")
        }
        Refusal::TooManyBlockedWords => {
            format!("A server can block {MAX_BLOCKED_WORDS} words at most. Unblock some first.")
        }
        Refusal::TooManyBarred => format!("A server can bar {MAX_BARRED} members at most. Unban someone first."),
        Refusal::TimerNotAllowed(range) => {
            format!(
                "That timer is outside this server's range. Choose {}.",
                listed(range.timers().map(|timer| Setting::Timer(timer).key()), "or")
            )
        }
        Refusal::EmptyTimerRange => "The shortest timer must not be longer than the longest.".to_owned(),
        Refusal::UnknownDictionary(installed) => {
            format!(
                "That dictionary is not installed. Choose {}.",
                listed(installed.iter().map(|name| markup.text(&dictionary_label(name))), "or")
            )
        }

        Refusal::Notation(bad) => notation(markup, *bad),
        Refusal::IllegalPlay { why, .. } => illegal(markup, why),
        Refusal::FitsNowhere => {
            "That word fits nowhere on the board with your tiles. Give its square to learn why, or try another."
                .to_owned()
        }
        Refusal::NoLookingUp => {
            "You are in a Pass game or one under club rules, where the dictionary stays shut until a challenge. \
             Ask again when it is over."
                .to_owned()
        }
        Refusal::NoSuchSeat => "That does not name one player in this game. Give their whole name.".to_owned(),
        Refusal::Classic(why) => in_classic(markup, why),
        Refusal::Pass(why) => in_pass(markup, why),
    }
}

fn notation(markup: Markup, bad: BadNotation) -> String {
    match bad {
        BadNotation::Square => format!(
            "That is not a square. Give the word's first square: {} reads across and {} down, with rows 1 to 15 and columns A to O.",
            markup.code("8H"),
            markup.code("H8")
        ),
        BadNotation::Character(character) => {
            format!("“{}” is not a tile. Use the letters A to Z.", markup.text(&character.to_string()))
        }
        BadNotation::NoSuchTile(_) | BadNotation::TileInParts(_) => markup.text(&format!("{bad}.")),
        BadNotation::BlankWithoutLetter => {
            format!("Put the ? before the letter that the blank stands for, as in {}.", markup.code("QUI?Z"))
        }
        BadNotation::Empty => "Give at least one letter.".to_owned(),
        BadNotation::WordTooLong => "That is too long: no word has more than 15 letters.".to_owned(),
        BadNotation::TooManyTiles => "That is too many: a rack has 7 tiles at most.".to_owned(),
    }
}

fn illegal(markup: Markup, why: &Illegal) -> String {
    match why {
        Illegal::Notation(bad) => notation(markup, *bad),
        Illegal::OffBoard => "The word runs off the board. Start it earlier, or turn it.".to_owned(),
        Illegal::Occupied { square, holds } => {
            format!("{square} already holds {}. Check the first square and the direction.", markup.bold(holds))
        }
        Illegal::NothingThere(square) => {
            format!("There is no tile on {square} to play through. Spell that letter out.")
        }
        Illegal::NoNewTile => "Those letters are all on the board already. Add at least one tile.".to_owned(),
        Illegal::NotInLine => "The tiles must lie in one unbroken line.".to_owned(),
        Illegal::TooShort => {
            "A word has at least 2 letters. Type the whole word, with the letters that are on the board.".to_owned()
        }
        Illegal::MissesStar => "The first word must cover the star on H8.".to_owned(),
        Illegal::Detached => "The word must touch a tile that is on the board.".to_owned(),
        Illegal::PartOfWord { at, spelling } => format!(
            "With the tiles beside it, that reads {} at {at}. Type the whole word.",
            markup.bold(spelling.word())
        ),
        Illegal::NotOnRack { lacking, blanks } => {
            let tiles = listed(
                lacking.iter().map(|tile| if tile == Tile::Blank { "a blank".to_owned() } else { markup.bold(tile) }),
                "and",
            );
            let cover = if *blanks > 0 {
                format!(", and your {} cannot cover that many", counted(blanks, "blank"))
            } else {
                String::new()
            };
            format!(
                "Your rack is short of {tiles} for that word{cover}. See your tiles with {}.",
                markup.command("rack")
            )
        }
        Illegal::Blocked(at) => {
            let which = at.map_or("That word".to_owned(), |at| format!("The word at {at} {}", at.direction));
            format!("{which} is not allowed on this server. That costs nothing: try another.")
        }
        Illegal::NotWords(words) => {
            let verb = if words.len() == 1 { "is" } else { "are" };
            format!(
                "{} {verb} not in this game's dictionary. That costs nothing: try another word.",
                listed(words.iter().map(|word| markup.bold(word)), "and")
            )
        }
    }
}

fn in_classic(markup: Markup, why: &classic::ActionError) -> String {
    use classic::ActionError::*;
    match why {
        GameOver => refusal(markup, &Refusal::GameOver),
        NotPlaying => refusal(markup, &Refusal::NotPlaying),
        NotYourTurn(_) => "It is not your turn.".to_owned(),
        Illegal(why) => illegal(markup, why),
        NothingToSwap => "Choose at least one tile to swap.".to_owned(),
        SwapNotOnRack(lacking) => format!(
            "Your rack is short of {} for that swap. See your tiles with {}.",
            markup.code(spaced(lacking.iter())),
            markup.command("rack")
        ),
        BagBelowSeven => "Under club rules, a swap needs seven tiles in the bag. Play a word, or pass.".to_owned(),
        NothingToChallenge => {
            "There is nothing to challenge. That needs club rules, and a play by your opponent on the last turn."
                .to_owned()
        }
        AwaitsAcceptance => format!(
            "Your opponent has gone out. Accept that play with {}, or use {}.",
            markup.command("pass"),
            markup.command("challenge")
        ),
        BagTooSmall { bag: 0, .. } => "The bag is empty, so nothing can be swapped. Play a word, or pass.".to_owned(),
        BagTooSmall { bag, wanted } => {
            format!("The bag holds only {}, so you cannot swap {wanted}. Choose fewer.", counted(bag, "tile"))
        }
    }
}

fn in_pass(markup: Markup, why: &pass::ActionError) -> String {
    use pass::ActionError::*;
    match why {
        GameOver => refusal(markup, &Refusal::GameOver),
        NotPlaying => refusal(markup, &Refusal::NotPlaying),
        RoundClosed => {
            format!("No round is open for words. The next begins when everyone is {}.", markup.bold("Ready"))
        }
        RoundOpen => "The round is still being played. Wait until it is scored.".to_owned(),
        AlreadyReady => "You are ready already, and waiting for the others.".to_owned(),
        AlreadyPlaced => "You have placed your word for this round, and it cannot be changed.".to_owned(),
        AlreadySkipped => "You have skipped this round.".to_owned(),
        WordLength(length) => format!("A word here has 2 to 5 letters, and that has {length}."),
        NotSpelledOut => "Spell out every letter.".to_owned(),
        NoSuchRow { rows } => format!("The card has rows 1 to {rows}. Leave the row out to take the best."),
        RowUsed { row, empty } => format!("Row {row} is used. Your empty rows: {}.", join(empty, ", ")),
        Illegal(why) => illegal(markup, why),
        Slur => "That cannot be played here. Choose another word.".to_owned(),
        OwnWord => "You cannot challenge your own word.".to_owned(),
        NothingToChallenge(_) => "That player has no word to challenge this round.".to_owned(),
        AlreadyJudged(_) => "That word has been judged or returned already. This costs you nothing.".to_owned(),
        ChallengeSpent => "Your challenge failed, so you have no other this round.".to_owned(),
    }
}

fn in_club(markup: Markup, why: ClubRefusal) -> String {
    use ClubRefusal::*;
    let command = |name| markup.command(name);
    match why {
        Tournament(why) => in_tournament(markup, why),
        NoTournament => {
            format!("There is no tournament here. A moderator can open one with {}.", command("tournament new"))
        }
        ChannelHasTournament => "This channel has a tournament already, and holds one at a time.".to_owned(),
        OrganiserOnly => format!("Only {MODERATOR} can do that."),
        BadName => format!("Give it a name of 1 to {LONGEST_TOURNAMENT_NAME} characters."),
        BadRounds => format!("Choose from 1 to {MAX_ROUNDS} rounds."),
        BadRoundTime => "Give the round a time from 5 minutes to 30 days, such as 45m, 2h or 3d.".to_owned(),
        LeagueWithClubRules => {
            "A league's games are all open at once, for days, so they cannot have the game clock of club rules. \
             Use the standard rules, or a Swiss or a round robin."
                .to_owned()
        }
        BadTimeOfDay => "That is not a time of day. Write it like 18:30 or 6:30 pm.".to_owned(),
        BadZone => {
            "I know no such time zone. Type a large city near you, and pick a name such as Europe/Paris.".to_owned()
        }
        NoPuzzle => "This server's dictionary has too few everyday words to make a puzzle.".to_owned(),
        PuzzleOver => {
            format!("That puzzle is over. For the new one, use {}.", command("puzzle today"))
        }
        NoTriesLeft => format!("You have finished this puzzle. For another, use {}.", command("puzzle practice")),
        RepeatedTry => "You have tried that very play already. That costs no try.".to_owned(),
        NoTryYet => "You have no result yet. Make a try first.".to_owned(),
        AnswerComesTomorrow => "The answer comes out when the day is over.".to_owned(),
    }
}

fn in_tournament(markup: Markup, why: TournamentRefusal) -> String {
    use TournamentRefusal::*;
    match why {
        NotStarted => {
            format!("It has not started. An organiser starts it with {}.", markup.command("tournament start"))
        }
        AlreadyStarted => format!("It has started already. Follow it with {}.", markup.command("tournament standings")),
        Over => "That tournament is over.".to_owned(),
        AlreadyEntered => "You have joined already.".to_owned(),
        NotEntered => "You are not in this tournament.".to_owned(),
        Full => format!("It has {MAX_ENTRANTS} players, which is the most."),
        TooFewPlayers => "It needs at least 2 players. Wait for more to join.".to_owned(),
        NotPaired => {
            "Those two have not been paired in this tournament, or in the last two seasons of a league.".to_owned()
        }
    }
}
