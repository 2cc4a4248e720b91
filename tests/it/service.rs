//! Calls the service directly, as a careless front end might, to show that it does not rely on a front end's checks.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sevenrack::lexicon::{Lexicon, LexiconStore};
use sevenrack::rules::Seat;
use sevenrack::rules::pass::RowNumber;
use sevenrack::service::{Caller, Error, FrontEnd, Service, Visibility};
use sevenrack::table::{
    ChannelId, ConfigChange, Mode, Person, Place, PlayerAction, Refusal, ServerId, Setting, Timer, UserId,
};

use crate::support::{Scratch, TestDatabase};

const PLACE: Place = Place { server: ServerId(1), channel: ChannelId(1) };
const BAD_SETTINGS: [Setting; 6] = [
    Setting::Players(0),
    Setting::Players(1),
    Setting::Players(5),
    Setting::Bots(255),
    Setting::Timer(Timer::Minutes(0)),
    Setting::Timer(Timer::Minutes(7)),
];

#[tokio::test]
async fn another_language_s_list_stays_in_memory_only_while_it_is_in_use() {
    let Fixture { service, database: _database, _folder: folder } = Fixture::new().await;
    let (name, words) = ("FR".parse().unwrap(), Lexicon::of_tile_set("fr".parse().unwrap(), ["OU"]));
    LexiconStore::new(folder.path()).install(&name, &words).unwrap();
    let unloaded_after = async |minutes| {
        service.unload_unused_dictionaries(Instant::now() + Duration::from_mins(minutes)).await.unwrap()
    };
    assert_eq!(unloaded_after(60).await, 0);

    service.open(&caller(1), &[Setting::Dictionary(name)], None).await.unwrap();
    assert_eq!(unloaded_after(60).await, 0);
    service.act(&caller(1), None, &PlayerAction::Abandon, None).await.unwrap();
    assert_eq!([unloaded_after(1).await, unloaded_after(3).await, unloaded_after(60).await], [0, 1, 0]);
}

struct Fixture {
    service: Arc<Service>,
    database: TestDatabase,
    _folder: Scratch,
}

impl Fixture {
    async fn new() -> Self {
        let (database, folder) = (TestDatabase::new().await, Scratch::new());
        let lists = LexiconStore::new(folder.path());
        let service = Service::new(Arc::new(database.open().await), FrontEnd::Discord, lists, folder.join("cache"));
        Self { service, database, _folder: folder }
    }

    /// Starts a game between users 1 and 2, and empties the outbox so that the next message may be a public reply.
    async fn start(&self, mode: Mode) {
        self.service.open(&caller(1), &[Setting::Mode(mode)], None).await.unwrap();
        self.service.act(&caller(2), None, &PlayerAction::Join, None).await.unwrap();
        self.service.act(&caller(1), None, &PlayerAction::Start, None).await.unwrap();
        self.empty_outbox().await;
    }

    async fn empty_outbox(&self) {
        sqlx::query("DELETE FROM outbox").execute(&mut self.database.connect().await).await.unwrap();
    }

    /// Tries the action as each player in turn, and returns whether the one who could take it got a public reply.
    async fn gets_public_reply(&self, action: impl Fn(&str) -> PlayerAction) -> bool {
        for caller in [caller(1), caller(2)] {
            let rack = self.service.view_game(&caller, None).await.unwrap().rack().unwrap().to_string();
            let letters: String = rack.chars().filter(char::is_ascii_alphabetic).take(2).collect();
            if let Ok(result) = self.service.act(&caller, None, &action(&letters), None).await {
                self.empty_outbox().await;
                return result.public_message.is_some();
            }
        }
        panic!("neither player could act");
    }
}

/// A server manager whose front end asks for a public reply to everything.
fn caller(user: u64) -> Caller {
    let person = Person { id: UserId(user), name: format!("Player {user}") };
    Caller { can_manage_server: true, place: Some(PLACE), reply: Visibility::MayBePublic, ..Caller::new(person) }
}

fn refusal<T>(result: Result<T, Error>) -> Refusal {
    match result {
        Err(Error::Refused(refusal)) => refusal,
        Err(other) => panic!("failed with `{other}`"),
        Ok(_) => panic!("was accepted"),
    }
}

#[tokio::test]
async fn a_setting_that_no_menu_offers_is_refused_in_a_new_game_a_lobby_and_the_defaults() {
    let Fixture { service, .. } = &Fixture::new().await;
    let host = caller(1);
    for setting in BAD_SETTINGS {
        let expected = Refusal::NotAChoice(setting.field());
        assert_eq!(refusal(service.open(&host, std::slice::from_ref(&setting), None).await), expected);
        assert_eq!(refusal(service.configure(&host, Some(ConfigChange::Defaults(vec![setting]))).await), expected);
    }
    let game = service.open(&host, &[], None).await.unwrap().player_view.game;
    for setting in BAD_SETTINGS {
        assert_eq!(refusal(service.set(&host, game, setting.clone()).await), Refusal::NotAChoice(setting.field()));
    }
}

#[tokio::test]
async fn a_timer_limit_that_no_menu_offers_is_refused() {
    let Fixture { service, .. } = &Fixture::new().await;
    let odd = Timer::Minutes(7);
    for (min, max) in [(Some(odd), None), (None, Some(odd))] {
        let result = service.configure(&caller(1), Some(ConfigChange::Timer { default: None, min, max })).await;
        assert_eq!(refusal(result), Refusal::NotAChoice(Setting::Timer(odd).field()));
    }
}

#[tokio::test]
async fn a_swap_gets_no_public_reply_even_if_the_front_end_asks_for_one() {
    let fixture = Fixture::new().await;
    fixture.start(Mode::Classic).await;
    assert!(!fixture.gets_public_reply(|letters| PlayerAction::Swap(letters.parse().unwrap())).await);
    assert!(fixture.gets_public_reply(|_| PlayerAction::PassTurn).await);
}

#[tokio::test]
async fn in_scrabble_pass_a_lock_is_private_and_a_row_or_seat_that_does_not_exist_is_refused() {
    let fixture = Fixture::new().await;
    fixture.start(Mode::Pass).await;
    let Fixture { service, .. } = &fixture;
    for user in [1, 2] {
        service.act(&caller(user), None, &PlayerAction::Ready, None).await.unwrap();
    }
    fixture.empty_outbox().await;

    let rack = service.view_game(&caller(1), None).await.unwrap().rack().unwrap().to_string();
    let word: String = rack.chars().filter(char::is_ascii_alphabetic).take(2).collect();
    for row in [0, 200] {
        let lock = PlayerAction::Lock { word: word.parse().unwrap(), row: Some(RowNumber(row)) };
        refusal(service.act(&caller(1), None, &lock, None).await);
    }
    // The second Lock ends the phase, which is announced in the channel.
    for _ in 0..2 {
        let lock = |letters: &str| PlayerAction::Lock { word: letters.parse().unwrap(), row: None };
        assert!(!fixture.gets_public_reply(lock).await);
    }
    refusal(service.act(&caller(1), None, &PlayerAction::Challenge(Seat(200)), None).await);
}
