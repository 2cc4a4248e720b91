//! The address of the web board, as it appears in links.

use std::fmt;
use std::net::SocketAddr;

use reqwest::Url;

use crate::service::LinkSecret;

/// Discord allows 512 characters in a button's link, which must also hold the secret.
const LONGEST_URL: usize = 400;

/// An HTTP or HTTPS address that ends in a slash, so that the page's relative addresses stay under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardUrl(String);

impl BoardUrl {
    /// Returns `None` unless the text is a plain address, with no login, query or fragment.
    pub fn parse(text: &str) -> Option<Self> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
        let is_plain = url.authority().find('@').is_none() && url.query().is_none() && url.fragment().is_none();
        let text = format!("{}/", url.as_str().trim_end_matches('/'));
        (is_plain && text.len() <= LONGEST_URL).then_some(Self(text))
    }

    pub(super) fn of_address(address: SocketAddr) -> Self {
        Self(format!("http://{address}/"))
    }

    /// The secret follows `#`, so a browser sends it neither in the request for the page nor as a referrer.
    pub fn link(&self, secret: &LinkSecret) -> String {
        format!("{self}#{}", secret.expose())
    }
}

impl fmt::Display for BoardUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_gets_one_closing_slash_and_anything_else_is_refused() {
        let parsed = |text: &str| BoardUrl::parse(text).map(|url| url.to_string());
        assert_eq!(parsed("https://Words.example").as_deref(), Some("https://words.example/"));
        assert_eq!(parsed("http://words.example:81/play//").as_deref(), Some("http://words.example:81/play/"));
        let long = format!("https://words.example/{}", "a".repeat(LONGEST_URL));
        for text in ["words.example", "ftp://words.example", "https://a:b@words.example", "https://a.example/?x", &long]
        {
            assert_eq!(parsed(text), None, "{text}");
        }
    }
}
