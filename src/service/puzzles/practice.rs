//! Practice puzzles: new positions, and the bingos that a person missed in their own games.

use super::PuzzleView;
use crate::rules::{Seat, classic};
use crate::service::browse::readable;
use crate::service::{Caller, ClubRefusal, Result, Service, now};
use crate::store::games;
use crate::store::puzzles::{self, Source};
use crate::table::{GameId, Mode};

/// How many of the person's latest games are searched for missed bingos.
const GAMES_SEARCHED: i64 = 10;
/// How many new puzzles are tried for one that has none of the server's blocked words.
const ATTEMPTS: usize = 10;

impl Service {
    /// Makes a practice puzzle and opens it. Every other one is a missed bingo, for as long as there are any.
    pub async fn open_practice_puzzle(&self, caller: &Caller) -> Result<PuzzleView> {
        let (user, (_, config)) = (caller.user(), self.puzzle_server(caller).await?);
        self.limits.check_practice_limit(user)?;
        let words = self.puzzle_dictionary(&config).await?;
        let practised = puzzles::turns_practised(&mut *self.connection().await?, user).await?;
        let mut own_games: Vec<(GameId, Seat, classic::Game)> = Vec::new();
        if !matches!(practised.first(), Some(Some(_))) {
            let (connection, classic) = (&mut *self.connection().await?, Some(Mode::Classic.key()));
            let rows = games::finished(connection, self.front_end, None, Some(user), classic, GAMES_SEARCHED).await?;
            let in_this_dictionary = readable(rows).filter(|game| game.word_list == words.id());
            own_games.extend(
                in_this_dictionary
                    .filter_map(|game| Some((game.id, game.table.seat_of(user)?, game.table.classic().ok()?.clone()))),
            );
        }
        let (engine, list, filter) =
            (self.dictionaries.engine(&words).await?, words.clone(), config.moderation.games.filter);
        let make = move || {
            let mut missed = own_games.iter().flat_map(|(id, seat, game)| {
                engine
                    .missed_bingos(game, *seat, &filter)
                    .into_iter()
                    .map(|(index, puzzle)| (Some((*id, index)), puzzle))
            });
            missed.find(|(turn, _)| !practised.contains(turn)).or_else(|| {
                let mut new = std::iter::from_fn(|| engine.puzzle(&list, rand::random())).take(ATTEMPTS);
                new.find(|puzzle| puzzle.is_allowed(&filter)).map(|puzzle| (None, puzzle))
            })
        };
        let (turn, puzzle) = self.puzzle_worker.run(make).await?.ok_or(ClubRefusal::NoPuzzle)?;
        let mut transaction = self.begin(caller).await?;
        let id = puzzles::insert(&mut transaction, words.id(), Source::Practice { user, turn }, &puzzle, now()).await?;
        transaction.commit().await?;
        self.open_puzzle(caller, Some(id)).await
    }
}
