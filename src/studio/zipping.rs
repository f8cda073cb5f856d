//! A zip that is handed over file by file where that can be done, since a browser has little memory.

use std::{
    fmt::Display,
    io::{self, Cursor, Read, Seek, SeekFrom, Write},
};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use super::store::Store;
use crate::{common::messages::*, edition::OutputFile};

pub struct Zip<'a> {
    name: String,
    writer: ZipWriter<Outlet<'a>>,
}

impl<'a> Zip<'a> {
    pub fn new(name: &str, store: &'a dyn Store) -> Self {
        let mut writer = ZipWriter::new(Outlet { store, sent: 0, unsent: Cursor::default() });
        // The writer then never goes back to a file that it has flushed.
        writer.set_flush_on_finish_file(true);
        Self { name: name.to_owned(), writer }
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        // Nearly all of the bytes are pictures, which are compressed already.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.writer.start_file(name, options).map_err(|cause| failed(&self.name, cause))?;
        self.writer.write_all(bytes).map_err(|cause| failed(&self.name, cause))
    }

    /// The bytes are those that have not been [sent ahead](Store::send_ahead).
    pub fn finish(self) -> Result<OutputFile> {
        let outlet = self.writer.finish().map_err(|cause| failed(&self.name, cause))?;
        Ok((self.name, outlet.unsent.into_inner()))
    }
}

fn failed(name: &str, cause: impl Display) -> Error {
    error!("zip-failed", name, cause = cause.to_string())
}

struct Outlet<'a> {
    store: &'a dyn Store,
    sent: u64,
    unsent: Cursor<Vec<u8>>,
}

impl Write for Outlet<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.unsent.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.store.send_ahead(self.unsent.get_ref()) {
            self.sent += std::mem::take(&mut self.unsent).into_inner().len() as u64;
        }
        Ok(())
    }
}

/// The writer offers flushing only to what can be read, and reads only to copy a file.
impl Read for Outlet<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.unsent.read(buffer)
    }
}

impl Seek for Outlet<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let place = match place {
            SeekFrom::Start(at) => {
                SeekFrom::Start(at.checked_sub(self.sent).ok_or(io::ErrorKind::NotSeekable)?)
            }
            relative => relative,
        };
        Ok(self.sent + self.unsent.seek(place)?)
    }
}
