//! The text of each refusal and error, which says what to do about it.

use super::{Markup, dictionary_label, duration, join, mention, say, spaced};
use crate::rules::{BadNotation, Illegal, classic, pass};
use crate::service::{ClubRefusal, Error, LONGEST_TOURNAMENT_NAME, MAX_GAMES};
use crate::table::{Field, MAX_ALLOWED_CHANNELS, MAX_BARRED, MAX_BLOCKED_WORDS, MAX_INVITED, Mode, Refusal, Setting};
use crate::tiles::Tile;
use crate::tournament::{MAX_ENTRANTS, MAX_ROUNDS, TournamentRefusal};

pub fn error_message(markup: Markup, error: &Error) -> String {
    match error {
        Error::Refused(why) => refusal(markup, why),
        Error::Study(why) => super::study::refusal(markup, *why),
        Error::Club(why) => in_club(markup, *why),
        Error::NoGame => say!(markup, "error-no-game"),
        Error::NoFinishedGame => say!(markup, "error-no-finished-game"),
        Error::ChannelTaken => say!(markup, "error-channel-taken"),
        Error::ServerOnly => say!(markup, "error-server-only"),
        Error::WhichGame(_) => say!(markup, "error-which-game"),
        Error::LinkExpired => say!(markup, "error-link-expired"),
        Error::RateLimited(wait) => say!(markup, "error-rate-limited", duration = duration(markup, wait.as_secs() + 1)),
        Error::DuplicateRequest => say!(markup, "error-duplicate"),
        Error::Locked => say!(markup, "error-locked"),
        Error::NewerRelease => say!(markup, "error-newer-release"),
        Error::Damaged(..) => say!(markup, "error-damaged"),
        Error::Database(_) => say!(markup, "error-database"),
        Error::Internal(_) => say!(markup, "error-internal"),
    }
}

pub fn refusal(markup: Markup, refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotStarted => say!(markup, "refusal-not-started"),
        Refusal::AlreadyStarted => say!(markup, "refusal-already-started"),
        Refusal::GameOver => say!(markup, "refusal-game-over"),
        Refusal::StillRunning => say!(markup, "refusal-still-running"),
        Refusal::Stale => say!(markup, "refusal-stale"),
        Refusal::WrongMode(Mode::Pass) => say!(markup, "refusal-classic-only"),
        Refusal::WrongMode(Mode::Classic) => say!(markup, "refusal-pass-only"),
        Refusal::NotPlaying => say!(markup, "refusal-not-playing"),
        Refusal::DidNotPlay => say!(markup, "refusal-did-not-play"),
        Refusal::NotYourTurn(player) => say!(markup, "refusal-turn-of", player = markup.name(player)),
        Refusal::HostOnly(Some(host)) => say!(markup, "refusal-named-host-only", host = mention(*host)),
        Refusal::HostOnly(None) => say!(markup, "refusal-host-only"),
        Refusal::HostOrModeratorOnly => say!(markup, "refusal-host-or-moderator-only"),
        Refusal::OutsideModeratorOnly => say!(markup, "refusal-outside-moderator-only"),
        Refusal::ManagerOnly => say!(markup, "refusal-manager-only"),

        Refusal::AlreadySeated => say!(markup, "refusal-already-seated"),
        Refusal::NotInLobby => say!(markup, "refusal-not-in-lobby"),
        Refusal::LobbyFull => say!(markup, "refusal-lobby-full"),
        Refusal::NotInvited(Some(host)) => say!(markup, "refusal-not-invited-by", host = mention(*host)),
        Refusal::NotInvited(None) => say!(markup, "refusal-not-invited"),
        Refusal::SeatsHeld(guests) => {
            say!(markup, "refusal-seats-held", players = markup.all_of(guests.iter().copied().map(mention)))
        }
        Refusal::TooManyGames => say!(markup, "refusal-too-many-games", count = MAX_GAMES),
        Refusal::TooManyGamesHere(most) => say!(markup, "refusal-too-many-games-here", count = most),
        Refusal::Barred => say!(markup, "refusal-barred"),
        Refusal::GuestBarred(guest) => say!(markup, "refusal-guest-barred", player = mention(*guest)),
        Refusal::Kicked => say!(markup, "refusal-kicked"),
        Refusal::NotSeated(user) => say!(markup, "refusal-not-seated", player = mention(*user)),
        Refusal::NotChallenged => say!(markup, "refusal-not-challenged"),
        Refusal::BadChallenge => say!(markup, "refusal-bad-challenge"),
        Refusal::ChallengingSelf => say!(markup, "refusal-challenging-self"),
        Refusal::OnlyComputersInDm => say!(markup, "refusal-only-computers-in-dm"),
        Refusal::AlreadyInvitedOrSeated(guest) => say!(markup, "refusal-already-invited", player = mention(*guest)),
        Refusal::TooManyInvited => say!(markup, "refusal-too-many-invited", count = MAX_INVITED),
        Refusal::TooFewPlayers => say!(markup, "refusal-too-few-players"),
        Refusal::TooFewSeats { needed: needed @ ..=4 } => say!(markup, "refusal-too-few-seats", needed),
        Refusal::TooFewSeats { needed } => say!(markup, "refusal-too-many-seats", needed),

        Refusal::NoClock => say!(markup, "refusal-no-clock"),
        Refusal::AlreadyPaused => say!(markup, "refusal-already-paused"),
        Refusal::NotPaused => say!(markup, "refusal-not-paused"),
        Refusal::PausesUsedUp => say!(markup, "refusal-pauses-used-up"),

        Refusal::NoHints => say!(markup, "refusal-no-hints"),
        Refusal::NoUndo => say!(markup, "refusal-no-undo"),
        Refusal::NoHelpUnderClubRules => say!(markup, "refusal-no-help-in-club"),
        Refusal::ClubRulesAreForTwo => say!(markup, "refusal-club-is-for-two"),
        Refusal::NoMoveYet => say!(markup, "refusal-no-move-yet"),
        Refusal::MayBeRated => say!(markup, "refusal-may-be-rated"),
        Refusal::NobodyToNudge => say!(markup, "refusal-nobody-to-nudge"),
        Refusal::TooSoonToNudge(time) => say!(markup, "refusal-too-soon-to-nudge", when = markup.when(*time)),
        Refusal::NotAbsent => say!(markup, "refusal-not-absent"),
        Refusal::RemovingSelf => say!(markup, "refusal-removing-self"),

        Refusal::NotAChoice(Field::Dictionary) => say!(markup, "refusal-no-such-dictionary"),
        Refusal::NotAChoice(field) => {
            say!(markup, "refusal-not-a-choice", option = field.key(), choices = super::choices(markup, *field))
        }
        Refusal::ChannelNotAllowed(channels) => say!(
            markup,
            "refusal-channel-not-allowed",
            channels = markup.one_of(channels.iter().map(|channel| format!("<#{channel}>")))
        ),
        Refusal::TooManyChannels => say!(markup, "refusal-too-many-channels", count = MAX_ALLOWED_CHANNELS),
        Refusal::TooManyBlockedWords => say!(markup, "refusal-too-many-blocked", count = MAX_BLOCKED_WORDS),
        Refusal::TooManyBarred => say!(markup, "refusal-too-many-barred", count = MAX_BARRED),
        Refusal::TimerNotAllowed(range) => {
            say!(
                markup,
                "refusal-timer-not-allowed",
                choices = markup.one_of(range.timers().map(|timer| Setting::Timer(timer).key()))
            )
        }
        Refusal::EmptyTimerRange => say!(markup, "refusal-empty-timer-range"),
        Refusal::UnknownDictionary(installed) => {
            say!(
                markup,
                "refusal-dictionary-not-installed",
                choices = markup.one_of(installed.iter().map(|name| markup.text(&dictionary_label(markup, name))))
            )
        }

        Refusal::Notation(bad) => notation(markup, *bad),
        Refusal::IllegalPlay { why, .. } => illegal(markup, why),
        Refusal::FitsNowhere => say!(markup, "illegal-fits-nowhere"),
        Refusal::NoLookingUp => say!(markup, "refusal-no-looking-up"),
        Refusal::NoSuchSeat => say!(markup, "refusal-no-such-seat"),
        Refusal::Classic(why) => in_classic(markup, why),
        Refusal::Pass(why) => in_pass(markup, why),
    }
}

pub(super) fn notation(markup: Markup, bad: BadNotation) -> String {
    match bad {
        BadNotation::Square => say!(markup, "notation-square"),
        BadNotation::Character(character) => {
            say!(markup, "notation-character", character = markup.text(&character.to_string()))
        }
        BadNotation::NoSuchTile(character) => {
            say!(markup, "notation-no-such-tile", character = markup.text(&character.to_string()))
        }
        BadNotation::TileInParts(tile) => say!(markup, "notation-tile-in-two", tile = tile.text()),
        BadNotation::BlankWithoutLetter => say!(markup, "notation-blank-without-letter"),
        BadNotation::Empty => say!(markup, "notation-empty"),
        BadNotation::WordTooLong => say!(markup, "notation-word-too-long"),
        BadNotation::TooManyTiles => say!(markup, "notation-too-many-tiles"),
    }
}

fn illegal(markup: Markup, why: &Illegal) -> String {
    match why {
        Illegal::Notation(bad) => notation(markup, *bad),
        Illegal::OffBoard => say!(markup, "illegal-off-board"),
        Illegal::Occupied { square, holds } => say!(markup, "illegal-occupied", square, letter = holds),
        Illegal::NothingThere(square) => say!(markup, "illegal-nothing-there", square),
        Illegal::NoNewTile => say!(markup, "illegal-no-new-tile"),
        Illegal::NotInLine => say!(markup, "illegal-not-in-line"),
        Illegal::TooShort => say!(markup, "illegal-too-short"),
        Illegal::MissesStar => say!(markup, "illegal-misses-star"),
        Illegal::Detached => say!(markup, "illegal-detached"),
        Illegal::PartOfWord { at, spelling } => say!(markup, "illegal-part-of-word", word = spelling.word(), at),
        Illegal::NotOnRack { lacking, blanks } => {
            let tiles = markup.all_of(
                lacking
                    .iter()
                    .map(|tile| if tile == Tile::Blank { say!(markup, "illegal-a-blank") } else { markup.bold(tile) }),
            );
            match blanks {
                0 => say!(markup, "illegal-not-on-rack", tiles),
                _ => say!(markup, "illegal-too-few-blanks", tiles, blanks),
            }
        }
        Illegal::Blocked(None) => say!(markup, "illegal-blocked"),
        Illegal::Blocked(Some(at)) => {
            say!(markup, "illegal-blocked-at", at, direction = super::direction(markup, at.direction))
        }
        Illegal::NotWords(words) => {
            say!(
                markup,
                "illegal-not-words",
                count = words.len(),
                words = markup.all_of(words.iter().map(|word| markup.bold(word)))
            )
        }
    }
}

fn in_classic(markup: Markup, why: &classic::ActionError) -> String {
    use classic::ActionError::*;
    match why {
        GameOver => refusal(markup, &Refusal::GameOver),
        NotPlaying => refusal(markup, &Refusal::NotPlaying),
        NotYourTurn(_) => say!(markup, "refusal-not-your-turn"),
        Illegal(why) => illegal(markup, why),
        NothingToSwap => say!(markup, "refusal-nothing-to-swap"),
        SwapNotOnRack(lacking) => say!(markup, "refusal-swap-not-on-rack", tiles = spaced(lacking.iter())),
        BagBelowSeven => say!(markup, "refusal-bag-below-seven"),
        NothingToChallenge => say!(markup, "refusal-nothing-to-challenge"),
        AwaitsAcceptance => say!(markup, "refusal-awaits-acceptance"),
        BagTooSmall { bag: 0, .. } => say!(markup, "refusal-bag-empty"),
        BagTooSmall { bag, wanted } => say!(markup, "refusal-bag-too-small", count = bag, wanted),
    }
}

fn in_pass(markup: Markup, why: &pass::ActionError) -> String {
    use pass::ActionError::*;
    match why {
        GameOver => refusal(markup, &Refusal::GameOver),
        NotPlaying => refusal(markup, &Refusal::NotPlaying),
        RoundClosed => say!(markup, "refusal-round-closed"),
        RoundOpen => say!(markup, "refusal-round-open"),
        AlreadyReady => say!(markup, "refusal-already-ready"),
        AlreadyPlaced => say!(markup, "refusal-already-placed"),
        AlreadySkipped => say!(markup, "refusal-already-skipped"),
        WordLength(length) => say!(markup, "refusal-word-length", length),
        NotSpelledOut => say!(markup, "refusal-not-spelled-out"),
        NoSuchRow { rows } => say!(markup, "refusal-no-such-row", rows),
        RowUsed { row, empty } => say!(markup, "refusal-row-used", row, rows = join(empty, ", ")),
        Illegal(why) => illegal(markup, why),
        Slur => say!(markup, "refusal-slur"),
        OwnWord => say!(markup, "refusal-own-word"),
        NothingToChallenge(_) => say!(markup, "refusal-no-word-to-challenge"),
        AlreadyJudged(_) => say!(markup, "refusal-already-judged"),
        ChallengeSpent => say!(markup, "refusal-challenge-spent"),
    }
}

fn in_club(markup: Markup, why: ClubRefusal) -> String {
    use ClubRefusal::*;

    match why {
        Tournament(why) => in_tournament(markup, why),
        NoTournament => say!(markup, "refusal-no-tournament"),
        ChannelHasTournament => say!(markup, "refusal-channel-has-tournament"),
        OrganiserOnly => say!(markup, "refusal-organiser-only"),
        BadName => say!(markup, "refusal-tournament-name", count = LONGEST_TOURNAMENT_NAME),
        BadRounds => say!(markup, "refusal-tournament-rounds", count = MAX_ROUNDS),
        BadRoundTime => say!(markup, "refusal-round-time"),
        LeagueWithClubRules => say!(markup, "refusal-league-with-club-rules"),
        BadTimeOfDay => say!(markup, "refusal-bad-time-of-day"),
        BadZone => say!(markup, "refusal-bad-zone"),
        NoPuzzle => say!(markup, "refusal-no-puzzle"),
        PuzzleOver => say!(markup, "refusal-puzzle-over"),
        NoTriesLeft => say!(markup, "refusal-no-tries-left"),
        RepeatedTry => say!(markup, "refusal-repeated-try"),
        NoTryYet => say!(markup, "refusal-no-try-yet"),
        AnswerComesTomorrow => say!(markup, "refusal-answer-comes-tomorrow"),
    }
}

fn in_tournament(markup: Markup, why: TournamentRefusal) -> String {
    use TournamentRefusal::*;
    match why {
        NotStarted => say!(markup, "refusal-tournament-not-started"),
        AlreadyStarted => say!(markup, "refusal-tournament-started"),
        Over => say!(markup, "refusal-tournament-over"),
        AlreadyEntered => say!(markup, "refusal-already-entered"),
        NotEntered => say!(markup, "refusal-not-entered"),
        Full => say!(markup, "refusal-tournament-full", count = MAX_ENTRANTS),
        TooFewPlayers => say!(markup, "refusal-too-few-entrants"),
        NotPaired => say!(markup, "refusal-not-paired"),
    }
}
