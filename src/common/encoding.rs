//! Text files as people save them.

use super::diag::{Error, Result};

/// The text of a file, without its byte-order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        return Err(Error::new("this is not a text file").with_hint("save it as UTF-8"));
    }
    Ok(text.into_owned())
}
