//! A zip in memory, of which a browser has little.

use std::{
    fmt::Display,
    io::{Cursor, Write},
};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{common::messages::*, edition::OutputFile};

/// The bytes of an entry's two headers, its name aside.
const HEADERS: usize = 200;

pub struct Zip {
    name: String,
    writer: ZipWriter<Cursor<Vec<u8>>>,
}

impl Zip {
    /// Takes the room for files of these names and lengths at once.
    pub fn new<'a>(name: &str, files: impl IntoIterator<Item = (&'a str, usize)>) -> Self {
        let room = files.into_iter().map(|(name, length)| length + 2 * name.len() + HEADERS).sum();
        Self { name: name.to_owned(), writer: ZipWriter::new(Cursor::new(Vec::with_capacity(room))) }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        // Nearly all of the bytes are pictures, which are compressed already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.writer.start_file(name, options).map_err(|cause| failed(&self.name, cause))?;
        self.writer.write_all(bytes).map_err(|cause| failed(&self.name, cause))
    }

    pub fn finish(self) -> Result<OutputFile> {
        let bytes = self.writer.finish().map_err(|cause| failed(&self.name, cause))?.into_inner();
        Ok((self.name, bytes))
    }
}

fn failed(name: &str, cause: impl Display) -> Error {
    error!("zip-failed", name, cause = cause.to_string())
}
