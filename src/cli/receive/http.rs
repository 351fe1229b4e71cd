//! Takes the body of one POST from a browser extension on this machine.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::time::Duration;

use anyhow::{Context, Result};
use httparse::{EMPTY_HEADER, Request, Status};

const MOST_BODY_BYTES: u64 = 64 << 20;
const MOST_HEAD_BYTES: u64 = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(10);

/// An HTTP status, and the reason for it.
pub struct Refusal(pub u16, pub String);

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        Refusal(400, format!("it broke off: {error}"))
    }
}

/// `localhost` may mean either address to a browser. Some machines have no IPv6.
pub fn listen(port: u16) -> Result<Vec<TcpListener>> {
    let busy = || format!("cannot listen on port {port}; --port sets another");
    let v4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(busy)?;
    match TcpListener::bind((Ipv6Addr::LOCALHOST, v4.local_addr()?.port())) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => Err(error).with_context(busy),
        v6 => Ok([v4].into_iter().chain(v6).collect()),
    }
}

pub fn read_body(mut stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let (mut reader, mut head) = (BufReader::new(stream), Vec::new());
    let mut limited = reader.by_ref().take(MOST_HEAD_BYTES);
    while limited.read_until(b'\n', &mut head)? > "\r\n".len() {}

    let mut headers = [EMPTY_HEADER; 100];
    let mut request = Request::new(&mut headers);
    if !matches!(request.parse(&head), Ok(Status::Complete(_))) {
        return Err(Refusal(400, "it is not HTTP".to_owned()));
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase())
    };
    let is_extension = |origin: &String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("extension"))
    };
    if let Some(origin) = header("origin").filter(|origin| !is_extension(origin)) {
        return Err(Refusal(403, format!("it comes from the web page {origin}")));
    }
    if request.method != Some("POST") {
        return Err(Refusal(405, "it is no POST".to_owned()));
    }
    let length = header("content-length").map(|length| length.parse().unwrap_or(u64::MAX));
    check_size(length.unwrap_or(0))?;
    if header("expect").is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    match length {
        Some(length) => Ok(read_exactly(&mut reader, length)?),
        None if header("transfer-encoding").is_some() => read_chunks(&mut reader),
        None => Err(Refusal(411, "it has no body".to_owned())),
    }
}

fn read_chunks(reader: &mut impl BufRead) -> Result<Vec<u8>, Refusal> {
    let mut body = Vec::new();
    loop {
        let mut line = Vec::new();
        reader.take(1024).read_until(b'\n', &mut line)?;
        let Ok(Status::Complete((_, length))) = httparse::parse_chunk_size(&line) else {
            return Err(Refusal(400, "its chunks are malformed".to_owned()));
        };
        check_size(length.saturating_add(body.len() as u64))?;
        body.extend(read_exactly(reader, length)?);
        read_exactly(reader, "\r\n".len() as u64)?;
        if length == 0 {
            return Ok(body);
        }
    }
}

fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > MOST_BODY_BYTES {
        Err(Refusal(413, "its body is past the limit of 64 MiB".to_owned()))
    } else {
        Ok(())
    }
}

/// Memory grows with what arrives, not with what was announced.
fn read_exactly(reader: &mut impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let is_whole = reader.take(length).read_to_end(&mut bytes)? as u64 == length;
    if is_whole { Ok(bytes) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

pub fn respond(mut stream: &TcpStream, status: u16) {
    let reason = if status == 200 { "OK" } else { "Refused" };
    // The extension gives up after half a second, and need not hear the reply.
    _ = stream.write_all(
        format!("HTTP/1.1 {status} {reason}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
            .as_bytes(),
    );
}

/// Closing on an unread body would reset the connection, and lose the reply.
pub fn linger(stream: &TcpStream) {
    _ = stream.shutdown(std::net::Shutdown::Write);
    _ = io::copy(&mut stream.take(2 * MOST_BODY_BYTES), &mut io::sink());
}
