//! TLS for the loopback, under an authority that lasts as long as one test.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::serve::Listener;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::server::TlsStream;

pub struct TlsListener {
    listener: TcpListener,
    acceptor: TlsAcceptor,
}

impl TlsListener {
    /// Also returns the authority's certificate, as PEM.
    pub fn new(listener: TcpListener) -> (TlsListener, String) {
        let new_key = || KeyPair::generate().expect("a key");
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority.distinguished_name.push(DnType::CommonName, "A throwaway authority");
        let authority = CertifiedIssuer::self_signed(authority, new_key()).expect("an authority");
        let (key, own) = (new_key(), CertificateParams::new(["127.0.0.1".to_owned()]).expect("an address"));
        let certificate = own.signed_by(&key, &authority).expect("a certificate");
        #[expect(deprecated, reason = "it is the provider that Parlor is built with")]
        let ring = rustls::crypto::ring::default_provider();
        let mut config = ServerConfig::builder_with_provider(ring.into())
            .with_safe_default_protocol_versions()
            .expect("versions of TLS")
            .with_no_client_auth()
            .with_single_cert(vec![certificate.into()], PrivatePkcs8KeyDer::from(key.serialize_der()).into())
            .expect("a matching key");
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        (TlsListener { listener, acceptor: Arc::new(config).into() }, authority.pem())
    }
}

impl Listener for TlsListener {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        loop {
            let (stream, address) = Listener::accept(&mut self.listener).await;
            if let Ok(stream) = self.acceptor.accept(stream).await {
                return (stream, address);
            }
        }
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}
