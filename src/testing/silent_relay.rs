//! A way to PostgreSQL on which the first connection goes silent at a chosen point.

use std::future::pending;

use sqlx::postgres::PgConnectOptions;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub struct SilentRelay {
    /// Reaches the server through the relay.
    pub options: PgConnectOptions,
    is_silent: watch::Receiver<bool>,
}

impl SilentRelay {
    /// The first connection carries this many replies, and then stays open and carries none. Later ones work.
    pub async fn after(replies: usize, server: &PgConnectOptions) -> SilentRelay {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let options = server.clone().host("127.0.0.1").port(listener.local_addr().unwrap().port());
        let address = (server.get_host().to_owned(), server.get_port());
        let (silence, is_silent) = watch::channel(false);
        tokio::spawn(async move {
            let mut silence = Some(silence);
            while let Ok((mut client, _)) = listener.accept().await {
                let mut server = TcpStream::connect(address.clone()).await.unwrap();
                match silence.take() {
                    Some(silence) => tokio::spawn(fall_silent(client, server, replies, silence)),
                    None => {
                        tokio::spawn(
                            async move { copy_bidirectional(&mut client, &mut server).await.map(drop) },
                        )
                    }
                };
            }
        });
        SilentRelay { options, is_silent }
    }

    /// Whether the first connection has yet to miss a reply, or be closed.
    pub fn first_still_works(&self) -> bool {
        !*self.is_silent.borrow() && self.is_silent.has_changed().is_ok()
    }
}

async fn fall_silent(
    mut client: TcpStream,
    mut server: TcpStream,
    replies: usize,
    silence: watch::Sender<bool>,
) -> std::io::Result<()> {
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), server.split());
    let answer = async {
        let mut reply = vec![0; 65_536];
        for _ in 0..replies {
            let length = from_server.read(&mut reply).await?;
            to_client.write_all(&reply[..length]).await?;
        }
        silence.send_replace(from_server.read(&mut reply).await? > 0);
        pending().await
    };
    tokio::select! {
        ended = copy(&mut from_client, &mut to_server) => ended.map(drop),
        ended = answer => ended,
    }
}
