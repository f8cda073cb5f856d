//! Keeps other websites out: any page in the browser can send requests to this computer.

use http::{HeaderMap, HeaderValue, Request, Response, StatusCode, header};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

/// `None` for a request from our own page.
pub fn refusal<B>(request: &Request<B>, port: u16) -> Option<Response<Vec<u8>>> {
    // A link from elsewhere may open the page, and do no more.
    (!is_ours(request.headers(), port, request.uri().path() == "/")).then(|| {
        let words = format!("The studio answers only its own page, at http://127.0.0.1:{port}/\n");
        crate::studio::reply(StatusCode::FORBIDDEN, "text/plain", words.into_bytes())
    })
}

pub fn secured<B>(mut response: Response<B>) -> Response<B> {
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

fn is_ours(headers: &HeaderMap, port: u16, may_be_linked: bool) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    // A foreign name that has been pointed at this computer still shows in Host.
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    ["127.0.0.1", "localhost"].contains(&name)
        && given_port == port.to_string()
        && headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
        && headers
            .get("sec-fetch-site")
            .is_none_or(|site| may_be_linked || site == "same-origin" || site == "none")
}
