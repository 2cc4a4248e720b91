//! The clocks and the lobby, with time passed in.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use time::OffsetDateTime;

use super::clock::{DAY, MINUTE};
use super::*;
use crate::lexicon::{Lexicon, ListName};
use crate::rules::classic::{self, Deed};
use crate::rules::{Seat, pass};

const SECOND: Duration = Duration::from_secs(1);
const FIVE_MINUTES: Setting = Setting::Timer(Timer::Minutes(5));
const PASS_TURN: Action = Action::Classic(classic::Action::Pass);

/// A table whose time starts at Unix 0, and which is stored and loaded again after every change.
struct Sitting {
    table: Table,
    elapsed: Duration,
    notices: Vec<Notice>,
}

fn actor(user: UserId) -> Actor {
    Actor { person: Person { id: user, name: format!("Person {user}") }, manages: false }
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

impl Sitting {
    /// Person 1 is the host.
    fn start(people: u64, settings: &[Setting]) -> Self {
        let options = Options::standard(ListName::open()).with(settings).unwrap();
        let lobby = Lobby { invited: Vec::new(), choices: choices(), rematch_of: None };
        let words = Lexicon::open();
        let table = Table::open(
            actor(UserId(1)).person,
            options,
            lobby,
            &mut Context::new(now(Duration::ZERO), &words, StdRng::seed_from_u64(1)),
        );
        let mut sitting = Self { table, elapsed: Duration::ZERO, notices: Vec::new() };
        if people > 1 {
            (2..=people).for_each(|user| sitting.act(UserId(user), &Action::Join).unwrap());
            sitting.act(UserId(1), &Action::Start).unwrap();
        }
        sitting
    }

    fn change(&mut self, change: impl FnOnce(&mut Table, &mut Context) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let (words, before) = (Lexicon::open(), self.table.clone());
        let mut context = Context::new(now(self.elapsed), &words, StdRng::seed_from_u64(2));
        let changed = change(&mut self.table, &mut context);
        assert!(changed.is_ok() || (self.table == before && context.notices.is_empty()), "a refusal changed something");
        assert_eq!(serde_json::from_str::<Table>(&serde_json::to_string(&self.table).unwrap()).unwrap(), self.table);
        self.notices = context.notices;
        changed
    }

    fn act(&mut self, user: UserId, action: &Action) -> Result<(), Refusal> {
        self.change(|table, context| table.act(&actor(user), action, None, context))
    }

    /// Gives the public news that the time brings.
    fn wait(&mut self, time: Duration) -> Vec<News> {
        self.elapsed += time;
        self.change(Table::catch_up).unwrap();
        self.notices
            .iter()
            .filter_map(|notice| if let Notice::Public { news, .. } = notice { Some(news.clone()) } else { None })
            .collect()
    }

    fn at(&self, seat: u8) -> UserId {
        self.table.players()[usize::from(seat)].user().unwrap()
    }

    fn countdown(&self) -> Countdown {
        self.table.view(now(self.elapsed)).countdown
    }

    fn deeds(&self) -> Vec<Deed> {
        self.table.classic().unwrap().history().iter().map(|turn| turn.deed.clone()).collect()
    }
}

#[test]
fn a_turn_is_reminded_once_and_times_out_on_the_second() {
    let mut sitting = Sitting::start(2, &[FIVE_MINUTES]);
    assert_eq!(sitting.wait(MINUTE * 4 - SECOND), []);
    assert_eq!(sitting.wait(SECOND), [News::Reminder(Reminder::TimeIsShort)]);
    assert_eq!(sitting.wait(MINUTE - SECOND), []);
    sitting.wait(SECOND);
    assert_eq!((sitting.deeds(), sitting.countdown()), (vec![Deed::TimedOut], Countdown::Until(UnixTime(600))));
}

#[test]
fn a_late_look_times_out_one_turn_and_skips_its_reminder() {
    let mut sitting = Sitting::start(2, &[FIVE_MINUTES]);
    assert_eq!(sitting.wait(DAY), [News::Moved { definition: None }]);
    assert_eq!(sitting.countdown(), Countdown::Until(UnixTime(86_700)));
}

#[test]
fn a_pause_keeps_the_time_left_lasts_across_turns_and_ends_after_a_day() {
    let mut sitting = Sitting::start(2, &[FIVE_MINUTES]);
    assert_eq!(sitting.act(UserId(1), &Action::Resume), Err(Refusal::NotPaused));
    sitting.wait(MINUTE * 5 - SECOND * 20);
    sitting.act(UserId(1), &Action::Pause).unwrap();
    assert_eq!(sitting.act(UserId(1), &Action::Pause), Err(Refusal::AlreadyPaused));
    assert_eq!(sitting.wait(SECOND * 720), []);
    assert_eq!(sitting.act(UserId(2), &Action::Resume), Err(Refusal::HostOrManagerOnly));
    sitting.act(UserId(1), &Action::Resume).unwrap();
    assert_eq!(sitting.countdown(), Countdown::Until(UnixTime(1020)));

    sitting.act(UserId(1), &Action::Pause).unwrap();
    sitting.wait(MINUTE);
    sitting.act(sitting.at(0), &PASS_TURN).unwrap();
    assert_eq!(sitting.countdown(), Countdown::Paused { seconds_left: 300 });
    assert_eq!(sitting.wait(DAY - MINUTE), [News::Resumed]);
    assert_eq!(sitting.countdown(), Countdown::Until(UnixTime(1000 + 86_400 + 300)));
}

#[test]
fn a_game_with_no_timer_cannot_be_paused() {
    assert_eq!(Sitting::start(2, &[]).act(UserId(1), &Action::Pause), Err(Refusal::NoClock));
}

#[test]
fn resigning_out_of_turn_leaves_the_clock_and_in_turn_gives_a_whole_one() {
    let mut sitting = Sitting::start(4, &[FIVE_MINUTES]);
    sitting.wait(MINUTE * 5 - SECOND * 5);
    sitting.act(sitting.at(2), &Action::Resign).unwrap();
    assert_eq!((sitting.countdown(), sitting.table.check_turn(Seat(0))), (Countdown::Until(UnixTime(300)), Ok(())));
    sitting.act(sitting.at(0), &Action::Resign).unwrap();
    assert_eq!((sitting.wait(SECOND * 10), sitting.countdown()), (vec![], Countdown::Until(UnixTime(595))));

    sitting.act(sitting.at(3), &Action::Resign).unwrap();
    assert_eq!((sitting.table.status(), sitting.table.due(), sitting.wait(DAY * 30)), (Status::Finished, None, vec![]));
}

#[test]
fn the_next_person_is_host_when_the_host_resigns() {
    let mut sitting = Sitting::start(3, &[FIVE_MINUTES]);
    let next = sitting.at((sitting.table.seat_of(UserId(1)).unwrap().0 + 1) % 3);
    sitting.act(UserId(1), &Action::Resign).unwrap();
    assert_eq!(sitting.act(UserId(1), &Action::Pause), Err(Refusal::HostOrManagerOnly));
    assert_eq!(sitting.act(next, &Action::Pause), Ok(()));
}

#[test]
fn a_manager_who_has_resigned_cannot_then_abandon_the_loss() {
    let mut sitting = Sitting::start(3, &[]);
    let manager = |user| Actor { manages: true, ..actor(UserId(user)) };
    assert_eq!(sitting.table.exit_for(&manager(2)), Ok(Exit::Resign));
    sitting.act(UserId(2), &Action::Resign).unwrap();
    assert_eq!(sitting.table.exit_for(&manager(2)), Err(Refusal::Spectator));
    assert_eq!(sitting.table.exit_for(&manager(9)), Ok(Exit::Abandon));
}

#[test]
fn with_no_timer_come_a_reminder_a_warning_and_the_resignation() {
    let mut sitting = Sitting::start(3, &[]);
    assert_eq!(sitting.wait(DAY), [News::Reminder(Reminder::StillYourTurn)]);
    assert_eq!(sitting.wait(DAY * 5), [News::Reminder(Reminder::ResignedAt(UnixTime(7 * 86_400)))]);
    assert_eq!(sitting.wait(DAY - SECOND), []);
    sitting.wait(SECOND);
    assert_eq!((sitting.deeds(), sitting.table.status()), (vec![Deed::Resigned], Status::Running));
}

#[test]
fn a_computer_moves_after_its_wait_even_in_a_pause_and_only_for_the_turn_it_was_asked() {
    for (speed, seconds) in [(Speed::Fast, 1), (Speed::Normal, 4), (Speed::Slow, 10)] {
        let mut sitting = Sitting::start(1, &[Setting::Bots(1), Setting::Speed(speed), FIVE_MINUTES]);
        let _ = sitting.act(UserId(1), &PASS_TURN);
        sitting.act(UserId(1), &Action::Pause).unwrap();
        let (asked, before) = (sitting.table.question().unwrap().stamp, sitting.deeds().len());
        let mut answer = |stamp| sitting.change(|table, context| table.answer(stamp, classic::Action::Pass, context));
        assert_eq!(
            [answer(Stamp(asked.0 + 1)), answer(asked), answer(asked)],
            [Err(Refusal::Stale), Ok(()), Err(Refusal::Stale)]
        );
        assert_eq!(sitting.wait(SECOND * seconds - SECOND / 10), []);
        sitting.wait(SECOND / 10);
        assert_eq!(sitting.deeds().len(), before + 1);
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
        let mut sitting = Sitting::start(2, &settings);
        assert_eq!(sitting.wait(SECOND * 45), [News::Pass(vec![pass::Event::RacksPassed { round: 1 }])]);
        sitting
    };
    let mut alone = in_round();
    assert_eq!(alone.wait(SECOND * 44), []);
    assert!(
        matches!(&alone.wait(SECOND * 11)[..], [News::Pass(events)] if matches!(events[..], [pass::Event::Locked(_)]))
    );

    let mut raced = in_round();
    let word = raced.table.rack(raced.table.seat_of(UserId(1)).unwrap()).to_string()[..2].parse().unwrap();
    raced.act(UserId(1), &Action::Pass(pass::Action::Lock { word, row: None })).unwrap();
    assert_eq!(raced.countdown(), Countdown::Until(UnixTime(60)));
    assert_eq!(raced.wait(SECOND * 15), [News::Pass(vec![pass::Event::Scored { round: 1 }])]);
    assert_eq!(raced.table.pass().unwrap().public_view().words.len(), 2);
}

#[test]
fn players_and_bots_follow_each_other() {
    let seats = |settings: &[Setting]| {
        Options::standard(ListName::open()).with(settings).map(|options| (options.players, options.bots))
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
        |min, max| TimerRange { min, max }.timers().map(|timer| Setting::Timer(timer).value()).collect::<Vec<_>>();
    assert_eq!(allowed(Timer::Minutes(20), Timer::Minutes(30)), ["20", "30"]);
    assert_eq!(allowed(Timer::Minutes(30), Timer::Off), ["30", "45", "off"]);
    assert_eq!(allowed(Timer::Off, Timer::Minutes(10)), ["5", "10", "off"]);
}

#[test]
fn the_players_have_a_day_of_pause_in_all_and_a_manager_from_outside_uses_none_of_it() {
    const HOUR: Duration = Duration::from_secs(3600);
    let mut sitting = Sitting::start(2, &[FIVE_MINUTES]);
    let as_manager = |sitting: &mut Sitting, user, action| {
        let manager = Actor { manages: true, ..actor(UserId(user)) };
        sitting.change(|table, context| table.act(&manager, &action, None, context))
    };
    sitting.act(UserId(1), &Action::Pause).unwrap();
    assert_eq!(sitting.wait(HOUR * 10), []);
    sitting.act(UserId(1), &Action::Resume).unwrap();
    as_manager(&mut sitting, 9, Action::Pause).unwrap();
    assert_eq!(sitting.wait(HOUR * 20), []);
    sitting.act(UserId(1), &Action::Resume).unwrap();

    sitting.act(UserId(1), &Action::Pause).unwrap();
    assert!(matches!(sitting.notices[..], [Notice::Public { news: News::PausedFor { seconds: 50_400 }, .. }]));
    assert_eq!((sitting.wait(HOUR * 14 - SECOND), sitting.wait(SECOND)), (vec![], vec![News::Resumed]));
    assert_eq!(sitting.act(UserId(1), &Action::Pause), Err(Refusal::PausesUsedUp));
    assert_eq!(as_manager(&mut sitting, 2, Action::Pause), Err(Refusal::PausesUsedUp));
    assert_eq!(as_manager(&mut sitting, 9, Action::Pause), Ok(()));
    assert_eq!(sitting.wait(DAY), [News::Resumed]);
}
