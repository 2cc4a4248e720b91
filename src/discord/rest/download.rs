//! Fetches the files that people attach to commands.

use reqwest::Url;

use super::Rest;

const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const MEGABYTE: usize = 1_000_000;

/// No variant holds the address, because it is signed and gives access to the file.
#[derive(Debug, thiserror::Error)]
pub enum DownloadError {
    #[error("it is not stored at Discord")]
    Elsewhere,
    #[error("it is larger than {0} MB")]
    TooLarge(usize),
    #[error("Discord did not hand it over, so send it again")]
    Failed,
}

impl Rest {
    /// The request carries no token, and goes only to Discord's own file servers or to `DISCORD_API_URL`.
    pub async fn download(&self, address: &str, megabytes: usize) -> Result<Vec<u8>, DownloadError> {
        let url = Url::parse(address).ok().filter(|url| is_trusted(url, self.proxy.as_deref()));
        let sent = self.client.get(url.ok_or(DownloadError::Elsewhere)?).send().await;
        let mut response = sent.ok().filter(|response| response.status().is_success()).ok_or(DownloadError::Failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(|_| DownloadError::Failed)? {
            bytes.extend(chunk);
            if bytes.len() > megabytes * MEGABYTE {
                return Err(DownloadError::TooLarge(megabytes));
            }
        }
        Ok(bytes)
    }
}

fn is_trusted(url: &Url, proxy: Option<&str>) -> bool {
    let is_at_discord = url.scheme() == "https" && url.host_str().is_some_and(|host| ATTACHMENT_HOSTS.contains(&host));
    is_at_discord || proxy.and_then(|proxy| Url::parse(proxy).ok()).is_some_and(|proxy| proxy.origin() == url.origin())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discord_and_the_operator_s_proxy_are_trusted() {
        let trusts = |address: &str| is_trusted(&address.parse().unwrap(), Some("http://proxy.example:81/"));
        assert!(["https://cdn.discordapp.com/a.gcg?ex=1", "http://proxy.example:81/a"].into_iter().all(trusts));
        let others = ["http://cdn.discordapp.com/a", "https://cdn.discordapp.com.example/a", "http://proxy.example/a"];
        assert!(!others.into_iter().any(trusts));
    }
}
