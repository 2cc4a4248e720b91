//! Sets up `sqlx`'s compile-time checks, and has the crate rebuilt when a file that it embeds changes.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=web/dist");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    // Without this the query macros would connect to an operator's DATABASE_URL, and not read the `.sqlx` folder.
    if std::env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
