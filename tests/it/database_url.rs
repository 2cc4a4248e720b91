//! Tests of connecting with `DATABASE_URL` through a connection pooler and over TLS.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use sevenrack::store::Database;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;

use crate::support::{Bot, Discord, Scratch, eventually, postgres};

fn authority(name: &str) -> CertifiedIssuer<'static, KeyPair> {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    params.distinguished_name.push(rcgen::DnType::CommonName, name);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

#[tokio::test]
async fn a_server_s_certificate_is_checked_whenever_a_root_is_given() {
    let discord = Discord::start().await;
    let owner = Bot::with(&discord).started().await;
    let (right, wrong, key) = (authority("right"), authority("wrong"), KeyPair::generate().unwrap());
    let certificate = CertificateParams::new(["localhost".to_owned()]).unwrap().signed_by(&key, &right).unwrap();
    let cluster = owner.data_dir().join("postgres/cluster");
    for (name, content) in [("server.crt", certificate.pem()), ("server.key", key.serialize_pem())] {
        fs::write(cluster.join(name), content).unwrap();
        fs::set_permissions(cluster.join(name), fs::Permissions::from_mode(0o600)).unwrap();
        chown(cluster.join(name), Some(cluster.metadata().unwrap().uid()), None).unwrap();
    }
    let pool = owner.pool().await;
    for statement in ["ALTER SYSTEM SET ssl = on", "SELECT pg_reload_conf()"] {
        sqlx::query(statement).execute(&pool).await.unwrap();
    }

    let roots = Scratch::new();
    fs::write(roots.join("right.pem"), right.pem()).unwrap();
    fs::write(roots.join("wrong.pem"), wrong.pem()).unwrap();
    let finding = async |host: &str, query: &str, system_root: &str| {
        let url = format!("{}?{query}", owner.database_url().replace("127.0.0.1", host));
        let mut doctor = owner.command(&["doctor"]);
        doctor.env("DATABASE_URL", url).env("SSL_CERT_FILE", roots.join(system_root)).current_dir(roots.path());
        let report = String::from_utf8(doctor.output().await.unwrap().stdout).unwrap();
        report.lines().find(|line| line.contains(" database: ")).unwrap().to_owned()
    };
    let has_tls = async || finding("localhost", "sslmode=require", "wrong.pem").await.starts_with("ok").then_some(());
    eventually("the server to take TLS", has_tls).await;

    let (ok, untrusted) = ("ok ", "add sslrootcert=FILE");
    for (host, query, system_root, expected) in [
        ("localhost", "sslmode=verify-full&sslrootcert=right.pem", "wrong.pem", ok),
        ("127.0.0.1", "sslmode=require&sslrootcert=right.pem", "wrong.pem", ok),
        ("localhost", "sslrootcert=system", "right.pem", ok),
        ("localhost", "sslmode=verify-full", "wrong.pem", untrusted),
        ("127.0.0.1", "sslmode=verify-full&sslrootcert=right.pem", "wrong.pem", untrusted),
        ("localhost", "sslmode=require&sslrootcert=wrong.pem", "right.pem", untrusted),
        ("localhost", "sslrootcert=wrong.pem", "right.pem", untrusted),
        ("localhost", "sslrootcert=system", "wrong.pem", untrusted),
        ("localhost", "sslrootcert=missing.pem", "right.pem", "cannot read the sslrootcert file missing.pem"),
    ] {
        let found = finding(host, query, system_root).await;
        assert!(found.contains(expected) && (expected == ok) == found.starts_with(ok), "{host} {query}: {found}");
    }
}

#[tokio::test]
async fn only_the_start_up_parameters_that_pgbouncer_tracks_are_sent() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("postgres://games@{}/games?sslmode=disable", listener.local_addr().unwrap());
    let first_packet = async {
        let (mut socket, _) = listener.accept().await.unwrap();
        let mut packet = vec![0; socket.read_u32().await.unwrap() as usize - 4];
        socket.read_exact(&mut packet).await.unwrap();
        String::from_utf8(packet.split_off(4)).unwrap()
    };
    let sources = postgres::installed();
    let parameters = tokio::select! {
        parameters = first_packet => parameters,
        _ = Database::open(Some(&url), "".as_ref(), &sources) => panic!("nothing was sent"),
    };
    let tracked = ["user", "database", "client_encoding", "DateStyle", "TimeZone", "application_name"];
    let names: Vec<&str> = parameters.trim_end_matches('\0').split('\0').step_by(2).collect();
    assert!(names.contains(&"user") && names.iter().all(|name| tracked.contains(name)), "{names:?}");
}
