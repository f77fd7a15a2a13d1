//! A WebSocket to the gateway.

use std::sync::Arc;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::header::{HeaderValue, USER_AGENT};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};
use url::Url;

use super::frames::{self, Frame};
use crate::discord::sender;
use crate::discord::tls::{self, Authorities};

/// For the handshakes, and again for the gateway's greeting.
const CONNECT_LIMIT: Duration = Duration::from_secs(10);
const SEND_LIMIT: Duration = Duration::from_secs(10);
const CLOSING_TIME: Duration = Duration::from_millis(300);
/// The whole of it is cleared before each read, so a larger one costs every click.
const READ_BUFFER: usize = 16 << 10;
const LARGEST_FRAME: usize = 64 << 20;
const NORMAL_CLOSURE: u16 = 1000;

/// Why a socket is of no more use.
#[derive(Debug, thiserror::Error)]
pub enum Broken {
    #[error("Discord closed it with code {0}")]
    Closed(u16),
    #[error("{0}")]
    Failed(String),
}

impl From<Error> for Broken {
    fn from(error: Error) -> Broken {
        Broken::Failed(tls::explain(&error))
    }
}

fn silent<T>(_: T) -> Broken {
    Broken::Failed("it does not answer".to_owned())
}

/// A WebSocket that the gateway has greeted. All but receiving has a time limit.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// Returns once the gateway has said how often it wants a heartbeat.
    pub async fn open(address: &str, authorities: &Authorities) -> Result<(Socket, Duration), Broken> {
        let mut url =
            Url::parse(address).map_err(|cause| Broken::Failed(format!("its address is wrong: {cause}")))?;
        url.set_query(Some("v=10&encoding=json"));
        let mut request = url.as_str().into_client_request()?;
        request.headers_mut().insert(USER_AGENT, HeaderValue::from_static(sender::USER_AGENT));
        let limits =
            WebSocketConfig::default().read_buffer_size(READ_BUFFER).max_frame_size(Some(LARGEST_FRAME));
        let tls = Connector::Rustls(Arc::new(authorities.client(&[])));
        let connect = connect_async_tls_with_config(request, Some(limits), true, Some(tls));
        let mut socket = Socket(timeout(CONNECT_LIMIT, connect).await.map_err(silent)??.0);
        let greeting = timeout(CONNECT_LIMIT, socket.receive()).await.map_err(silent)??;
        match frames::read(&greeting) {
            Some(Frame::Hello { heartbeat }) => Ok((socket, heartbeat)),
            _ => Err(Broken::Failed("it did not greet as Discord's gateway does".to_owned())),
        }
    }

    /// It is safe to cancel.
    pub async fn receive(&mut self) -> Result<Utf8Bytes, Broken> {
        loop {
            match self.0.next().await.transpose()? {
                Some(Message::Text(text)) => return Ok(text),
                Some(Message::Close(Some(frame))) => return Err(Broken::Closed(frame.code.into())),
                Some(Message::Close(None)) | None => return Err(Broken::Failed("it was closed".to_owned())),
                Some(_) => {}
            }
        }
    }

    pub async fn send(&mut self, frame: &Value) -> Result<(), Broken> {
        Ok(timeout(SEND_LIMIT, self.0.send(Message::text(frame.to_string()))).await.map_err(silent)??)
    }

    /// Ends the session too, so that the bot shows as offline at once. Dropping a socket does not.
    pub async fn close(&mut self) {
        let frame = CloseFrame { code: NORMAL_CLOSURE.into(), reason: Utf8Bytes::default() };
        timeout(CLOSING_TIME, self.0.close(Some(frame))).await.ok();
    }
}
