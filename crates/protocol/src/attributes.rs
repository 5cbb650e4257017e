//! Reading an element's attributes, which both the page and the engine for pictures do.

use crate::{Ground, Palette};
use coppice_figures::labels::Labels;
use coppice_figures::{Presentation, read_names};
use coppice_values::{Fault, plain_word};

const PALETTES: [(&str, Palette); 2] = [("default", Palette::Default), ("classic", Palette::Classic)];
const GROUNDS: [(&str, Ground); 2] = [("line", Ground::Line), ("root", Ground::Root)];

/// Whether an attribute such as `misere` is on. Some frameworks write one that is off as `"false"`.
pub fn is_switched_on(attribute: Option<String>) -> bool {
    attribute.is_some_and(|value| !plain_word(&value).eq_ignore_ascii_case("false"))
}

pub fn value_of(attributes: &[(String, String)], name: &str) -> Option<String> {
    attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone())
}

/// An attribute with a mistake is given its default, and the mistake is kept.
pub struct Attributes<'a> {
    get: &'a dyn Fn(&str) -> Option<String>,
    pub mistake: Option<Fault>,
}

impl<'a> Attributes<'a> {
    pub fn new(get: &'a dyn Fn(&str) -> Option<String>) -> Self {
        Self { get, mistake: None }
    }

    /// `None` if it is missing or blank.
    pub fn text(&self, name: &str) -> Option<String> {
        (self.get)(name).filter(|given| !given.trim().is_empty())
    }

    /// Whether the attribute is that word.
    pub fn says(&self, name: &str, word: &str) -> bool {
        self.text(name).is_some_and(|given| plain_word(&given).eq_ignore_ascii_case(word))
    }

    pub fn is_on(&self, name: &str) -> bool {
        is_switched_on((self.get)(name))
    }

    /// The choice that an attribute names, or else the first.
    pub fn choose<T: Copy>(&mut self, name: &str, choices: &[(&str, T)]) -> T {
        choices[self.find_word(name, &Vec::from_iter(choices.iter().map(|&(word, _)| word)))].1
    }

    pub fn find_word(&mut self, name: &str, words: &[&str]) -> usize {
        self.text(name).and_then(|given| self.place_among(name, &given, words)).unwrap_or(0)
    }

    /// The place of one word of an attribute.
    pub fn place_among(&mut self, name: &str, given: &str, words: &[&str]) -> Option<usize> {
        let place = words.iter().position(|word| word.eq_ignore_ascii_case(&plain_word(given)));
        let refusal =
            || Fault::input(format!("the attribute {name} is “{given}”, but must be one of: {}", words.join(", ")));
        self.keep(place.ok_or_else(refusal))
    }

    pub fn keep<T>(&mut self, read: Result<T, Fault>) -> Option<T> {
        read.map_err(|fault| self.mistake = Some(fault)).ok()
    }

    pub fn palette(&mut self) -> Palette {
        self.choose("palette", &PALETTES)
    }

    pub fn ground(&mut self) -> Ground {
        self.choose("ground", &GROUNDS)
    }

    pub fn is_plain(&mut self) -> bool {
        self.find_word("look", &["default", "plain"]) == 1
    }

    pub fn names(&mut self) -> Option<[String; 2]> {
        let text = self.text("names")?;
        self.keep(read_names(&text))
    }

    pub fn presentation(mut self) -> Result<Presentation, Fault> {
        let presentation = Presentation {
            look: self.palette().on(self.ground()),
            is_plain: self.is_plain(),
            has_math: self.is_on("math"),
            names: self.names(),
            labels: Labels::read(&self.text("labels").unwrap_or_default())?,
            is_table: self.says("view", "table"),
            caption: self.text("caption").unwrap_or_default(),
            marks: self.text("mark").unwrap_or_default(),
            shaded: Vec::new(),
        };
        self.mistake.map_or(Ok(presentation), Err)
    }
}
