//! Parsed messages, and what each is made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Comment, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser;

use crate::File;

struct Definition<'a> {
    pattern: Pattern<&'a str>,
    /// The comment of its group, followed by its own.
    comments: String,
}

/// The messages that can refer to one another. A term's id begins with `-`, and an attribute's is `message.attribute`.
#[derive(Default)]
pub struct Messages<'a> {
    definitions: BTreeMap<String, Definition<'a>>,
    /// What could not be parsed, and what is defined twice.
    pub errors: Vec<String>,
}

/// What a message is made of, with the messages that it refers to.
#[derive(Debug, Default)]
pub struct Outline {
    pub arguments: BTreeSet<String>,
    /// Each selector's argument and keys.
    pub selectors: Vec<(String, BTreeSet<String>)>,
    pub references: BTreeSet<String>,
    /// The references to what is missing, or to a message that refers back.
    pub broken_references: BTreeSet<String>,
    /// The text of every variant, without the arguments.
    pub text: String,
    /// The length of the longest wording without its arguments, in UTF-16 units.
    pub length: usize,
    /// Whether some wording leaves `**` or a backtick open.
    pub has_open_mark: bool,
}

impl<'a> Messages<'a> {
    pub(crate) fn parse(files: impl Iterator<Item = &'a File>) -> Self {
        let mut messages = Self::default();
        files.for_each(|file| messages.add_file(file));
        messages
    }

    fn add_file(&mut self, file: &'a File) {
        let resource = parser::parse(file.text.as_str()).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let line = file.text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
                self.errors.push(format!("{} does not parse at line {line}: {error}", file.name));
            }
            resource
        });
        let text_of = |comment: Comment<&str>| comment.content.join(" ");
        let mut group = String::new();
        for entry in resource.body {
            match entry {
                Entry::GroupComment(comment) => group = text_of(comment),
                Entry::Term(term) => self.define(format!("-{}", term.id.name), term.value, ""),
                Entry::Message(message) => {
                    let comments = format!("{group} {}", message.comment.map(text_of).unwrap_or_default());
                    for attribute in message.attributes {
                        self.define(format!("{}.{}", message.id.name, attribute.id.name), attribute.value, &comments);
                    }
                    if let Some(pattern) = message.value {
                        self.define(message.id.name.to_owned(), pattern, &comments);
                    }
                }
                _ => {}
            }
        }
    }

    fn define(&mut self, id: String, pattern: Pattern<&'a str>, comments: &str) {
        if self.definitions.insert(id.clone(), Definition { pattern, comments: comments.to_owned() }).is_some() {
            self.errors.push(format!("{id} is defined twice"));
        }
    }

    /// Terms are left out, since each language has its own.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().map(String::as_str).filter(|id| !id.starts_with('-'))
    }

    pub fn has(&self, id: &str) -> bool {
        self.definitions.contains_key(id)
    }

    /// The `Limit: N` in the message's comment, or else in that of its group.
    pub fn limit(&self, id: &str) -> Option<usize> {
        let (_, rest) = self.definitions.get(id)?.comments.rsplit_once("Limit: ")?;
        rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
    }

    pub fn is_drawn(&self, id: &str) -> bool {
        self.definitions.get(id).is_some_and(|definition| definition.comments.contains("Drawn in a picture"))
    }

    pub fn outline(&self, id: &str) -> Outline {
        let mut walk = Walk { messages: self, path: Vec::new(), outline: Outline::default() };
        let length = walk.definition(id);
        Outline { length, ..walk.outline }
    }
}

/// Fills in an outline. Each method returns the length of the longest wording of its part.
struct Walk<'a> {
    messages: &'a Messages<'a>,
    /// The messages and terms that led here.
    path: Vec<String>,
    outline: Outline,
}

impl Walk<'_> {
    fn definition(&mut self, id: &str) -> usize {
        let definition = self.messages.definitions.get(id).filter(|_| !self.path.iter().any(|outer| outer == id));
        let Some(definition) = definition else {
            self.outline.broken_references.insert(id.to_owned());
            return 0;
        };
        self.path.push(id.to_owned());
        let length = self.pattern(&definition.pattern);
        self.path.pop();
        length
    }

    fn pattern(&mut self, pattern: &Pattern<&str>) -> usize {
        let (mut own_text, mut length) = (String::new(), 0);
        for element in &pattern.elements {
            length += match element {
                PatternElement::TextElement { value } => {
                    own_text = format!("{own_text} {value}");
                    self.text(value)
                }
                PatternElement::Placeable { expression } => self.expression(expression),
            };
        }
        self.outline.has_open_mark |= ["**", "`"].iter().any(|mark| own_text.matches(mark).count() % 2 == 1);
        length
    }

    fn expression(&mut self, expression: &Expression<&str>) -> usize {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                if let Some(argument) = self.argument(selector) {
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
                            key.to_owned()
                        }
                    });
                    self.outline.selectors.push((argument, keys.collect()));
                }
                variants.iter().map(|variant| self.pattern(&variant.value)).max().unwrap_or(0)
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> usize {
        match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => self.text(value),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::TermReference { id, .. } => self.definition(&format!("-{}", id.name)),
            InlineExpression::MessageReference { id, attribute } => {
                let id = attribute.as_ref().map_or(id.name.to_owned(), |part| format!("{}.{}", id.name, part.name));
                self.outline.references.insert(id.clone());
                self.definition(&id)
            }
            InlineExpression::VariableReference { .. } | InlineExpression::FunctionReference { .. } => {
                self.argument(inline);
                0
            }
        }
    }

    /// Records the argument that an expression reads. A term's arguments come from its caller, and not from the code.
    fn argument(&mut self, inline: &InlineExpression<&str>) -> Option<String> {
        match inline {
            _ if self.path.iter().any(|id| id.starts_with('-')) => None,
            InlineExpression::VariableReference { id } => {
                self.outline.arguments.insert(id.name.to_owned());
                Some(id.name.to_owned())
            }
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                self.argument(arguments.positional.first()?)
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.outline.broken_references.insert(format!("{}()", id.name));
                None
            }
            _ => None,
        }
    }

    fn text(&mut self, text: &str) -> usize {
        self.outline.text += text;
        text.encode_utf16().count()
    }
}
