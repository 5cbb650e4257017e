//! A record, and the position that its text was read as.

use super::Record;
use super::library::is_numbered;
use coppice_figures::hackenbush::Draft;
use coppice_figures::labels::Labels;
use coppice_games::Entry;
use coppice_games::catalogue::{HACKENBUSH, Position, SUM, Variant};
use coppice_games::sum::GameSum;
use coppice_hackenbush::infinite::mentions_omega;
use coppice_solver::Game;
use coppice_values::Fault;

/// Where a record keeps the labels of the published position, and those of its loose edges.
const LABELS: [&str; 2] = ["labels", "loose-labels"];

/// Whether the game's positions are drawn edge by edge. The others have forms.
pub fn is_drawn(game: &'static Entry) -> bool {
    *game == HACKENBUSH
}

pub fn read_draft(text: &str) -> Result<Draft, Fault> {
    if mentions_omega(text) {
        return Err(Fault::input("the studio draws finite positions; for an infinite one, type its value under Ask"));
    }
    Draft::read(text)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub record: Record,
    /// The strokes of a game that is drawn. Any other has none.
    pub draft: Draft,
    /// The position of a game that has a form.
    pub position: Option<Position>,
    /// What is wrong with the record's typed text.
    pub mistake: Option<Fault>,
    /// What is wrong with the record's typed rules.
    pub rules_mistake: Option<Fault>,
}

impl Work {
    /// A position that cannot be read is kept as typed text, over a blank one.
    pub fn new(record: Record) -> Self {
        let mut work = Self {
            record: record.clone(),
            draft: Draft::default(),
            position: None,
            mistake: None,
            rules_mistake: None,
        };
        let blank = record.variant.example().ok().filter(|_| !is_drawn(record.game())).unwrap_or_default();
        for text in [blank, record.position].into_iter().chain(record.typed) {
            work.type_text(text);
        }
        if let Some(rules) = record.typed_rules {
            work.type_rules(rules);
        }
        work
    }

    /// Takes a text as the position. If it is not one, nothing changes.
    pub fn set_position(&mut self, text: String) -> Result<(), Fault> {
        if is_drawn(self.record.game()) {
            self.draft = read_draft(&text)?;
        } else {
            let position = self.record.variant.read(&text)?;
            position.check_playable()?;
            self.position = Some(position);
        }
        (self.record.position, self.record.typed, self.mistake) = (text, None, None);
        Ok(())
    }

    /// Takes a text as the position or, if it is not one, keeps it beside the last that was.
    pub fn type_text(&mut self, text: String) {
        if let Err(mistake) = self.set_position(text.clone()) {
            (self.record.typed, self.mistake) = (Some(text), Some(mistake));
        }
    }

    /// Changes the game's parameter or its rules. The position stays if it was the author's choice and still is a
    /// position, unless the rules have been given a new start. If the game cannot be played, nothing changes.
    pub fn set_variant(&mut self, variant: Variant) -> Result<(), Fault> {
        let start = self.record.variant.example().ok();
        let is_chosen =
            start.as_ref().is_some_and(|start| *start != self.record.position) && variant.example().ok() == start;
        let mut changed = Self { record: Record { variant, ..self.record.clone() }, ..self.clone() };
        if !is_chosen || changed.set_position(self.record.position.clone()).is_err() {
            changed.set_position(changed.record.variant.example()?)?;
        }
        *self = changed;
        Ok(())
    }

    /// Takes a text as the rules or, if it has a mistake, keeps it beside the last that had none. The name follows the
    /// title in the rules, unless the author has chosen another.
    pub fn type_rules(&mut self, text: String) {
        let old_title = self.title_in_rules();
        let changed = Variant::find(Variant::TYPED, Some(&text)).and_then(|variant| self.set_variant(variant));
        (self.record.typed_rules, self.rules_mistake) = (changed.is_err().then_some(text), changed.err());
        if self.title_in_rules() != old_title && is_numbered(&self.record.name, &old_title) {
            self.record.name = self.title_in_rules();
        }
    }

    fn title_in_rules(&self) -> String {
        self.record.variant.source().and_then(|(title, _)| title).unwrap_or(self.record.game().title.into())
    }

    /// What the field for rules shows.
    pub fn rules_text(&self) -> &str {
        self.record.typed_rules.as_deref().or(self.record.variant.typed_rules()).unwrap_or("")
    }

    /// Adds the position of another record to this sum.
    pub fn add_summand(&mut self, other: &Record) -> Result<(), Fault> {
        let part = format!("{} {}", other.variant.name(), Self::new(other.clone()).published());
        let sum = self.position.as_ref().and_then(Position::typed::<GameSum>);
        let parts = sum.map_or(&[][..], GameSum::parts);
        if let Some(rules) = other.variant.typed_rules() {
            if parts.iter().any(|part| part.game().takes_rules() && part.variant().typed_rules() != Some(rules)) {
                return Err(Fault::input("a sum can hold only one set of typed rules, and this one has another"));
            }
            self.record.variant = Variant::find(SUM.name, Some(rules))?;
        }
        let text = Vec::from_iter(parts.iter().map(Position::to_string).chain([part])).join(" + ");
        self.set_position(text)
    }

    /// A draft that differs only in its selection leaves the author's text as it is.
    pub fn set_draft(&mut self, draft: Draft) -> Result<(), Fault> {
        draft.position().check_playable()?;
        let text = draft.to_string();
        let old_texts = [self.published(), self.record.position.clone()];
        let before = std::mem::replace(&mut self.draft, draft);
        if text != before.to_string() {
            (self.record.position, self.record.typed, self.mistake) = (text, None, None);
            self.carry_labels(old_texts, &before)?;
        }
        Ok(())
    }

    /// Labels go by the numbers of edges in a text, which change as the drawing does. Those on loose edges are set aside
    /// until their edges stand again. A label on what is gone goes too.
    fn carry_labels(&mut self, old_texts: [String; 2], before: &Draft) -> Result<(), Fault> {
        let keeps_order = before.strokes().len() == self.draft.strokes().len();
        let mut carried = [Labels::default(), Labels::default()];
        for (attribute, old_text) in LABELS.into_iter().zip(old_texts) {
            let Ok(Labels(labels)) = Labels::read(self.record.attribute(attribute)) else { return Ok(()) };
            if labels.is_empty() {
                continue;
            }
            let (was_written, written) =
                (read_draft(&old_text)?, [read_draft(&self.published())?, read_draft(&self.record.position)?]);
            for (place, text) in labels {
                let place = was_written
                    .place_in(before, place, false)
                    .and_then(|place| before.place_in(&self.draft, place, keeps_order));
                let home = (0..2).find_map(|list| Some((list, self.draft.place_in(&written[list], place?, false)?)));
                if let Some((list, place)) = home {
                    carried[list].0.push((place, text));
                }
            }
        }
        LABELS
            .into_iter()
            .zip(carried)
            .for_each(|(attribute, labels)| self.record.set_attribute(attribute, labels.to_string()));
        Ok(())
    }

    /// What the text field shows.
    pub fn text(&self) -> &str {
        self.record.typed.as_deref().unwrap_or(&self.record.position)
    }

    /// The position for an embed: the author's own text, unless that has loose edges.
    pub fn published(&self) -> String {
        let standing = self.draft.position();
        let has_loose_edges = standing.edges().count() < self.draft.strokes().len();
        if has_loose_edges { standing.to_string() } else { self.record.position.clone() }
    }
}
