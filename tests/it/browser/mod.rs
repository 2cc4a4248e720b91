//! Runs the page's Playwright tests, which are in `web/tests`, beside a control server that sets up their games.
//!
//! `SEVENRACK_PLAYWRIGHT_ARGS` holds any further arguments for Playwright. With `SEVENRACK_CONTROL_PORT` set, the test
//! runs only the control server, on that port, until it is stopped. Playwright can then be run by hand.

mod control;
mod games;
mod setup;

use std::env;

use tokio::net::TcpListener;
use tokio::process::Command;

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs Node and Chromium"]
async fn the_page_passes_its_playwright_tests() {
    let fixed_port = env::var("SEVENRACK_CONTROL_PORT").ok();
    let listener = TcpListener::bind(format!("127.0.0.1:{}", fixed_port.as_deref().unwrap_or("0"))).await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let serving = tokio::spawn(axum::serve(listener, control::router()).into_future());
    if fixed_port.is_some() {
        println!("SEVENRACK_TEST_CONTROL={address}");
        panic!("the control server stopped: {:?}", serving.await);
    }

    let mut playwright = Command::new("npx");
    playwright.args(["--no", "--", "playwright", "test"]).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web"));
    playwright.args(env::var("SEVENRACK_PLAYWRIGHT_ARGS").unwrap_or_default().split_whitespace());
    let status = playwright.env("SEVENRACK_TEST_CONTROL", address).kill_on_drop(true).status().await;
    assert!(status.expect("npx cannot be run: install Node").success(), "Playwright failed");
}
