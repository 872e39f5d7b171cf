//! One client of the socket: requests in, replies out, in order.

use std::io;
use std::rc::Rc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};

use super::dispatch::{dispatch, size_limit};
use super::state::Server;
use crate::doors::client::platform::{AsyncStream, Listener};
use crate::doors::client::wire::{self, Call, Header, VERSION};
use crate::model::{CommandRefusal, Error};
use crate::ops::PlaceMemo;

const HEADER_LIMIT: usize = 64 << 10;

pub(super) async fn accept(listener: Listener, server: Rc<Server>) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(actix::spawn(serve(stream, server.clone()))),
            // Out of descriptors, most likely, until a client leaves.
            Err(_) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

/// Nothing for a chunk over the limit, which is skipped without being kept.
async fn read_chunk(
    stream: &mut (impl AsyncRead + Unpin),
    limit: usize,
) -> io::Result<Option<Vec<u8>>> {
    let length = stream.read_u32().await?;
    if length as usize > limit {
        return tokio::io::copy(&mut stream.take(length.into()), &mut tokio::io::sink())
            .await
            .map(|_| None);
    }
    let (mut chunk, mut rest) = (
        Vec::with_capacity(length as usize),
        stream.take(length.into()),
    );
    while chunk.len() < length as usize {
        if rest.read_buf(&mut chunk).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(Some(chunk))
}

async fn serve(stream: AsyncStream, server: Rc<Server>) -> io::Result<()> {
    let (mut stream, memo) = (BufReader::new(stream), PlaceMemo::default());
    loop {
        let version = read_chunk(&mut stream, HEADER_LIMIT)
            .await?
            .ok_or(io::ErrorKind::InvalidData)?;
        let header = read_chunk(&mut stream, HEADER_LIMIT)
            .await?
            .and_then(|header| serde_json::from_slice::<Header>(&header).ok());
        let limit = header.as_ref().map_or(0, |header| size_limit(&header.call));
        let arguments = read_chunk(&mut stream, limit).await?;
        server.site.touch();

        let is_outdated = wire::is_newer(&String::from_utf8_lossy(&version), &VERSION);
        let is_last = is_outdated
            || matches!(
                header,
                Some(Header {
                    call: Call::Stop,
                    ..
                })
            );
        let result = match (header, arguments) {
            _ if is_last => Ok(Vec::new()),
            (Some(mut header), Some(arguments)) => {
                header.caller.place.memo = memo.clone();
                dispatch(&server.site, header, arguments).await
            }
            (Some(_), None) => Err(Error::refused(
                "request",
                CommandRefusal::RequestTooLarge {
                    mebibytes: limit >> 20,
                },
            )),
            (None, _) => Err(Error::fault(
                "the server cannot read this request; shorten the profile's name, or run `voix stop`",
            )),
        };
        let (tag, reply) = match result {
            Ok(reply) => (
                if is_outdated {
                    wire::MAKING_WAY
                } else {
                    wire::DONE
                },
                reply,
            ),
            Err(error) => (wire::FAILED, serde_json::to_vec(&error)?),
        };
        let mut frame = Vec::with_capacity(5 + reply.len());
        frame.push(tag);
        wire::push_chunk(&mut frame, &reply);
        let sent = stream.write_all(&frame).await;
        if is_last {
            server.stopping.notify_one();
            return sent;
        }
        sent?;
    }
}
