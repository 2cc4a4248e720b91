//! `/analyze` and `/anagram`.

use encoding_rs::Encoding;

use super::{Reply, Request, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::discord::rest::DownloadError;
use crate::phrases::{self, pictures, say, study};

use crate::rules::gcg::{self, Record};
use crate::service::Result;
use crate::text_file::{self, ReplacedBytes};
use crate::tiles::{Tile, TileSet};

const LARGEST_MEGABYTES: usize = 1;

pub async fn analyze(request: &Request<'_>) -> Result<Reply> {
    let (record, replaced) = match attached_record(request).await {
        Ok(read) => read,
        Err(why) => {
            return Ok(Reply::refusal(say!(request.markup, "analysis-unreadable", why = request.markup.text(&why))));
        }
    };
    let (dictionary, review) = request.service().review_record(request.caller, &record).await?;
    let names = study::names(&record);
    let (chart, description) = pictures::chance_chart(
        request.markup,
        &review.chances.percents,
        &pictures::drawable_names(request.markup, names.clone()),
        request.theme().await?,
    );
    let message = Message::new(study::summary(request.markup, &names, &dictionary, &review))
        .file("chances.png", chart, description)
        .file(
            "review.txt",
            study::report(request.markup.language(), &names, &dictionary, &review).into_bytes(),
            say!(request.markup, "describe-report"),
        );
    Ok(Reply::Private(match replaced {
        Some(replaced) => message.followed_by(&phrases::replaced_bytes(request.markup, &replaced)),
        None => message,
    }))
}

/// The error is a clause in the reader's language, which is not escaped.
async fn attached_record(request: &Request<'_>) -> Result<(Record, Option<ReplacedBytes>), String> {
    let markup = request.markup;
    let address = request.invocation.text("record").ok_or_else(|| say!(markup, "file-missing"))?;
    let bytes = request.bot.rest.download(address, LARGEST_MEGABYTES).await.map_err(|error| match error {
        DownloadError::Elsewhere => say!(markup, "file-elsewhere"),
        DownloadError::TooLarge(megabytes) => say!(markup, "file-too-large", megabytes),
        DownloadError::Failed => say!(markup, "file-not-fetched"),
    })?;
    let declared = gcg::declared_encoding(&bytes).and_then(|name| text_file::encoding_named(name).ok());
    let text = text_file::decode(&bytes, declared.map(Encoding::output_encoding))
        .map_err(|error| phrases::bad_text_file(markup, &error))?;
    let record = gcg::read(&text.content, TileSet::ENGLISH).map_err(|error| phrases::bad_record(markup, &error))?;
    Ok((record, text.replaced))
}

pub async fn anagram(request: &Request<'_>) -> Result<Reply> {
    let found =
        request.service().anagrams(request.caller, request.invocation.text("letters").unwrap_or_default()).await?;
    let (text, page, pages) =
        study::anagram_page(request.markup, &found, request.invocation.parsed("page").unwrap_or(0));
    // Without the commas, two Spanish Rs would be read back as the tile RR.
    Ok(Reply::Private(paged(
        request.markup,
        Message::new(text),
        &Command::Anagram.invoke().with("letters", phrases::join(found.tiles.iter().map(Tile::text), ",")),
        page,
        pages,
    )))
}
