//! The format of a backup file, which is lines of text.
//!
//! It has a signature line, the [`Manifest`] as JSON, each table's rows as Postgres's `COPY` writes them with `\.`
//! after the last, and finally the SHA-256 of all that.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::BackupError;

const SIGNATURE: &[u8] = b"Sevenrack backup, format 1";
/// No row can read like this, since `COPY` doubles every backslash in the data.
const END_OF_TABLE: &[u8] = b"\\.\n";
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// How many bytes of rows go to the server at a time.
const BATCH: usize = 1 << 16;
/// Postgres neither writes nor reads a row of a gigabyte, so a longer line is damage.
const LONGEST_LINE: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    /// The last migration that the tables have had.
    #[serde(rename = "migration")]
    pub(super) migration: i64,
    #[serde(rename = "games")]
    pub(super) games: i64,
    #[serde(rename = "tables")]
    pub(super) tables: Vec<TableColumns>,
    /// Each sequence's name and the last value that it gave.
    #[serde(rename = "sequences")]
    pub(super) sequences: Vec<(String, i64)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TableColumns {
    #[serde(rename = "name")]
    pub(super) name: String,
    #[serde(rename = "columns")]
    pub(super) columns: Vec<String>,
}

/// Writes to a temporary file that only its owner can read, and renames it to the destination when it is complete.
pub(super) struct Writer {
    destination: PathBuf,
    file: BufWriter<NamedTempFile>,
    hash: Sha256,
}

impl Writer {
    pub(super) fn create(path: &Path) -> Result<Writer, BackupError> {
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let replaceable = match fs::metadata(&destination) {
            Ok(old) => old.is_file() && (old.len() == 0 || is_backup(&mut File::open(&destination)?)?),
            Err(error) if error.kind() == ErrorKind::NotFound => true,
            Err(error) => return Err(error.into()),
        };
        let folder = destination.parent().filter(|_| replaceable).ok_or(BackupError::WouldOverwrite)?;
        fs::metadata(folder)?;
        let file = BufWriter::new(tempfile::Builder::new().prefix(".sevenrack-backup-").tempfile_in(folder)?);
        Ok(Writer { destination, file, hash: Sha256::new() })
    }

    pub(super) fn begin(&mut self, manifest: &Manifest) -> io::Result<()> {
        self.write(&[SIGNATURE, b"\n", &serde_json::to_vec(manifest)?, b"\n"].concat())
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.hash.update(bytes);
        self.file.write_all(bytes)
    }

    pub(super) fn end_table(&mut self) -> io::Result<()> {
        self.write(END_OF_TABLE)
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        writeln!(self.file, "{:x}", self.hash.finalize())?;
        let file = self.file.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(&self.destination)?;
        #[cfg(unix)]
        self.destination.parent().map_or(Ok(()), |folder| File::open(folder)?.sync_all())?;
        Ok(())
    }
}

/// Reads a backup, even if a copy through Windows has changed its line ends or added a byte-order mark.
pub(super) struct Reader {
    file: BufReader<File>,
    hash: Sha256,
}

impl Reader {
    /// Reads the whole file through once, so that a damaged one is refused before anything is touched.
    pub(super) fn open(path: &Path) -> Result<(Reader, Manifest), BackupError> {
        let (mut trial, manifest) = Reader::begin(path)?;
        for _ in &manifest.tables {
            while !trial.rows()?.1 {}
        }
        trial.finish()?;
        Reader::begin(path)
    }

    /// Returns the next batch of the current table's rows, and whether it is the last batch.
    pub(super) fn rows(&mut self) -> Result<(Vec<u8>, bool), BackupError> {
        let mut rows = Vec::new();
        while rows.len() < BATCH {
            match self.line()? {
                line if line == END_OF_TABLE => return Ok((rows, true)),
                line => rows.extend(line),
            }
        }
        Ok((rows, false))
    }

    pub(super) fn finish(mut self) -> Result<(), BackupError> {
        let expected = format!("{:x}", self.hash.clone().finalize());
        let mut rest = Vec::new();
        (&mut self.file).take(BATCH as u64).read_to_end(&mut rest)?;
        if rest.trim_ascii() == expected.as_bytes() { Ok(()) } else { Err(BackupError::Damaged) }
    }

    fn begin(path: &Path) -> Result<(Reader, Manifest), BackupError> {
        if !fs::metadata(path)?.is_file() || !is_backup(&mut File::open(path)?)? {
            return Err(BackupError::NotABackup);
        }
        let mut reader = Reader { file: BufReader::new(File::open(path)?), hash: Sha256::new() };
        if reader.file.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
            reader.file.consume(BYTE_ORDER_MARK.len());
        }
        reader.line()?;
        let manifest = serde_json::from_slice(&reader.line()?).map_err(|_| BackupError::Damaged)?;
        Ok((reader, manifest))
    }

    fn line(&mut self) -> Result<Vec<u8>, BackupError> {
        let mut line = Vec::new();
        (&mut self.file).take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        line.pop_if(|last| *last == b'\n').ok_or(BackupError::Damaged)?;
        line.pop_if(|last| *last == b'\r');
        line.push(b'\n');
        self.hash.update(&line);
        Ok(line)
    }
}

fn is_backup(file: &mut File) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take((BYTE_ORDER_MARK.len() + SIGNATURE.len()) as u64).read_to_end(&mut start)?;
    Ok(start.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&start).starts_with(SIGNATURE))
}
