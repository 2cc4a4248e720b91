//! The integration tests, as one binary so that they link once and share one Postgres.

#[path = "../support/mod.rs"]
mod support;

mod backup;
mod browser;
mod club;
mod database_url;
mod dictionary;
mod engine;
mod faults;
mod layers;
mod local;
mod logging;
mod play;
mod postgres;
mod reference;
mod releases;
mod replay;
mod sandbox;
mod service;
mod stand_in;
mod startup;
#[cfg(unix)]
mod terminal;
mod tile_sets;
mod web;
mod word_list;
