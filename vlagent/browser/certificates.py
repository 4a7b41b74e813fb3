"""TLS on both sides of the proxy: a throw-away key towards Chromium, real verification towards servers."""

import base64
import datetime
import hashlib
import os
import ssl
import sys
import tempfile
from pathlib import Path

import truststore
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from vlagent.errors import UsageError


class ProxyIdentity:
    """One certificate serves every host, because Chromium is told to accept this key for any name."""

    def __init__(self) -> None:
        key = ec.generate_private_key(ec.SECP256R1())
        certificate = _self_signed(key)
        self.spki_hash = spki_hash(certificate)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.set_alpn_protocols(["http/1.1"])
        # The cheapest sound handshake: TLS 1.2 lets us choose the curve, and resumes with no key exchange.
        self.context.maximum_version = ssl.TLSVersion.TLSv1_2
        self.context.set_ecdh_curve("prime256v1")
        pem = serialization.Encoding.PEM
        private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        with tempfile.TemporaryDirectory() as folder:  # ssl loads keys only from files
            path = Path(folder, "proxy.pem")
            path.write_bytes(private + certificate.public_bytes(pem))
            self.context.load_cert_chain(path)


def spki_hash(certificate: x509.Certificate) -> str:
    """Its key, as Chromium's --ignore-certificate-errors-spki-list names one."""
    public = certificate.public_key().public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return base64.b64encode(hashlib.sha256(public).digest()).decode()


def verifying_context() -> ssl.SSLContext:
    """Trusts the system's certificate authorities, and those in SSL_CERT_FILE as well."""
    if sys.platform == "linux":
        # Not truststore, which reads the whole bundle again for each connection.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # a company may hand out only its issuing CA
        context.load_default_certs()
        system = ssl.get_default_verify_paths()
        if system.cafile != system.openssl_cafile and Path(system.openssl_cafile).is_file():
            context.load_verify_locations(system.openssl_cafile)
    else:
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if extra := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(extra)
        except OSError:
            raise UsageError(f"SSL_CERT_FILE: {extra} is not a readable file of PEM certificates") from None
    context.set_alpn_protocols(["http/1.1"])
    return context


def _self_signed(key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "vlagent proxy")])
    now = datetime.datetime.now(datetime.UTC)
    return (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - datetime.timedelta(days=1))
        .not_valid_after(now + datetime.timedelta(days=90))
        .sign(key, hashes.SHA256())
    )
