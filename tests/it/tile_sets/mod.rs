//! Tests of lists, games and records whose tiles are not English.

mod commands;
mod games;
