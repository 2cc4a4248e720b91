//! One language's folder of `.ftl` files.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::Messages;

/// The web board's messages, which share no names with the bot's.
pub const WEB_FILE: &str = "web.ftl";

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The folder's name, such as `fr`.
    pub code: String,
    pub files: Vec<File>,
}

impl Catalogue {
    /// Reads every folder in `locales`: English first, and the rest in the order of their codes.
    pub fn read_all(locales: &Path) -> io::Result<Vec<Self>> {
        let folders = entries(locales)?.into_iter().filter(|path| path.is_dir());
        let mut catalogues = folders.map(|folder| Self::read(&folder)).collect::<io::Result<Vec<Self>>>()?;
        catalogues.sort_by_key(|catalogue| catalogue.code != "en");
        Ok(catalogues)
    }

    fn read(folder: &Path) -> io::Result<Self> {
        let read = |path: PathBuf| {
            let text = fs::read_to_string(&path)
                .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
            // Editors on Windows add a byte-order mark and carriage returns.
            Ok(File { name: name_of(&path), text: text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n") })
        };
        let paths = entries(folder)?.into_iter().filter(|path| path.extension().is_some_and(|end| end == "ftl"));
        Ok(Self { code: name_of(folder), files: paths.map(read).collect::<io::Result<_>>()? })
    }

    /// The bot's messages.
    pub fn messages(&self) -> Messages<'_> {
        Messages::parse(self.files.iter().filter(|file| file.name != WEB_FILE))
    }

    pub fn web_messages(&self) -> Messages<'_> {
        Messages::parse(self.files.iter().filter(|file| file.name == WEB_FILE))
    }

    /// The language's name in that language, or its code if the catalogue gives none.
    pub fn name(&self) -> String {
        let name = self.messages().outline("language-name").text;
        if name.is_empty() { self.code.clone() } else { name }
    }

    pub fn discord_locales(&self) -> Vec<String> {
        self.messages().outline("language-discord-locales").text.split_whitespace().map(str::to_owned).collect()
    }
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
