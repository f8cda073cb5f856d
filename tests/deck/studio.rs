//! The real binary's studio, spoken to over loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

use crate::support::Desk;

pub struct Studio {
    process: Child,
    host: String,
}

impl Studio {
    /// Its folder is the desk's `data/dobble-maker/studio`.
    pub fn start(desk: &Desk) -> Self {
        Self::of(&mut desk.command("studio --port 0 --no-open"))
    }

    pub fn of(command: &mut Command) -> Self {
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut line) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, host: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn request(&self, method: &str, path: &str, body: &[u8]) -> Vec<u8> {
        let (mut stream, mut answer) = (TcpStream::connect(&self.host).unwrap(), Vec::new());
        let (host, length) = (&self.host, body.len());
        let headers = format!("host: {host}\r\ncontent-type: application/json\r\ncontent-length: {length}");
        write!(stream, "{method} /api/{path} HTTP/1.1\r\nconnection: close\r\n{headers}\r\n\r\n").unwrap();
        stream.write_all(body).and_then(|()| stream.read_to_end(&mut answer)).unwrap();
        assert!(answer.starts_with(b"HTTP/1.1 200"), "{path}: {}", String::from_utf8_lossy(&answer));
        answer.split_off(answer.windows(4).position(|four| four == b"\r\n\r\n").unwrap() + 4)
    }

    pub fn download(&self, kind: &str) -> Vec<u8> {
        self.request("GET", &format!("download/{kind}"), b"")
    }

    pub fn view(&self) -> Value {
        serde_json::from_slice(&self.request("GET", "view", b"")).unwrap()
    }

    pub fn change(&self, change: Value) -> Value {
        serde_json::from_slice(&self.request("POST", "change", change.to_string().as_bytes())).unwrap()
    }

    /// Sends a file of the desk.
    pub fn upload(&self, desk: &Desk, name: &str) -> Value {
        let label: String = name.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let id = self.request("POST", &format!("upload?label={label}"), &desk.read(name));
        serde_json::from_slice(&id).unwrap()
    }

    /// Returns the remarks.
    pub fn add(&self, desk: &Desk, names: &[impl AsRef<str>]) -> Value {
        let uploads: Vec<Value> = names.iter().map(|name| self.upload(desk, name.as_ref())).collect();
        self.change(json!({ "do": "add", "uploads": uploads }))
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_double_click_opens_the_studio_and_a_terminal_gets_the_help() {
    let desk = Desk::new();
    let on_a_desktop = || {
        let mut command = desk.command("");
        command.env("DISPLAY", ":0").env("BROWSER", "true").stdin(Stdio::null());
        command
    };
    assert!(String::from_utf8(on_a_desktop().output().unwrap().stderr).unwrap().contains("Usage:"));
    assert_eq!(
        Studio::of(on_a_desktop().env_remove("TERM")).view()["deck"]["cards"].as_array().unwrap().len(),
        57
    );
}
