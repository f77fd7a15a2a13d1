use proptest::prelude::*;
use secrecy::ExposeSecret;

use super::*;
use crate::testing::seeded;

fn variables(file: &[u8]) -> Result<Variables, ConfigError> {
    let pairs =
        env_file::parse(&env_file::decode(file)).map_err(|it| ConfigError::EnvFile(".env".into(), it))?;
    Ok(Variables::new(Path::new(".env"), pairs, Vec::new()))
}

fn environment(name: &str, value: &str) -> Variables {
    Variables::new(Path::new("none"), Vec::new(), vec![(name.to_owned(), value.to_owned())])
}

#[test]
fn what_docker_leaves_in_a_value_is_taken_off() {
    for value in ["30 # quick", "\"30\" # it's quick\r", "'30'\t#quick", "“30” # quick"] {
        let config = Config::read(&environment("PARLOR_TURN_SECONDS ", value)).unwrap();
        assert_eq!(config.limits.turn.seconds(), 30, "{value}");
    }
    assert!(Config::read(&environment("PARLOR_SUPPORT_URL", " # none")).unwrap().support.is_none());
    let link = Config::read(&environment("PARLOR_SUPPORT_URL", "https://example.org/#help")).unwrap().support;
    assert_eq!(link.unwrap(), "https://example.org/#help");
}

#[test]
fn a_database_that_was_made_with_a_comment_in_its_name_is_still_found() {
    let folder = tempfile::tempdir().unwrap();
    let create = |name: &str| std::fs::write(folder.path().join(name), "").unwrap();
    let opened = |name: &str| {
        let url = format!("sqlite://{}/{name}", folder.path().display());
        let location = environment(DATABASE, &url).database().map_err(|error| error.to_string())?;
        Ok::<_, String>((
            location.to_string().rsplit('/').next().unwrap().to_owned(),
            advice::on_database(&location).is_some(),
        ))
    };
    let found = |name: &str, is_advised| Ok((name.to_owned(), is_advised));
    assert_eq!(opened("a.db # scores"), found("a.db", false));
    ["a.db # scores", "a.db # scores-wal", "a.db # scores.lock", "it's.db"].into_iter().for_each(create);
    for name in ["a.db # scores", "a.db # reworded", "a.db"] {
        assert_eq!(opened(name), found("a.db # scores", true));
    }
    assert_eq!(opened("it's.db"), found("it's.db", false));
    create("a.db # older");
    assert!(opened("a.db").unwrap_err().contains("several databases"));
    create("a.db");
    assert_eq!(opened("a.db # scores"), found("a.db # scores", true));
    assert_eq!(opened("a.db"), found("a.db", true));
}

#[test]
fn a_name_from_another_guide_or_a_misspelling_gets_a_hint() {
    for (name, meant) in [
        ("BOT_TOKEN", TOKEN),
        ("discord_token", TOKEN),
        ("DISCROD_TOKEN", TOKEN),
        ("DB_URL", DATABASE),
        ("PARLOR_TURN_SECOND", "PARLOR_TURN_SECONDS"),
        ("MAX_GAMES", "PARLOR_MAX_GAMES"),
    ] {
        let error = environment(name, "secret").token().unwrap_err().to_string();
        assert!(
            error.contains(&format!("{name:?} is set, but Parlor reads {meant}."))
                && !error.contains("secret")
        );
    }
    for name in ["PATH", "HOME", "SSL_CERT_DIR", "GITHUB_TOKEN", "PARLOR_SERVICE_PORT", "RUST_BACKTRACE"] {
        assert_eq!(advice::on_settings(&environment(name, "1")), [""; 0]);
    }
}

#[test]
fn the_systems_authorities_are_checked_whatever_mode_follows() {
    for (query, is_unverified) in [
        ("sslrootcert=system&sslmode=require", false),
        ("sslmode=require", true),
        ("sslmode=require&sslrootcert=system-ca.pem", true),
    ] {
        let location = environment(DATABASE, &format!("postgres://db.example.com/games?{query}")).database();
        let Ok(Location::Postgres(options)) = location else { panic!("{query}") };
        assert_ne!(crate::store::sql::postgres_tls::checks_the_certificate(&options), is_unverified);
    }
}

#[test]
fn a_password_that_cuts_its_url_short_is_never_taken_for_the_host() {
    for mark in ['#', '/', '?'] {
        let url = format!("postgres://parlor:12{mark}secret@db.example.com/games");
        assert!(environment(DATABASE, &url).database().is_err(), "{url}");
    }
    assert!(environment(DATABASE, "postgres://db.example.com/games?user=ann@example.com").database().is_ok());
}

#[test]
fn every_variable_is_in_the_manual() {
    let manual = include_str!("../../docs/configuration.md");
    let rows = manual.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let mut listed: Vec<&str> = rows.filter(|name| *name == name.to_uppercase()).collect();
    let mut known = advice::KNOWN;
    listed.sort_unstable();
    known.sort_unstable();
    assert_eq!(listed, known);
}

fn error_for(file: &str) -> String {
    variables(file.as_bytes()).and_then(|variables| Config::read(&variables)).err().unwrap().to_string()
}

#[test]
fn the_token_is_found_however_the_file_was_saved() {
    let utf16: Vec<u8> =
        "\u{feff}DISCORD_TOKEN=a.b-c\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        "\u{feff}DISCORD_TOKEN=a.b-c\r\nRUST_LOG=info\r\n",
        "# note\rDISCORD_TOKEN=a.b-c\r",
        "  export  DISCORD_TOKEN = 'a.b-c'  # it's mine",
        "DISCORD_TOKEN=Bot a.b-c \t# mine",
        "DISCORD_TOKEN=\" bot  a.b-c \"",
        "DISCORD_TOKEN\u{a0}=\u{a0}“a.b-c”",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b-c\nDISCORD_TOKEN=",
    ];
    for file in texts.map(str::as_bytes).into_iter().chain([utf16.as_slice()]) {
        assert_eq!(variables(file).unwrap().token().unwrap().expose_secret(), "a.b-c", "{file:?}");
    }
}

#[test]
fn values_are_taken_literally() {
    let pairs = env_file::parse("A=pa$sw#ord\nB=\"pa$HOME\"\nC=C:\\new's\nD= # none").unwrap();
    let values: Vec<&str> = pairs.iter().map(|(_, value)| value.as_str()).collect();
    assert_eq!(values, ["pa$sw#ord", "pa$HOME", "C:\\new's", ""]);
}

#[test]
fn a_bad_line_is_named_and_not_quoted() {
    assert!(error_for("A=1\n\nsecret").starts_with(".env is not NAME=value at line 3."));
    assert!(!error_for("DISCORD_TOKEN=\"secret").contains("secret"));
}

#[test]
fn a_bad_value_is_refused_by_name() {
    let settings = [
        "PARLOR_TURN_SECONDS=0",
        "PARLOR_TURN_SECONDS=841",
        "PARLOR_PACE_MS=1.5",
        "PARLOR_MAX_GAMES=0",
        "PARLOR_GLOBAL_LIMIT=0",
        "PARLOR_SUPPORT_URL=example.org/help",
        "PARLOR_SUPPORT_URL=javascript:help",
        "PARLOR_HTTP_ADDR=9090",
        "PARLOR_SHARDS=0-8/8",
        "PARLOR_SHARDS=3-1/8",
        "PARLOR_SHARDS=0/2",
        "DATABASE_URL=mysql://x",
        "DATABASE_URL=sqlite::memory:",
        "DATABASE_URL=sqlite://",
        "DATABASE_URL=sqlite://data/",
        "DATABASE_URL=sqlite://src",
        "DATABASE_URL=sqlite://~/parlor.db",
        "DATABASE_URL=sqlite://${DATA}/parlor.db",
        "DATABASE_URL=sqlite://parlor.db#scores",
        "DATABASE_URL=sqlite://parlor.db // scores",
        "DATABASE_URL=sqlite://parlor.db;",
        "DATABASE_URL=sqlite://parlor.db,",
        "DATABASE_URL=sqlite://parlor.dbRUST_LOG=info",
        "DATABASE_URL=\"sqlite://data\\new.db\"",
        "DATABASE_URL=postgres://host/games?sslmode=verify-full&sslrootcert=missing.pem",
        "DATABASE_URL=sqlite://parlor.db\"",
        "DATABASE_URL=postgres://ann:12#x@host/games",
        "DATABASE_URL=postgres://ann:12/x@host/games",
        "PARLOR_DATABASE_CONNECTIONS=1",
        "PARLOR_NEEDS_VOLUME=maybe",
        "PORT=65536",
        "RUST_LOG=verbose",
        "DISCORD_API_URL=discord.com",
        "DISCORD_API_URL=https://discord.com/api/v10",
    ];
    for setting in settings {
        let name = setting.split('=').next().unwrap();
        assert!(error_for(setting).starts_with(&format!("{name} must be ")), "{setting}");
    }
}

#[test]
fn the_example_file_holds_the_defaults() {
    let example = include_str!("../../.env.example")
        .replace("# PARLOR_", "PARLOR_")
        .replace("# DATABASE_", "DATABASE_");
    let summary = |file: &[u8]| {
        let config = Config::read(&variables(file).unwrap()).unwrap();
        format!(
            "{} {:?} {} {:?} {:?} {:?} {}",
            config.database,
            config.connections,
            config.api,
            config.limits,
            config.http,
            config.shards,
            config.log
        )
    };
    assert_eq!(summary(example.as_bytes()), summary(b""));
}

#[test]
fn saving_keeps_other_lines_and_hides_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(".env");
    std::fs::write(&path, "# mine\r\nDISCORD_TOKEN=\r\nPARLOR_PACE_MS=9").unwrap();
    env_file::save(&path, TOKEN, "a.b").unwrap();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "# mine\nPARLOR_PACE_MS=9\nDISCORD_TOKEN=a.b\n");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
}

proptest! {
    #![proptest_config(seeded(1000))]

    /// PARLOR_HTTP_ADDR is left out, because a name there would be looked up.
    #[test]
    fn any_file_is_read_or_refused_with_a_name_or_a_line(
        lines in prop::collection::vec(
            r#"(export )?(DATABASE_URL|DISCORD_API_URL|RUST_LOG|PARLOR_(TURN_SECONDS|PACE_MS|MAX_GAMES|SHARDS)) ?= ?(sqlite:|postgres://|http://)?[-0-9/"'\\$#{}=,:?% a-cé]{0,12}|\PC{0,8}"#,
            0..4,
        )
    ) {
        match variables(lines.join("\n").as_bytes()).and_then(|variables| Config::read(&variables)) {
            Ok(config) => prop_assert!((1..=840).contains(&config.limits.turn.seconds()) && config.limits.most_games > 0),
            Err(error) => prop_assert!(error.to_string().contains(" must be ") || error.to_string().contains(" at line ")),
        }
    }
}
