//! Ids for the players in the terminal. They have no account, so their name decides their id and so their statistics.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::locks::LockKey;
use super::{Result, Service};
use crate::store::games::{self, GameKey};
use crate::store::people;
use crate::table::{Person, Table, UserId, plain_name};

/// The first release gave the people in every local game these ids, whatever their names.
const POSITIONAL_IDS: [UserId; 4] = [UserId(1), UserId(2), UserId(3), UserId(4)];

/// Ids made from names lie between this and twice this. No Discord account has an id so low.
const LOWEST_ID: u64 = 1 << 52;

/// The person who plays in the terminal under this name. Case and spacing make no difference to who that is.
///
/// The ids are stored, so the way that they are made must never change.
pub fn local_person(name: &str) -> Person {
    let name = plain_name(name);
    let folded = name.nfkc().collect::<String>().to_lowercase();
    let digest = Sha256::digest(folded.split_whitespace().collect::<Vec<_>>().join(" "));
    let hash = digest.iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte));
    Person { id: UserId(LOWEST_ID + hash % LOWEST_ID), name }
}

impl Service {
    /// Replaces the [`POSITIONAL_IDS`] in old local games with ids made from names, and counts each finished game again
    /// for the new ids, oldest first. It is one transaction, and finds nothing to do on later calls.
    pub async fn identify_local_players_by_name(&self) -> Result<()> {
        self.locks.run(LockKey::Person(POSITIONAL_IDS[0]), || self.replace_positional_ids()).await
    }

    async fn replace_positional_ids(&self) -> Result<()> {
        let mut transaction = self.database.pool().begin().await?;
        let mut old_games = BTreeSet::new();
        for user in POSITIONAL_IDS {
            old_games.extend(games::ids_with_user(&mut transaction, user).await?);
            people::forget(&mut transaction, user).await?;
        }
        for id in old_games {
            let Some(row) = games::lock(&mut transaction, self.front_end, GameKey::Id(id)).await? else { continue };
            // Decoding the game at the time of its last change means that saving it alters neither its clocks nor its
            // date.
            let changed_at = row.updated_at();
            let Ok(mut game) = row.decode(changed_at) else { continue };
            identify_by_name(&mut game.table);
            games::save(&mut transaction, &mut game).await?;
            games::index_users(&mut transaction, &game).await?;
            let words = self.dictionaries.of_game(&mut transaction, game.word_list).await?;
            if let Some(results) = game.table.results(&words) {
                super::results::record(&mut transaction, &game, &results).await?;
            }
        }
        Ok(transaction.commit().await?)
    }
}

/// If two people at the table have one name, the first that was named keeps it, and the other counts as "Ann 2".
fn identify_by_name(table: &mut Table) {
    for old in POSITIONAL_IDS {
        let Some(seat) = table.seat_of(old) else { continue };
        let name = table.players()[seat.index()].name();
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut ids = [name.clone()].into_iter().chain(numbered).map(|name| local_person(&name).id);
        if let Some(new) = ids.find(|&id| table.seat_of(id).is_none()) {
            table.change_user(old, new);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_the_same_id_in_every_version_however_it_is_typed() {
        for name in ["Ann Lee", " ann  LEE ", "Ａnn Lee\u{202E}"] {
            assert_eq!(local_person(name).id, UserId(6_070_904_840_491_903), "{name}");
        }
        assert_ne!(local_person("Ann").id, local_person("Anna").id);
    }
}
