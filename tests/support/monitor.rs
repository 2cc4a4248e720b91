//! Reading a bot's `/healthz` and `/metrics`.

use super::{Bot, eventually};

pub struct Monitor(String);

impl Monitor {
    /// Makes the bot serve `/healthz` and `/metrics` on a free port.
    pub fn enable(bot: Bot) -> Bot {
        bot.env("SEVENRACK_METRICS_ADDR", "127.0.0.1:0")
    }

    /// Finds the monitoring address that the bot logged most recently, and waits if it has not logged one yet.
    pub async fn of(bot: &Bot) -> Monitor {
        bot.wait_for_log("/metrics at ").await;
        Monitor(bot.log().rsplit_once("/metrics at ").unwrap().1.lines().next().unwrap().to_owned())
    }

    pub async fn get(&self, path: &str) -> (u16, String) {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response = client.get(format!("{}{path}", self.0)).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn until_health(&self, status: u16, words: &str) {
        let is_so = |(given, text): &(u16, String)| *given == status && text.contains(words);
        eventually(words, async || Some(self.get("/healthz").await).filter(is_so)).await;
    }

    pub async fn until_metric(&self, name: &str, holds: impl Fn(f64) -> bool) {
        let value = |line: &str| line.strip_prefix("sevenrack_")?.strip_prefix(name)?.trim().parse().ok();
        eventually(name, async || self.get("/metrics").await.1.lines().find_map(value).filter(|&it| holds(it))).await;
    }
}
