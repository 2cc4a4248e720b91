//! `/analyze` and `/anagram`.

use anyhow::Context;
use encoding_rs::Encoding;

use super::{Reply, Request, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{CHANCE_CHART, Markup, study};
use crate::render::{self, Names};
use crate::rules::gcg::{self, Record};
use crate::service::Result;
use crate::text_file::{self, ReplacedBytes};

const MARKUP: Markup = Markup::Discord;
const LARGEST_MEGABYTES: usize = 1;

pub async fn analyze(request: &Request<'_>) -> Result<Reply> {
    let (record, replaced) = match attached_record(request).await {
        Ok(read) => read,
        Err(why) => {
            return Ok(Reply::refusal(format!("I cannot read that record: {}.", MARKUP.text(&why.to_string()))));
        }
    };
    let (dictionary, review) = request.service().review_record(request.caller, &record).await?;
    let names = study::names(&record);
    let chart = render::chance_chart(&review.chances.percents, &Names::new(&names), request.theme().await?);
    let message = Message::new(study::summary(MARKUP, &names, &dictionary, &review))
        .file("chances.png", chart, CHANCE_CHART)
        .file(
            "review.txt",
            study::report(&names, &dictionary, &review).into_bytes(),
            "Every turn, beside the best move.",
        );
    Ok(Reply::Private(match replaced {
        Some(replaced) => {
            message.followed_by(&format!("-# {}. Save it as UTF-8 to keep them.", MARKUP.text(&replaced.summary())))
        }
        None => message,
    }))
}

async fn attached_record(request: &Request<'_>) -> anyhow::Result<(Record, Option<ReplacedBytes>)> {
    let address = request.invocation.text("record").context("no file was attached")?;
    let bytes = request.bot.rest.download(address, LARGEST_MEGABYTES).await?;
    let declared = gcg::declared_encoding(&bytes).and_then(|name| text_file::encoding_named(name).ok());
    let text = text_file::decode(&bytes, declared.map(Encoding::output_encoding))?;
    Ok((gcg::read(&text.content, crate::tiles::TileSet::ENGLISH)?, text.replaced))
}

pub async fn anagram(request: &Request<'_>) -> Result<Reply> {
    let found =
        request.service().anagrams(request.caller, request.invocation.text("letters").unwrap_or_default()).await?;
    let (text, page, pages) = study::anagram_page(MARKUP, &found, request.invocation.parsed("page").unwrap_or(0));
    Ok(Reply::Private(paged(Message::new(text), &Command::Anagram.invoke().with("letters", found.tiles), page, pages)))
}
