//! Whom the sender trusts over TLS. serenity trusts the same authorities for the gateway.

use std::error::Error;
use std::io;
use std::path::Path;
use std::sync::Arc;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};

/// EMFILE and ENFILE.
const OUT_OF_FILES: [i32; 2] = [24, 23];

/// The root certificates for connections to Discord: those bundled, and any in `SSL_CERT_FILE`.
#[derive(Clone)]
pub struct Authorities(Arc<RootCertStore>);

impl Authorities {
    pub fn bundled() -> Authorities {
        Authorities(Arc::new(webpki_roots::TLS_SERVER_ROOTS.iter().cloned().collect()))
    }

    /// The bundled ones and the file's. `None` if it holds none.
    pub fn with_file(path: &Path) -> Option<Authorities> {
        let mut roots = Arc::unwrap_or_clone(Authorities::bundled().0);
        let certificates = CertificateDer::pem_file_iter(path).ok()?.map_while(Result::ok);
        let (added, _) = roots.add_parsable_certificates(certificates);
        (added > 0).then(|| Authorities(Arc::new(roots)))
    }

    pub(super) fn client(&self) -> ClientConfig {
        #[expect(
            deprecated,
            reason = "it lacks post-quantum key exchange, but sqlx needs it and it builds fast"
        )]
        let ring = rustls::crypto::ring::default_provider();
        let mut config = ClientConfig::builder_with_provider(ring.into())
            .with_safe_default_protocol_versions()
            .expect("ring has every default version of TLS")
            .with_root_certificates(Arc::clone(&self.0))
            .with_no_client_auth();
        config.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
        config
    }
}

/// Why a connection failed, and what to do where that is known. Outer errors may hold a URL, and are left out.
pub(super) fn explain(error: &(dyn Error + 'static)) -> String {
    let root = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error);
    let cause = root.to_string();
    let code = root.downcast_ref::<io::Error>().and_then(io::Error::raw_os_error);
    if cfg!(unix) && code.is_some_and(|code| OUT_OF_FILES.contains(&code)) {
        "Parlor has run out of open files. Raise its hard limit, as with `ulimit -n`".to_owned()
    } else if cause.contains("certificate") {
        // The text of an expiry holds the time, and would make each attempt look like a new trouble.
        let kind = cause.split(": verification time").next().unwrap_or_default();
        format!("{kind}. Check the host's clock or, behind a proxy, name its authority in SSL_CERT_FILE")
    } else {
        cause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn running_out_of_files_is_named() {
        assert!(explain(&io::Error::from_raw_os_error(24)).contains("ulimit -n"));
    }
}
