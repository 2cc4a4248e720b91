//! Tests of the timers and the lobby. The time is passed in, so nothing sleeps.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use time::OffsetDateTime;

use super::clock::{DAY, MINUTE};
use super::*;
use crate::lexicon::{Lexicon, ListName};
use crate::rules::classic::{self, RecordedMove};
use crate::rules::{Seat, pass};

const SECOND: Duration = Duration::from_secs(1);
const FIVE_MINUTES: Setting = Setting::Timer(Timer::Minutes(5));
const PASS_TURN: PlayerAction = PlayerAction::PassTurn;

/// A table whose time starts at Unix 0, and which is stored and loaded again after every change.
struct Fixture {
    table: Table,
    elapsed: Duration,
    notices: Vec<Notice>,
}

fn actor(user: UserId) -> Actor {
    Actor { person: Person { id: user, name: format!("Person {user}") }, can_moderate: false }
}

fn choices() -> Choices {
    Choices {
        timers: TimerRange::default(),
        dictionaries: vec![ListName::open()],
        default_dictionary: ListName::open(),
    }
}

fn now(elapsed: Duration) -> Now {
    Now { time: OffsetDateTime::UNIX_EPOCH + elapsed, epoch: OffsetDateTime::UNIX_EPOCH }
}

impl Fixture {
    /// Person 1 is the host.
    fn start(people: u64, settings: &[Setting]) -> Self {
        let options = GameOptions::standard(ListName::open()).with(settings).unwrap();
        let lobby = Lobby::new(choices());
        let words = Lexicon::open();
        let table = Table::open(
            actor(UserId(1)).person,
            options,
            lobby,
            &mut Context::new(now(Duration::ZERO), &words, StdRng::seed_from_u64(1)),
        );
        let mut fixture = Self { table, elapsed: Duration::ZERO, notices: Vec::new() };
        if people > 1 {
            (2..=people).for_each(|user| fixture.act(UserId(user), &PlayerAction::Join).unwrap());
            fixture.act(UserId(1), &PlayerAction::Start).unwrap();
        }
        fixture
    }

    fn change(&mut self, change: impl FnOnce(&mut Table, &mut Context) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let (words, before) = (Lexicon::open(), self.table.clone());
        let mut context = Context::new(now(self.elapsed), &words, StdRng::seed_from_u64(2));
        let changed = change(&mut self.table, &mut context);
        assert!(changed.is_ok() || (self.table == before && context.notices.is_empty()), "a refusal changed something");
        assert_eq!(serde_json::from_str::<Table>(&serde_json::to_string(&self.table).unwrap()).unwrap(), self.table);
        // The store takes a live game with no deadline for one whose clocks are stopped, and would never wake it.
        assert_eq!(self.table.next_deadline().is_some(), self.table.status().is_live());
        self.notices = context.notices;
        changed
    }

    fn act(&mut self, user: UserId, action: &PlayerAction) -> Result<(), Refusal> {
        self.change(|table, context| table.act(&actor(user), action, None, context))
    }

    /// Lets time pass, and returns the announcements that result.
    fn wait(&mut self, time: Duration) -> Vec<Announcement> {
        self.elapsed += time;
        self.change(Table::fire_due_timers).unwrap();
        self.notices
            .iter()
            .filter_map(|notice| {
                if let Notice::Public { announcement, .. } = notice { Some(announcement.clone()) } else { None }
            })
            .collect()
    }

    fn at(&self, seat: u8) -> UserId {
        self.table.players()[usize::from(seat)].user().unwrap()
    }

    fn countdown(&self) -> Countdown {
        self.table.view(now(self.elapsed)).countdown
    }

    fn recorded_moves(&self) -> Vec<RecordedMove> {
        self.table.classic().unwrap().history().iter().map(|turn| turn.recorded_move.clone()).collect()
    }
}

#[test]
fn a_turn_is_reminded_once_and_times_out_on_the_second() {
    let mut fixture = Fixture::start(2, &[FIVE_MINUTES]);
    assert_eq!(fixture.wait(MINUTE * 4 - SECOND), []);
    assert_eq!(fixture.wait(SECOND), [Announcement::Reminder(Reminder::TimeIsShort)]);
    assert_eq!(fixture.wait(MINUTE - SECOND), []);
    fixture.wait(SECOND);
    assert_eq!(
        (fixture.recorded_moves(), fixture.countdown()),
        (vec![RecordedMove::TimedOut], Countdown::Until(UnixTime(600)))
    );
}

#[test]
fn a_late_look_times_out_one_turn_and_skips_its_reminder() {
    let mut fixture = Fixture::start(2, &[FIVE_MINUTES]);
    assert_eq!(fixture.wait(DAY), [Announcement::Moved { definition: None, earlier: Vec::new() }]);
    assert_eq!(fixture.countdown(), Countdown::Until(UnixTime(86_700)));
}

#[test]
fn a_pause_keeps_the_time_left_lasts_across_turns_and_ends_after_a_day() {
    let mut fixture = Fixture::start(2, &[FIVE_MINUTES]);
    assert_eq!(fixture.act(UserId(1), &PlayerAction::Resume), Err(Refusal::NotPaused));
    fixture.wait(MINUTE * 5 - SECOND * 20);
    fixture.act(UserId(1), &PlayerAction::Pause).unwrap();
    assert_eq!(fixture.act(UserId(1), &PlayerAction::Pause), Err(Refusal::AlreadyPaused));
    assert_eq!(fixture.wait(SECOND * 720), []);
    assert_eq!(fixture.act(UserId(2), &PlayerAction::Resume), Err(Refusal::HostOrModeratorOnly));
    fixture.act(UserId(1), &PlayerAction::Resume).unwrap();
    assert_eq!(fixture.countdown(), Countdown::Until(UnixTime(1020)));

    fixture.act(UserId(1), &PlayerAction::Pause).unwrap();
    fixture.wait(MINUTE);
    fixture.act(fixture.at(0), &PASS_TURN).unwrap();
    assert_eq!(fixture.countdown(), Countdown::Paused { seconds_left: 300 });
    assert_eq!(fixture.wait(DAY - MINUTE), [Announcement::Resumed]);
    assert_eq!(fixture.countdown(), Countdown::Until(UnixTime(1000 + 86_400 + 300)));
}

#[test]
fn a_game_with_no_timer_cannot_be_paused() {
    assert_eq!(Fixture::start(2, &[]).act(UserId(1), &PlayerAction::Pause), Err(Refusal::NoClock));
}

#[test]
fn resigning_out_of_turn_leaves_the_clock_and_in_turn_gives_a_whole_one() {
    let mut fixture = Fixture::start(4, &[FIVE_MINUTES]);
    fixture.wait(MINUTE * 5 - SECOND * 5);
    fixture.act(fixture.at(2), &PlayerAction::Resign).unwrap();
    assert_eq!((fixture.countdown(), fixture.table.check_turn(Seat(0))), (Countdown::Until(UnixTime(300)), Ok(())));
    fixture.act(fixture.at(0), &PlayerAction::Resign).unwrap();
    assert_eq!((fixture.wait(SECOND * 10), fixture.countdown()), (vec![], Countdown::Until(UnixTime(595))));

    fixture.act(fixture.at(3), &PlayerAction::Resign).unwrap();
    assert_eq!(
        (fixture.table.status(), fixture.table.next_deadline(), fixture.wait(DAY * 30)),
        (Status::Finished, None, vec![])
    );
}

#[test]
fn the_next_person_is_host_when_the_host_resigns() {
    let mut fixture = Fixture::start(3, &[FIVE_MINUTES]);
    let next = fixture.at((fixture.table.seat_of(UserId(1)).unwrap().0 + 1) % 3);
    fixture.act(UserId(1), &PlayerAction::Resign).unwrap();
    assert_eq!(fixture.act(UserId(1), &PlayerAction::Pause), Err(Refusal::HostOrModeratorOnly));
    assert_eq!(fixture.act(next, &PlayerAction::Pause), Ok(()));
}

#[test]
fn a_manager_who_has_resigned_cannot_then_abandon_the_loss() {
    let mut fixture = Fixture::start(3, &[]);
    let manager = |user| Actor { can_moderate: true, ..actor(UserId(user)) };
    assert_eq!(fixture.table.end_action_for(&manager(2)), Ok(EndAction::Resign));
    fixture.act(UserId(2), &PlayerAction::Resign).unwrap();
    assert_eq!(fixture.table.end_action_for(&manager(2)), Err(Refusal::NotPlaying));
    assert_eq!(fixture.table.end_action_for(&manager(9)), Ok(EndAction::Abandon));
}

#[test]
fn with_no_timer_come_a_reminder_a_warning_and_the_resignation() {
    let mut fixture = Fixture::start(3, &[]);
    assert_eq!(fixture.wait(DAY), [Announcement::Reminder(Reminder::StillYourTurn)]);
    assert_eq!(fixture.wait(DAY * 5), [Announcement::Reminder(Reminder::AutoResignAt(UnixTime(7 * 86_400)))]);
    assert_eq!(fixture.wait(DAY - SECOND), []);
    fixture.wait(SECOND);
    assert_eq!((fixture.recorded_moves(), fixture.table.status()), (vec![RecordedMove::Resigned], Status::Running));
}

#[test]
fn a_computer_moves_after_its_wait_even_in_a_pause_and_only_for_the_turn_it_was_asked() {
    for (speed, seconds) in [(Speed::Fast, 1), (Speed::Normal, 4), (Speed::Slow, 10)] {
        let mut fixture = Fixture::start(1, &[Setting::Bots(1), Setting::Speed(speed), FIVE_MINUTES]);
        let _ = fixture.act(UserId(1), &PASS_TURN);
        fixture.act(UserId(1), &PlayerAction::Pause).unwrap();
        let (asked, before) = (fixture.table.bot_request().unwrap().turn_token, fixture.recorded_moves().len());
        let mut answer = |turn_token| {
            fixture.change(|table, context| table.submit_bot_move(turn_token, classic::Action::Pass, context))
        };
        assert_eq!(
            [answer(TurnToken(asked.0 + 1)), answer(asked), answer(asked)],
            [Err(Refusal::Stale), Ok(()), Err(Refusal::Stale)]
        );
        assert_eq!(fixture.wait(SECOND * seconds - SECOND / 10), []);
        fixture.wait(SECOND / 10);
        assert_eq!(fixture.recorded_moves().len(), before + 1);
    }
}

#[test]
fn in_pass_a_computer_takes_its_time_but_always_beats_the_timer() {
    let settings = [
        Setting::Mode(Mode::Pass),
        Setting::Players(3),
        Setting::Bots(1),
        Setting::Speed(Speed::Slow),
        Setting::LockSeconds(15),
    ];
    let in_round = || {
        let mut fixture = Fixture::start(2, &settings);
        assert_eq!(fixture.wait(SECOND * 45), [Announcement::Pass(vec![pass::Event::RacksPassed { round: 1 }])]);
        fixture
    };
    let mut alone = in_round();
    assert_eq!(alone.wait(SECOND * 44), []);
    assert!(
        matches!(&alone.wait(SECOND * 11)[..], [Announcement::Pass(events)] if matches!(events[..], [pass::Event::Locked(_)]))
    );

    let mut raced = in_round();
    let word = raced.table.rack(raced.table.seat_of(UserId(1)).unwrap()).to_string()[..2].parse().unwrap();
    raced.act(UserId(1), &PlayerAction::Lock { word, row: None }).unwrap();
    assert_eq!(raced.countdown(), Countdown::Until(UnixTime(60)));
    assert_eq!(raced.wait(SECOND * 15), [Announcement::Pass(vec![pass::Event::Scored { round: 1 }])]);
    assert_eq!(raced.table.pass().unwrap().public_view().words.len(), 2);
}

#[test]
fn players_and_bots_follow_each_other() {
    let seats = |settings: &[Setting]| {
        GameOptions::standard(ListName::open()).with(settings).map(|options| (options.players, options.bots))
    };
    assert_eq!(seats(&[]), Ok((4, 0)));
    assert_eq!(seats(&[Setting::Bots(0)]), Ok((4, 0)));
    assert_eq!(seats(&[Setting::Bots(2)]), Ok((3, 2)));
    assert_eq!(seats(&[Setting::Bots(1), Setting::Players(4)]), Ok((4, 1)));
    assert_eq!(seats(&[Setting::Bots(2), Setting::Players(2)]), Err(Refusal::TooFewSeats { needed: 3 }));
}

#[test]
fn off_at_either_end_of_a_range_allows_off() {
    let allowed =
        |min, max| TimerRange { min, max }.timers().map(|timer| Setting::Timer(timer).key()).collect::<Vec<_>>();
    assert_eq!(allowed(Timer::Minutes(20), Timer::Minutes(30)), ["20", "30"]);
    assert_eq!(allowed(Timer::Minutes(30), Timer::Off), ["30", "45", "4h", "12h", "24h", "72h", "off"]);
    assert_eq!(allowed(Timer::Off, Timer::Minutes(10)), ["5", "10", "off"]);
}

#[test]
fn the_players_have_a_day_of_pause_in_all_and_a_manager_from_outside_uses_none_of_it() {
    const HOUR: Duration = Duration::from_secs(3600);
    let mut fixture = Fixture::start(2, &[FIVE_MINUTES]);
    let as_manager = |fixture: &mut Fixture, user, action| {
        let manager = Actor { can_moderate: true, ..actor(UserId(user)) };
        fixture.change(|table, context| table.act(&manager, &action, None, context))
    };
    fixture.act(UserId(1), &PlayerAction::Pause).unwrap();
    assert_eq!(fixture.wait(HOUR * 10), []);
    fixture.act(UserId(1), &PlayerAction::Resume).unwrap();
    as_manager(&mut fixture, 9, PlayerAction::Pause).unwrap();
    assert_eq!(fixture.wait(HOUR * 20), []);
    fixture.act(UserId(1), &PlayerAction::Resume).unwrap();

    fixture.act(UserId(1), &PlayerAction::Pause).unwrap();
    assert!(matches!(
        fixture.notices[..],
        [Notice::Public { announcement: Announcement::PausedFor { seconds: 50_400 }, .. }]
    ));
    assert_eq!((fixture.wait(HOUR * 14 - SECOND), fixture.wait(SECOND)), (vec![], vec![Announcement::Resumed]));
    assert_eq!(fixture.act(UserId(1), &PlayerAction::Pause), Err(Refusal::PausesUsedUp));
    assert_eq!(as_manager(&mut fixture, 2, PlayerAction::Pause), Err(Refusal::PausesUsedUp));
    assert_eq!(as_manager(&mut fixture, 9, PlayerAction::Pause), Ok(()));
    assert_eq!(fixture.wait(DAY), [Announcement::Resumed]);
}
