//! Where a studio answers: below a secret path, which only its owner is told.

use std::{fmt, io};

const SECRET_BYTES: usize = 16;
const START: &str = "http://127.0.0.1:";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub port: u16,
    /// In hex.
    secret: String,
}

impl Address {
    pub fn with_new_secret(port: u16) -> io::Result<Self> {
        let mut bytes = [0; SECRET_BYTES];
        getrandom::fill(&mut bytes).map_err(|cause| io::Error::other(cause.to_string()))?;
        Ok(Self { port, secret: format!("{:032x}", u128::from_be_bytes(bytes)) })
    }

    /// The reverse of its `Display`.
    pub fn parse(text: &str) -> Option<Self> {
        let (port, secret) = text.trim().strip_prefix(START)?.strip_suffix('/')?.split_once('/')?;
        let is_secret =
            secret.len() == 2 * SECRET_BYTES && secret.bytes().all(|byte| byte.is_ascii_hexdigit());
        Some(Self { port: port.parse().ok().filter(|_| is_secret)?, secret: secret.to_owned() })
    }

    pub fn on(self, port: u16) -> Self {
        Self { port, ..self }
    }

    pub fn path(&self) -> String {
        format!("/{}/", self.secret)
    }

    /// What follows the secret in a request's path; `None` if it does not start with that.
    pub fn below_secret<'a>(&self, path: &'a str) -> Option<&'a str> {
        let path = path.strip_prefix('/')?;
        let (given, below) = path.split_at(path.find(['/', '?']).unwrap_or(path.len()));
        // Hashes are compared in constant time, so a near guess takes no longer than a wild one.
        (blake3::hash(given.as_bytes()) == blake3::hash(self.secret.as_bytes())).then_some(below)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{START}{}{}", self.port, self.path())
    }
}
