//! Tests that no rack reaches another person's browser, and that no rack or secret reaches the log.

use serde_json::{Value, json};

use super::activity::Activity;
use super::{STAR, WebGame, across, browser_of, lock, of_kind, open_club, play, tiles};
use crate::support::{Browser, Club, Discord, Socket};

/// A game in a database of its own, and all that is sent to the first seat, the second seat and a spectator.
struct Recording {
    web: WebGame,
    viewers: Vec<Viewer>,
    club: Club,
}

struct Viewer {
    browser: Browser,
    socket: Socket,
    received: Vec<String>,
}

impl Recording {
    async fn start(options: &[(&str, &str)], racks: [&str; 2], bag: &str) -> Recording {
        let mut club = open_club().await;
        // The seats are dealt at random, which must not show.
        club.players = [(); 4].map(|()| club.discord.person("Sam"));
        let web = WebGame::start(&club, options).await;
        web.game.rig(json!({ "racks": racks, "bag": bag })).await;
        let mut viewers = Vec::new();
        for browser in web.browsers.clone().into_iter().chain([browser_of(&web.game, &club.spectator).await]) {
            viewers.push(Viewer { socket: browser.follow(web.id).await, browser, received: Vec::new() });
        }
        let mut recording = Recording { web, viewers, club };
        recording.look().await;
        recording
    }

    async fn act(&mut self, seat: usize, made: Value) {
        let answer = self.web.act(seat, made).await;
        self.viewers[seat].record(&answer.to_string());
        self.look().await;
    }

    /// Opens a round of Pass in which the seats keep their racks, since a player rightly knows the rack that they pass
    /// on. Nothing is recorded while the racks are swapped for that.
    async fn open_round_with(&mut self, swapped_racks: [&str; 2]) {
        self.web.game.rig(json!({ "racks": swapped_racks })).await;
        self.web.act(1, of_kind("ready")).await;
        for viewer in &mut self.viewers {
            viewer.socket = viewer.browser.follow(self.web.id).await;
        }
        self.look().await;
    }

    /// Has everyone read their socket up to the newest revision, and make every request that changes nothing.
    async fn look(&mut self) {
        let id = self.web.id;
        let revision = sqlx::query_scalar::<_, i64>("SELECT revision FROM games").fetch_one(&self.club.pool);
        let newest = format!("\"revision\":{},", revision.await.unwrap());
        for viewer in &mut self.viewers {
            loop {
                let text = viewer.socket.next_change().await.unwrap();
                viewer.record(&text);
                if text.contains(&newest) {
                    break;
                }
            }
            let browser = viewer.browser.clone();
            for path in ["api/session", "api/games", &format!("api/games/{id}/review")] {
                viewer.record(&format!("{:?}", browser.get(path).await));
            }
            // Each word fits someone's rack in one of the two games.
            for word in ["JAW", "VEX", "PEN"] {
                let rows = browser.post(&format!("api/games/{id}/row-scores"), json!({ "tiles": tiles(word) })).await;
                viewer.record(&format!("{rows:?} {:?}", browser.score(id, across(STAR + 15, word)).await));
            }
        }
    }
}

impl Viewer {
    /// Leaves out the time on the clock, which differs from run to run.
    fn record(&mut self, text: &str) {
        self.received.push(match text.split_once("\"milliseconds\":") {
            Some((before, after)) => [before, after.trim_start_matches(char::is_numeric)].concat(),
            None => text.to_owned(),
        });
    }
}

/// Asserts that only the first seat can tell the two games apart.
fn assert_others_saw_the_same([one, other]: [Recording; 2]) {
    assert_ne!(one.viewers[0].received, other.viewers[0].received);
    for (one, other) in one.viewers.iter().zip(&other.viewers).skip(1) {
        one.received.iter().zip(&other.received).for_each(|(one, other)| assert_eq!(one, other));
        assert_eq!(one.received.len(), other.received.len());
    }
}

#[tokio::test]
async fn others_get_the_same_bytes_whatever_a_player_holds_draws_and_swaps() {
    let record = async |kept: &str, bag: &str| {
        let mut game = Recording::start(&[], [&format!("QUIZ{kept}"), "PEINRST"], bag).await;
        game.act(0, play(across(STAR, "QUIZ"))).await;
        game.act(1, play(across(STAR + 17, "T"))).await;
        game.act(0, json!({ "kind": "swap", "tiles": kept.chars().collect::<Vec<_>>() })).await;
        game.act(1, of_kind("pass")).await;
        game.act(0, of_kind("pass")).await;
        game
    };
    // The second seat draws the fifth tile, which is the same in both bags.
    assert_others_saw_the_same([record("JAW", "OOOOLVEXDDDDGGG").await, record("VEX", "DDDDLGGGOOOOWAJ").await]);
}

#[tokio::test]
async fn in_pass_others_get_the_same_bytes_until_the_round_is_scored() {
    let record = async |rack: &str, word: &str, row: u8, bag: &str| {
        let mut game = Recording::start(&[("mode", "pass")], [rack, "PEINRST"], bag).await;
        game.act(0, of_kind("ready")).await;
        game.open_round_with(["PEINRST", rack]).await;
        game.act(0, lock(word, row)).await;
        game
    };
    assert_others_saw_the_same([
        record("JAWOOOO", "JAW", 1, "VEXDDDDLGGGAAAEEE").await,
        record("VEXDDDD", "VEXD", 4, "EEEAAAGGGLOOOOWAJ").await,
    ]);
}

#[tokio::test]
async fn the_fullest_log_holds_no_secret_and_no_rack() {
    let mut activity = Activity::start(Discord::CLIENT_SECRET).await;
    let web = WebGame::start(&activity.club, &[]).await;
    web.game.rig(json!({ "racks": ["JKQVWXZ", "PEINRST"] })).await;
    let signed_in = activity.enter(&web.people[0], web.game.channel).await;
    let wrong = signed_in.with_secret("a-mistyped-secret");
    wrong.get("api/session").await.assert_refused(401, "link_expired");
    wrong.follow(web.id).await.assert_refused("link_expired").await;
    signed_in.score(web.id, across(STAR, "JKQVWXZ")).await.ok();
    web.act(0, json!({ "kind": "swap", "tiles": ["J", "K", "Q", "V", "W", "X", "Z"] })).await;
    web.game.latest().await;
    activity.club.bot.terminate().await;

    let log = activity.club.bot.log();
    assert!(log.contains("stopping"), "the log is not complete");
    let secrets = [&signed_in, &wrong, &web.browsers[0], &web.browsers[1]].map(|browser| &*browser.secret);
    for secret in secrets.into_iter().chain([Discord::CLIENT_SECRET, Discord::OAUTH_PREFIX]) {
        assert!(!log.contains(secret), "{secret}");
    }
    let capitals: String = log.chars().filter(char::is_ascii_uppercase).collect();
    assert!(!capitals.contains("JKQVWXZ") && !capitals.contains("EINPRST"));
}
