use super::*;

fn settings(file: &str) -> anyhow::Result<Settings> {
    Settings::from_values(&Values(env_file::parse(&format!("SEVENRACK_DATA_DIR=/data\n{file}"), &NAMES)?))
}

#[test]
fn the_example_file_names_every_setting_and_sets_none() {
    let example = include_str!("../../../.env.example");
    assert!(NAMES.iter().all(|name| example.contains(&format!("{name}="))));
    assert!(env_file::parse(example, &NAMES).unwrap().is_empty());
    assert!(settings(&example.replace("\n#", "\n")).is_ok_and(|settings| settings.shards.is_some()));
}

#[test]
fn a_token_is_read_however_it_was_pasted() {
    let pasted = ["abc.def", " abc.def ", "Bot abc.def", "\"bot  abc.def \"", "abc. def", "\u{200B}abc.def\u{A0}"];
    let wrapped = ["{abc.def}", "<abc.def>", "`abc.def`", "abc.def;", "\"abc.def\";", "Bot {abc.def}", "'[abc.def]',"];
    for value in pasted.into_iter().chain(wrapped) {
        assert_eq!(settings(&format!("DISCORD_TOKEN={value}")).unwrap().token.as_deref(), Some("abc.def"), "{value}");
    }
}

#[test]
fn a_password_reaches_the_database_whole() {
    for (password, escaped) in
        [("pa$$word", "pa$$word"), ("12#34", "12%2334"), ("a/b?c", "a%2Fb%3Fc"), ("a%23b", "a%23b")]
    {
        let url = settings(&format!("DATABASE_URL=postgres://me:{password}@db:5432/games")).unwrap().database_url;
        assert_eq!(url, Some(format!("postgres://me:{escaped}@db:5432/games")));
    }
    let with_query = "postgres://db:5432/games?user=me@example.org";
    assert_eq!(database_url(with_query), with_query);
}

#[test]
fn folders_follow_the_data_folder_and_the_home() {
    assert_eq!(settings("").unwrap().dictionary_dir, Path::new("/data/dictionaries"));
    assert_eq!(folder("~/lists").ok(), dirs::home_dir().map(|home| home.join("lists")));
    assert_eq!(folder("~lists"), Ok(env::current_dir().unwrap().join("~lists")));
}

#[test]
fn shards_and_addresses_have_short_forms() {
    assert_eq!(["0-1/4", "2/4", "all"].map(shards), [Ok(Some((0..=1, 4))), Ok(Some((2..=2, 4))), Ok(None)]);
    for text in ["127.0.0.1:9090", "localhost:9090", ":9090", "9090"] {
        assert_eq!(address(text), Ok("127.0.0.1:9090".parse().ok()));
    }
}

#[test]
fn a_bad_value_names_its_setting() {
    let lines = [
        "SEVENRACK_SHARDS=4/4",
        "SEVENRACK_SHARDS=2-1/4",
        "SEVENRACK_SHARDS=2",
        "SEVENRACK_METRICS_ADDR=everywhere",
        "DISCORD_API_URL=localhost:3000",
        "DISCORD_TOKEN=abc…",
        "DISCORD_TOKEN=${TOKEN}",
        "DISCORD_TOKEN=abc;def",
        "SEVENRACK_SHARDS=0/4000000000",
    ];
    for line in lines {
        let (name, value) = line.split_once('=').unwrap();
        let error = settings(line).err().expect(line).to_string();
        assert!(
            error.starts_with(&format!("{name} must be ")) && (value.len() < 2 || !error.contains(value)),
            "{error}"
        );
    }
}

#[test]
fn the_env_file_can_redirect_the_download_of_postgres_or_turn_it_off() {
    let mirror = |file: &str| settings(file).unwrap().postgres_sources().mirror;
    assert!(mirror("").is_some_and(|address| address.starts_with("https://github.com/")));
    assert_eq!(mirror("SEVENRACK_PG_MIRROR=Off"), None);
    assert_eq!(mirror("SEVENRACK_PG_MIRROR=http://127.0.0.1:1/pg").as_deref(), Some("http://127.0.0.1:1/pg"));
}

#[test]
fn bytes_that_are_not_utf_8_are_refused_in_a_value_but_not_in_a_comment() {
    assert_eq!(parse_env_file(b"# Zo\xEB\nRUST_LOG=warn").unwrap()["RUST_LOG"], "warn");
    let error = parse_env_file(b"\nSEVENRACK_DATA_DIR=/home/zo\xEB").unwrap_err().to_string();
    assert!(error.contains("SEVENRACK_DATA_DIR") && error.contains("line 2") && error.contains("UTF-8"), "{error}");
}
