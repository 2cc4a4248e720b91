//! Reading `DATABASE_URL`.

use std::path::PathBuf;
use std::str::FromStr;

use reqwest::Url;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::OpenError;

/// The names that sqlx accepts for the root certificate.
const ROOT_CERTIFICATE: [&str; 3] = ["sslrootcert", "ssl-root-cert", "ssl-ca"];

pub(super) fn parse(url: &str) -> Result<PgConnectOptions, OpenError> {
    let url = url.trim();
    let rest = url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://")).ok_or(OpenError::Url)?;
    // An unescaped / ? or # in the password would make parts of it the host or database name, which error messages
    // show.
    if rest.split_once(['/', '?', '#']).is_some_and(|(_, after_host)| after_host.contains('@')) {
        return Err(OpenError::Url);
    }
    // sqlx logs the value of a parameter that it does not know, such as `sslpassword`.
    let unlogged = tracing::subscriber::NoSubscriber::new();
    let options =
        tracing::subscriber::with_default(unlogged, || PgConnectOptions::from_str(url)).map_err(|_| OpenError::Url)?;

    let url = Url::parse(url).map_err(|_| OpenError::Url)?;
    let in_url = url.query_pairs().filter(|(name, _)| ROOT_CERTIFICATE.contains(&name.as_ref())).last();
    // The environment's certificate may be meant for other servers, so it counts only where TLS is asked for.
    let is_tls_optional = matches!(options.get_ssl_mode(), PgSslMode::Allow | PgSslMode::Prefer);
    let in_environment = || std::env::var("PGSSLROOTCERT").ok().filter(|_| !is_tls_optional);
    match in_url.map(|(_, value)| value.into_owned()).or_else(in_environment) {
        Some(root) if !matches!(options.get_ssl_mode(), PgSslMode::Disable) => verified_against(&root, options),
        _ => Ok(options),
    }
}

/// Turns on the check of the server's certificate, as `psql` does when it is given a root certificate. sqlx by itself
/// ignores the root in every mode below `verify-ca`, and treats `system` as the name of a file.
fn verified_against(root: &str, options: PgConnectOptions) -> Result<PgConnectOptions, OpenError> {
    let unreadable = |cause: String| OpenError::RootCertificate { path: root.to_owned(), cause };
    let checks_host = root == "system" || matches!(options.get_ssl_mode(), PgSslMode::VerifyFull);
    let options = options.ssl_mode(if checks_host { PgSslMode::VerifyFull } else { PgSslMode::VerifyCa });
    let path = match root {
        // sqlx has taken this from the environment as the certificate itself.
        _ if root.trim_start().starts_with("-----BEGIN") => return Ok(options),
        "system" => openssl_probe::probe().cert_file.ok_or_else(|| unreadable("this system has none".to_owned()))?,
        _ => PathBuf::from(root),
    };
    let certificates = std::fs::read(path).map_err(|error| unreadable(error.to_string()))?;
    Ok(options.ssl_root_cert_from_pem(certificates))
}
